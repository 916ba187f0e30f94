"""What the routes and sessions of one server process share."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field

from msgspec import Struct

from reverie.pictures.darkroom import Darkroom
from reverie.refusal import Refusal
from reverie.rooms.codes import read_code
from reverie.rooms.directory import Directory, Visit
from reverie.store.interface import Store
from reverie.web.fanout import Fanouts
from reverie.web.limits import Guards
from reverie.web.links import Links
from reverie.web.metrics import Metrics
from reverie.web.pages import Pages
from reverie.web.visitor import Visitor


@dataclass
class Node:
    store: Store
    rooms: Directory
    catalogue: Callable[[str], Awaitable[Struct | None]]
    """A deck's pictures and labels, by its hash."""
    links: Links
    pages: Pages
    metrics: Metrics
    guards: Guards
    host_password: str | None
    fanouts: Fanouts = field(default_factory=Fanouts)
    darkroom: Darkroom = field(default_factory=Darkroom)
    stopping: asyncio.Event = field(default_factory=asyncio.Event)

    @asynccontextmanager
    async def visit(self, visitor: Visitor, *, has_token: bool = False) -> AsyncIterator[Visit]:
        """The one way from a code to a room, so that every route counts wrong guesses."""
        guards, known = self.guards, (visitor.address, read_code(visitor.typed_code))
        guards.visits.take(visitor.address)
        if known not in guards.known_codes:
            guards.wrong_codes.check(visitor.address)
        async with AsyncExitStack() as stack:
            try:
                visit = await stack.enter_async_context(
                    self.rooms.visit(visitor.typed_code, has_token=has_token)
                )
            except Refusal:
                if known not in guards.known_codes:
                    guards.wrong_codes.count(visitor.address)
                raise
            guards.known_codes.put(known, 0)
            yield visit

    def begin_stopping(self) -> None:
        self.rooms.drain()
        self.stopping.set()
