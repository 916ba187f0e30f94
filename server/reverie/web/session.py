"""One client's conversation with a room, whatever carries it."""

import logging
from contextlib import AsyncExitStack
from typing import Any

import msgspec

from reverie.refusal import Refusal
from reverie.rooms.live import LiveRoom
from reverie.store.interface import StoreUnavailable
from reverie.web.fanout import Place
from reverie.web.node import Node
from reverie.web.problems import unavailable
from reverie.web.viewer import Viewer
from reverie_protocol.codec import Unreadable
from reverie_protocol.messages import Ack, Act, Hello, Inbound, Ping, Pong, Welcome

logger = logging.getLogger(__name__)


class Session:
    """Give it frames one at a time, and `close` it at the end."""

    def __init__(self, node: Node, viewer: Viewer, typed_code: str, base_url: str) -> None:
        self._node, self._viewer, self._typed_code, self._base_url = node, viewer, typed_code, base_url
        self._holdings = AsyncExitStack()
        self._room: LiveRoom | None = None
        self._place: Place | None = None
        self._turned_away = False

    @property
    def welcomed(self) -> bool:
        return self._room is not None

    async def close(self) -> None:
        await self._holdings.aclose()

    async def receive(self, frame: bytes | str) -> None:
        if self._turned_away:
            return
        sent: dict[str, Any] = {}
        try:
            sent = self._viewer.codec.decode(frame)
            message = msgspec.convert(sent, Inbound)
        except (Unreadable, msgspec.ValidationError) as error:
            command_id = sent.get("id") if sent.get("t") == "act" else None
            refusal = Refusal("bad_frame", f"Unreadable message: {str(error)[:200]}.")
            self._viewer.refuse(refusal, command_id if isinstance(command_id, str) else None)
            return
        match message:
            case Hello():
                await self._hello(message)
            case Act():
                await self._act(message)
            case Ping():
                self._viewer.send(Pong())

    async def _hello(self, hello: Hello) -> None:
        if self.welcomed:
            self._viewer.refuse(Refusal("already_welcomed", "This connection has said hello already."))
            return
        try:
            await self._admit(hello)
        except Exception as error:
            self._turned_away = True
            self._viewer.dismiss(_as_refusal(error))

    async def _admit(self, hello: Hello) -> None:
        node, holdings = self._node, self._holdings
        visit = await holdings.enter_async_context(node.rooms.visit(self._typed_code))
        room, link = visit.room, node.links.link(self._base_url, visit.code)
        fanout = await holdings.enter_async_context(node.fanouts.of(room))

        if hello.role:
            self._viewer.send(Welcome(None, link, node.pages.build))
            fanout.gallery.admit(self._viewer)
            holdings.callback(fanout.gallery.release, self._viewer)
        elif visit.as_audience:
            raise Refusal("audience_code", "This is the audience's code: say hello with a `role` to watch.")
        else:
            token = await self._token(room, hello)
            who = await room.identify(token)
            place = holdings.enter_context(fanout.place(self._viewer, who))
            holdings.callback(room.exit, who)
            await room.enter(who)
            if place.dismissal:
                raise place.dismissal
            self._viewer.send(Welcome(token, link, node.pages.build))
            fanout.greet(place)
            self._place = place
        self._room = room

    @staticmethod
    async def _token(room: LiveRoom, hello: Hello) -> str:
        if hello.token:
            return hello.token
        if hello.name is None:
            raise Refusal("bad_hello", "A hello needs a `name`, a `token` or a `role`.")
        return await room.join(hello.name, hello.avatar, hello.secret)

    async def _act(self, act: Act) -> None:
        room, place = self._room, self._place
        if room is None:
            self._viewer.refuse(Refusal("no_hello", "Say hello before acting."), act.id)
            return
        if place is None:
            self._viewer.refuse(Refusal("no_seat", "Spectators and screens cannot act."), act.id)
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
            self._viewer.dismiss(place.dismissal)


def _as_refusal(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, StoreUnavailable):
        return unavailable(error)
    logger.error("A message could not be handled", exc_info=error)
    return Refusal("internal", "The server failed on this message. Its log has the cause.")
