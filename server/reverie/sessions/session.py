"""One client's conversation with a room, whatever carries it."""

import logging
from contextlib import AsyncExitStack
from functools import partial
from itertools import count
from typing import Any

import msgspec

from reverie.access.problems import as_refusal
from reverie.access.visitor import Visitor
from reverie.halls.hall import Hall
from reverie.refusal import Refusal, briefly
from reverie.rooms.codes import hash_token
from reverie.rooms.directory import Visit
from reverie.rooms.live import LiveRoom
from reverie.rooms.people.dismissals import why_unheard
from reverie.sessions.connection import Connection
from reverie.sessions.hall_stay import HallStay
from reverie.sessions.node import Node
from reverie.sessions.room_stay import RoomStay
from reverie.sessions.stay import Arrival, Polling, Stay, token_for
from reverie_protocol.codec import Unreadable
from reverie_protocol.messages import Ack, Act, Error, Hello, Inbound, Ping, Pong, Welcome

logger = logging.getLogger(__name__)

MAX_EXCESS = 100
"""How many messages in a row may be refused as too fast before the connection is closed."""

_strangers = count()


class Session:
    """Give it messages one at a time, and `close` it at the end."""

    def __init__(
        self, node: Node, connection: Connection, visitor: Visitor, polling: Polling | None = None
    ) -> None:
        self.said_hello = False
        self._node, self._connection, self._visitor, self._polling = node, connection, visitor, polling
        self._holdings = AsyncExitStack()
        self._stay: Stay | None = None
        self._sender: str | int = next(_strangers)
        self._excess = 0

    @property
    def room(self) -> LiveRoom | None:
        """Whose log the client follows, once it is welcomed."""
        return self._stay.room if self._stay else None

    async def close(self) -> None:
        await self._holdings.aclose()

    async def receive(self, frame: bytes | str) -> None:
        if self._connection.dismissal:
            return
        sent: dict[str, Any] = {}
        try:
            sent = self._connection.codec.decode(frame)
            # Naming a union has msgspec work it out again each time.
            message: Inbound = msgspec.convert(sent, Act if sent.get("t") == "act" else Inbound)
        except (Unreadable, msgspec.ValidationError) as error:
            command_id = (
                sent.get("id") if sent.get("t") == "act" and isinstance(sent.get("id"), str) else None
            )
            if self._within_rate(command_id):
                self._connection.refuse(
                    Refusal("bad_frame", f"Unreadable message: {briefly(error)}."), command_id
                )
        else:
            await self.handle(message)

    async def handle(self, message: Inbound) -> None:
        if self._connection.dismissal:
            return
        match message:
            case Act() if self._within_rate(message.id):
                await self._act(message)
            case Hello() if not self.said_hello:
                self.said_hello = True
                await self._hello(message)
            case Hello() if self._within_rate(None):
                self._connection.refuse(
                    Refusal("already_welcomed", "This connection has said hello already.")
                )
            case Ping() if self._within_rate(None):
                self._connection.send(Pong())

    def _within_rate(self, command_id: str | None) -> bool:
        try:
            self._node.limiter.messages.take(self._sender)
        except Refusal as refusal:
            self._excess += 1
            if self._excess > MAX_EXCESS:
                self._connection.dismiss(refusal)
            else:
                self._connection.refuse(refusal, command_id)
            return False
        self._excess = 0
        return True

    async def _hello(self, hello: Hello) -> None:
        node, connection = self._node, self._connection
        try:
            visiting = node.visit(self._visitor, None if hello.role else hello.token)
            visit = await self._holdings.enter_async_context(visiting)
            connection.code, connection.wants_health = visit.code, hello.health
            connection.abridged = hello.abridged
            connection.address = self._visitor.voting_address
            if refusal := why_unheard(visit.room.state, visit.code, hello.role):
                raise refusal
            token = await token_for(visit, hello)
            # Not a method: the cycle through this session would keep the room in memory.
            connection.welcome = partial(_welcome, node, self._visitor, visit, token)
            kind = HallStay if isinstance(visit.room.state, Hall) else RoomStay
            stay = kind(node, visit.room, Arrival(connection, hello, token, self._polling))
            self._holdings.push_async_callback(stay.close)
            await stay.begin()
            self._stay, self._sender = stay, stay.who or self._sender
        except Exception as error:
            connection.dismiss(as_refusal(error))

    async def _act(self, act: Act) -> None:
        if self._stay is None:
            self._connection.refuse(Refusal("no_hello", "Say hello before acting."), act.id)
            return
        self._connection.answering = True
        try:
            answer: Ack | Error = await self._stay.act(act)
            self._node.metrics.accepted.inc()
        except Exception as error:
            refusal = as_refusal(error)
            answer = Error(act.id, refusal.code, refusal.message)
            self._node.metrics.refused.inc()
        self._connection.answer(answer, self._stay.update())


def _welcome(node: Node, visitor: Visitor, visit: Visit, token: str | None) -> Welcome:
    room, code = visit.room.state, visit.code
    if token and not visit.as_audience:
        # With the players' code a moderator could take a seat, or give it away on a stream.
        moderator = room.moderators and room.holder_of(hash_token(token)) in room.moderators
        code = room.audience_code if moderator else room.code
    node.limiter.remember_codes(visitor.address, code)
    link = node.links.link(visitor.base_url, code)
    return Welcome(token, link, node.build, node.store.now_ms(), node.restored_ms)
