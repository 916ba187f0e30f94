"""Each teacher's list of decks, as a log that is named by the hash of their private key.

The log claims no name, so nothing sweeps it. Its appends are conditional, so two nodes lose nothing.
"""

import hashlib
import re
import secrets

import msgspec
from msgspec import Struct

from reverie.engine.entries import UnreadableLog
from reverie.refusal import Refusal
from reverie.store.interface import EMPTY, Head, Logs, Record
from reverie_protocol.decks import MAX_SHELF_DECKS, Shelf, ShelvedDeck

_KEY = re.compile(r"[A-Za-z0-9_-]{22,128}")
_WHOLE_EVERY = 100
"""Such entries list every deck, so that a read need go no further back."""
_ATTEMPTS = 50
_FORMAT = 1


class _Entry(Struct, frozen=True):
    added: tuple[ShelvedDeck, ...]
    removed: tuple[str, ...]
    format: int = _FORMAT


class _Versioned(Struct):
    format: int


class Shelves:
    def __init__(self, logs: Logs) -> None:
        self._logs = logs

    async def read(self, key: str) -> Shelf:
        return Shelf((await self._state(_log_of(key)))[1])

    async def change(self, key: str, add: ShelvedDeck | None = None, remove: str | None = None) -> Shelf:
        """Safe to repeat. Raises `Refusal`."""
        log, added = _log_of(key), (add,) if add else ()
        for _ in range(_ATTEMPTS):
            head, before = await self._state(log)
            entry = _Entry(added, tuple(each.deck for each in before if each.deck == remove))
            if (after := _after(before, entry)) == before:
                return Shelf(before)
            check_fits(len(after))
            seq = head.seq + 1
            data = msgspec.json.encode(entry if seq % _WHOLE_EVERY else _Entry(after, ()))
            if await self._logs.append(log, Record(seq, secrets.token_hex(8), head.id, data)):
                return Shelf(after)
        raise Refusal("busy", "This shelf is being changed from elsewhere. Try again in a moment.")

    async def _state(self, log: str) -> tuple[Head, tuple[ShelvedDeck, ...]]:
        last_whole = (await self._logs.head(log)).seq // _WHOLE_EVERY * _WHOLE_EVERY
        head, decks = EMPTY, tuple[ShelvedDeck, ...]()
        for record in await self._logs.read(log, max(last_whole, 1)):
            entry = _decoded(record.data)
            head, decks = (
                Head(record.seq, record.id),
                _after(decks if record.seq % _WHOLE_EVERY else (), entry),
            )
        return head, decks


def check_fits(decks: int) -> None:
    if decks > MAX_SHELF_DECKS:
        raise Refusal("shelf_full", f"A shelf holds {MAX_SHELF_DECKS} decks. Delete one first.")


def _decoded(data: bytes) -> _Entry:
    # Read amiss, a newer entry's decks would be missing from the next one that lists them all.
    if (stored_as := msgspec.json.decode(data, type=_Versioned).format) != _FORMAT:
        raise UnreadableLog(f"the shelf is in format {stored_as}, which needs a newer Reverie")
    return msgspec.json.decode(data, type=_Entry)


def _after(decks: tuple[ShelvedDeck, ...], entry: _Entry) -> tuple[ShelvedDeck, ...]:
    gone = {*entry.removed, *(each.deck for each in entry.added)}
    return (*entry.added, *(each for each in decks if each.deck not in gone))


def _log_of(key: str) -> str:
    if not _KEY.fullmatch(key):
        raise Refusal("bad_shelf_key", "A shelf's key is 22 to 128 random letters, digits, `-` or `_`.")
    return "shelf-" + hashlib.sha256(key.encode()).hexdigest()[:40]
