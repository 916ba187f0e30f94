"""A log folded into a state, and the checkpoints that spare most of the folding."""

import math
from contextlib import suppress
from typing import Any, Generic

import msgspec

from reverie.engine.entries import Entry, UnreadableLog
from reverie.engine.machine import E, Machine, S
from reverie.engine.receipts import Receipts
from reverie.store.interface import EMPTY, Head, Record, Store

_BLOB = "checkpoint"


class _Checkpoint(msgspec.Struct):
    version: str
    head: Head
    receipts: Receipts
    state: bytes


class Fold(Generic[S, E]):
    def __init__(self, machine: Machine[S, Any, E], store: Store, log: str) -> None:
        self._machine, self._store, self._log = machine, store, log
        self.state = machine.initial
        self.head = EMPTY
        self.receipts = Receipts()

    def add(self, entry: Entry[E], state: S) -> None:
        """Take the next entry, and the state that it leads to."""
        self.state = state
        self.head = Head(self.head.seq + 1, entry.id)
        if entry.sender:
            self.receipts.note(entry.sender, self.head.seq)

    def follows(self, record: Record) -> bool:
        return (record.seq - 1, record.previous) == self.head

    async def replay(self, record: Record) -> Entry[E]:
        if not self.follows(record):
            raise UnreadableLog(f"entry {record.seq} does not follow entry {self.head.seq}")
        entry = self._machine.entries.decode(record.id, record.data)
        await self._machine.prepare_events(entry.events)
        try:
            state = self._machine.evolve(self.state, entry)
        except LookupError as error:
            raise UnreadableLog(f"entry {record.id} does not fit those before it") from error
        self.add(entry, state)
        return entry

    async def unread(self) -> list[Record] | None:
        """The records after the head, or None if the log no longer holds the head."""
        records = await self._store.logs.read(self._log, max(self.head.seq, 1))
        if self.head == EMPTY:
            return records
        return records[1:] if records and records[0].id == self.head.id else None

    @classmethod
    async def load(
        cls, machine: Machine[S, Any, E], store: Store, log: str, up_to: float = math.inf
    ) -> "Fold[S, E]":
        fold = cls(machine, store, log)
        await fold._restore()
        if fold.head.seq > up_to or (records := await fold.unread()) is None:
            fold = cls(machine, store, log)
            records = await store.logs.read(log, 1)
        for record in records:
            if record.seq <= up_to:
                await fold.replay(record)
        return fold

    async def _restore(self) -> None:
        if (data := await self._store.blobs.get(self._log, _BLOB)) is None:
            return
        with suppress(msgspec.DecodeError, UnicodeDecodeError):
            checkpoint = msgspec.msgpack.decode(data, type=_Checkpoint)
            if checkpoint.version == self._machine.checkpoint_version:
                state = self._machine.load(checkpoint.state)
                await self._machine.prepare_state(state)
                self.state, self.head, self.receipts = state, checkpoint.head, checkpoint.receipts

    async def save(self) -> None:
        machine, state = self._machine, self.state
        self.receipts.keep_only(lambda who: machine.knows(state, who))
        checkpoint = _Checkpoint(machine.checkpoint_version, self.head, self.receipts, machine.dump(state))
        await self._store.blobs.put(self._log, _BLOB, msgspec.msgpack.encode(checkpoint))
