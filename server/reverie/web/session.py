"""One client's conversation with a room, whatever carries it."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import AsyncExitStack
from itertools import count
from typing import Any, NamedTuple

import msgspec

from reverie.engine.entries import UnreadableLog
from reverie.refusal import Refusal
from reverie.rooms.live import LiveRoom
from reverie.rooms.machine import unreadable_room
from reverie.store.interface import Head, StoreUnavailable
from reverie.web.fanout import Fanout, Place
from reverie.web.node import Node
from reverie.web.problems import unavailable
from reverie.web.viewer import Viewer
from reverie.web.visitor import Visitor
from reverie_protocol.codec import Unreadable
from reverie_protocol.messages import Ack, Act, Hello, Inbound, Ping, Pong, Welcome

logger = logging.getLogger(__name__)

MAX_EXCESS = 100
"""How many messages in a row may be refused as too fast before the connection is closed."""

_strangers = count()


class Polling(NamedTuple):
    """For a session that takes up where an earlier one left off, and ends with its reply."""

    since: Callable[[LiveRoom], Head | None]
    present_for_s: float


class Session:
    """Give it messages one at a time, and `close` it at the end."""

    def __init__(self, node: Node, viewer: Viewer, visitor: Visitor, polling: Polling | None = None) -> None:
        self.room: LiveRoom | None = None
        """Set once the client is welcomed."""
        self.said_hello = False
        self._node, self._viewer, self._visitor, self._polling = node, viewer, visitor, polling
        self._holdings = AsyncExitStack()
        self._place: Place | None = None
        self._sender: str | int = next(_strangers)
        self._excess = 0
        self._turned_away = False

    async def close(self) -> None:
        self._place = None  # Its `welcome` holds this session, and the cycle would keep the room in memory.
        await self._holdings.aclose()

    async def receive(self, frame: bytes | str) -> None:
        if self._turned_away:
            return
        sent: dict[str, Any] = {}
        try:
            sent = self._viewer.codec.decode(frame)
            message = msgspec.convert(sent, Inbound)
        except (Unreadable, msgspec.ValidationError) as error:
            command_id = (
                sent.get("id") if sent.get("t") == "act" and isinstance(sent.get("id"), str) else None
            )
            if self._within_rate(command_id):
                self._viewer.refuse(
                    Refusal("bad_frame", f"Unreadable message: {str(error)[:200]}."), command_id
                )
        else:
            await self.handle(message)
        # One read can hold thousands of frames, and answering some of them never yields.
        await asyncio.sleep(0)

    async def handle(self, message: Inbound) -> None:
        if self._turned_away:
            return
        match message:
            case Hello() if not self.said_hello:
                self.said_hello = True
                await self._hello(message)
            case Act() if self._within_rate(message.id):
                await self._act(message)
            case Hello() if self._within_rate(None):
                self._viewer.refuse(Refusal("already_welcomed", "This connection has said hello already."))
            case Ping() if self._within_rate(None):
                self._viewer.send(Pong())

    def _within_rate(self, command_id: str | None) -> bool:
        try:
            self._node.guards.messages.take(self._sender)
        except Refusal as refusal:
            self._excess += 1
            if self._excess > MAX_EXCESS:
                self._turn_away(refusal)
            else:
                self._viewer.refuse(refusal, command_id)
            return False
        self._excess = 0
        return True

    def _turn_away(self, refusal: Refusal) -> None:
        self._turned_away = True
        self._viewer.dismiss(refusal)

    async def _hello(self, hello: Hello) -> None:
        node, holdings, viewer = self._node, self._holdings, self._viewer
        token = None if hello.role else hello.token
        try:
            visit = await holdings.enter_async_context(node.visit(self._visitor, token))
            room, viewer.code, viewer.wants_health = visit.room, visit.code, hello.health
            fanout = await holdings.enter_async_context(node.fanouts.of(room))
            if not hello.role:
                if visit.as_audience:
                    raise Refusal(
                        "audience_code", "This is the audience's code: say hello with a `role` to watch."
                    )
                await self._take_place(room, fanout, token or await self._new_token(room, hello))
            elif self._polling:
                await self._take_place(room, fanout, None)
            else:
                self._welcome(None, visit.code)
                fanout.gallery.admit(viewer)
                holdings.callback(fanout.gallery.release, viewer)
            self.room = room
        except Exception as error:
            self._turn_away(_as_refusal(error))

    async def _new_token(self, room: LiveRoom, hello: Hello) -> str:
        if hello.ticket:
            return await room.redeem(hello.ticket, hello.secret)
        if hello.name is None:
            raise Refusal("bad_hello", "A hello needs a `name`, a `token` or a `role`.")
        return await room.join(hello.name, hello.avatar, hello.secret)

    async def _take_place(self, room: LiveRoom, fanout: Fanout, token: str | None) -> None:
        who = await room.identify(token) if token else None

        def welcome() -> None:
            self._welcome(token, room.state.code if token else self._viewer.code)

        place = self._holdings.enter_context(fanout.place(self._viewer, who, welcome))
        if self._polling and (since := self._polling.since(room)):
            fanout.recall(place, await room.changes(since, room.seq))
        if who:
            self._holdings.callback(room.exit, who, self._polling.present_for_s if self._polling else 0)
            await room.enter(who)
        if place.dismissal:
            raise place.dismissal
        fanout.greet(place)
        self._place, self._sender = place, who or self._sender

    def _welcome(self, token: str | None, code: str) -> None:
        self._node.guards.knows(self._visitor.address, code)
        self._viewer.send(
            Welcome(token, self._node.links.link(self._visitor.base_url, code), self._node.pages.build)
        )

    async def _act(self, act: Act) -> None:
        room, place = self.room, self._place
        if room is None:
            self._viewer.refuse(Refusal("no_hello", "Say hello before acting."), act.id)
            return
        if place is None or place.who is None:
            self._viewer.refuse(Refusal("no_seat", "Spectators and screens cannot act."), act.id)
            return
        if place.dismissal:
            return
        place.busy = True
        try:
            self._viewer.send(Ack(act.id, room.log, await room.act(place.who, act)))
            self._node.metrics.accepted.inc()
        except Exception as error:
            self._viewer.refuse(_as_refusal(error), act.id)
            self._node.metrics.refused.inc()
        place.busy = False
        if place.dismissal:
            self._turn_away(place.dismissal)


def _as_refusal(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, StoreUnavailable):
        return unavailable(error)
    if isinstance(error, UnreadableLog):
        return unreadable_room(error)
    logger.error("A message could not be handled", exc_info=error)
    return Refusal("internal", "The server failed on this message. Its log has the cause.")
