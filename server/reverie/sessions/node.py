"""What the sessions of one server process share."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field

from reverie.access.limits import Limiter
from reverie.access.links import Links
from reverie.access.visitor import Visitor
from reverie.courses.service import Courses
from reverie.refusal import Refusal
from reverie.rooms.codes import hash_token, read_code
from reverie.rooms.directory import Directory, Visit
from reverie.sessions.fanouts import Fanouts
from reverie.sessions.metrics import Metrics
from reverie.store.interface import Store


@dataclass
class Node:
    store: Store
    rooms: Directory
    links: Links
    build: str
    """Names the pages that it serves."""
    metrics: Metrics
    limiter: Limiter
    courses: Courses
    fanouts: Fanouts = field(init=False)
    stopping: asyncio.Event = field(default_factory=asyncio.Event)
    restored_ms: int = 0

    def __post_init__(self) -> None:
        self.fanouts = Fanouts(self.store, self.rooms)

    @asynccontextmanager
    async def visit(
        self, visitor: Visitor, token: str | None = None, *, old_codes: bool = False
    ) -> AsyncIterator[Visit]:
        """The one way from a code to a room, so that every route counts wrong guesses.

        An address that has guessed too often still gets in with a token of that room. Whatever else it
        tries gets one answer, or the difference would say which codes exist.
        """
        limiter, address = self.limiter, visitor.address
        limiter.visits.take(address)
        guessing = (address, read_code(visitor.typed_code)) not in limiter.known_codes
        barred = limiter.wrong_codes.refusal(address) if guessing else None
        if barred and not token:
            raise barred
        async with AsyncExitStack() as stack:
            try:
                visiting = self.rooms.visit(visitor.typed_code, old_codes=old_codes or bool(token))
                visit = await stack.enter_async_context(visiting)
            except Refusal as refusal:
                if guessing and not barred:
                    limiter.wrong_codes.count(address)
                raise barred or refusal from None
            if barred and not visit.room.state.has_issued(hash_token(token or "")):
                raise barred
            limiter.remember_codes(address, visit.code)
            yield visit

    def begin_stopping(self) -> None:
        self.rooms.drain()
        self.stopping.set()
