"""What the load generator needs of a table, whichever server it is on."""

import asyncio
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bench.failure import Failure
from bench.wire import Socket

SEATS = 13


class Shape(NamedTuple):
    """The messages of one move, in bytes."""

    mover: int
    request: int
    ack: int
    shared: int
    """The update for everyone who is not in `own`."""
    own: Sequence[tuple[int, int]]
    """Each seat that got an update of its own, and its size."""


@dataclass
class Traffic:
    frames: int = 0
    size: int = 0


@dataclass
class Record:
    """What a table has seen since it was given this."""

    seats: Traffic = field(default_factory=Traffic)
    spectators: Traffic = field(default_factory=Traffic)
    latencies_s: list[float] = field(default_factory=list)
    shapes: list[Shape] = field(default_factory=list)


class Table:
    def __init__(self) -> None:
        self.record = Record()
        self.sockets: list[Socket] = []
        self.last_update_s = 0.0
        self._failure: Failure | None = None
        self._waiting: tuple[Callable[[], object], asyncio.Future[None]] | None = None

    async def open(self) -> None:
        """Make the room, with its first seat taken."""
        raise NotImplementedError

    async def fill(self) -> None:
        """Take the other seats."""
        raise NotImplementedError

    async def watch(self) -> None:
        """Add a spectator."""
        raise NotImplementedError

    async def _move(self) -> Shape:
        """Send one command, and return when it is acknowledged and every seat has its update."""
        raise NotImplementedError

    async def move(self, due_s: float | None = None) -> None:
        """A move that is made late is timed from when it was due."""
        due_s = due_s or time.perf_counter()
        self.record.shapes.append(await self._move())
        self.record.latencies_s.append(self.last_update_s - due_s)

    def close(self) -> None:
        for each in self.sockets:
            each.close()

    async def until(self, condition: Callable[[], object]) -> None:
        if not (self._failure or condition()):
            self._waiting = (condition, asyncio.get_running_loop().create_future())
            await self._waiting[1]
        if self._failure:
            raise self._failure

    def changed(self) -> None:
        if self._waiting and (self._failure or self._waiting[0]()):
            (_, future), self._waiting = self._waiting, None
            if not future.done():
                future.set_result(None)

    def fail(self, why: str) -> None:
        self._failure = self._failure or Failure(why)
        self.changed()


class Spectator(Socket):
    """It counts what comes after its welcome, and decodes none of it."""

    def __init__(self, table: Table, greetings: int) -> None:
        super().__init__()
        self._table, self._greetings = table, greetings
        self.welcomed: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        table.sockets.append(self)

    def greeted(self, message: bytes) -> None:
        """One of the messages that come before it is watching."""

    def heard(self, message: bytes) -> None:
        if self._greetings:
            self._greetings -= 1
            self.greeted(message)
            if not self._greetings and not self.welcomed.done():
                self.welcomed.set_result(None)
        else:
            traffic = self._table.record.spectators
            traffic.frames += 1
            traffic.size += len(message)

    def failed(self, why: str) -> None:
        self._table.fail(why)
        if not self.welcomed.done():
            self.welcomed.set_exception(Failure(why))
