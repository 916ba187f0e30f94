"""The stored form of a log's entries."""

from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, TypeVar, Union

import msgspec

FORMAT = 1

E = TypeVar("E")


class UnreadableLog(Exception):
    """An entry is damaged, or of a format that this version does not know."""


class Sender(NamedTuple):
    """Who sent a command, and the id they gave it."""

    who: str
    command_id: str


class Entry(NamedTuple, Generic[E]):
    """One accepted command."""

    id: str
    at_ms: int
    sender: Sender | None
    events: Sequence[E]


class _Versioned(msgspec.Struct, array_like=True):
    format: int


class EntryCodec(Generic[E]):
    """An entry is the msgpack array `[format, at_ms, sender, events]`, each event a map with a `type`."""

    def __init__(self, event_types: Sequence[type[E]]) -> None:
        event: Any = Union[tuple(event_types)]  # noqa: UP007 (`|` cannot spread a sequence)
        self._decoder = msgspec.msgpack.Decoder(tuple[int, int, Sender | None, list[event]])

    def encode(self, entry: Entry[E]) -> bytes:
        return msgspec.msgpack.encode((FORMAT, entry.at_ms, entry.sender, entry.events))

    def decode(self, entry_id: str, data: bytes) -> Entry[E]:
        try:
            if (version := msgspec.msgpack.decode(data, type=_Versioned).format) != FORMAT:
                raise UnreadableLog(f"it is in format {version}, and this Reverie reads format {FORMAT}")
            _, at_ms, sender, events = self._decoder.decode(data)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise UnreadableLog(f"entry {entry_id} is damaged: {error}") from None
        return Entry(entry_id, at_ms, sender, events)
