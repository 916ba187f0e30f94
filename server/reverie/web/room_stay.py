"""A connection's stay in one room."""

from contextlib import AsyncExitStack

from reverie.refusal import Refusal
from reverie.rooms.live import LiveRoom
from reverie.web.fanout import Fanout
from reverie.web.node import Node
from reverie.web.stay import Arrival
from reverie_protocol.messages import Ack, Act


class RoomStay:
    def __init__(self, node: Node, room: LiveRoom, arrival: Arrival) -> None:
        self.room = room
        self.who: str | None = None
        self._node, self._arrival = node, arrival
        self._holdings = AsyncExitStack()

    async def begin(self) -> None:
        arrival, holdings = self._arrival, self._holdings
        fanout = await holdings.enter_async_context(self._node.fanouts.of(self.room))
        if arrival.token or arrival.polling:
            await self._take_place(fanout)
        else:
            arrival.welcome()
            fanout.gallery.admit(arrival.viewer)
            holdings.callback(fanout.gallery.release, arrival.viewer)

    async def _take_place(self, fanout: Fanout) -> None:
        room, (viewer, _, token, welcome, polling) = self.room, self._arrival
        who = await room.identify(token) if token else None
        place = self._holdings.enter_context(fanout.place(viewer, who, welcome))
        if polling and (since := polling.since(room)):
            fanout.recall(place, await room.changes(since, room.seq))
        if who:
            self._holdings.callback(room.exit, who, polling.present_for_s if polling else 0)
            await room.enter(who)
        if viewer.dismissal:
            raise viewer.dismissal
        fanout.greet(place)
        self.who = who

    async def act(self, act: Act) -> Ack:
        if self.who is None:
            raise Refusal("no_seat", "Spectators and screens cannot act.")
        return Ack(act.id, self.room.log, await self.room.act(self.who, act))

    async def close(self) -> None:
        await self._holdings.aclose()
