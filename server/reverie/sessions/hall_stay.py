"""A connection's stay in a hall, during which it follows its pupil from table to table."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import cast

from msgspec.structs import replace

from reverie.courses.lessons import count_hall
from reverie.engine.chores import Chores
from reverie.halls import controls
from reverie.halls.seating import unknown_table
from reverie.refusal import Refusal, stale
from reverie.rooms.live import LiveRoom
from reverie.rooms.play.controls import PERSONAL
from reverie.sessions.frames import Frame
from reverie.sessions.hall_fanout import HallFanout
from reverie.sessions.node import Node
from reverie.sessions.room_stay import RoomStay
from reverie.sessions.stay import Arrival
from reverie.store.interface import Head, StoreUnavailable
from reverie_protocol.controls import Strike
from reverie_protocol.hall import SkipAt
from reverie_protocol.messages import Ack, Act

ON_THE_WAY_MS = 30_000
_MEMBERSHIP = ("left", "kicked", "seat_moved", "unknown_token", "room_closed")
"""A table may dismiss a pupil for these. Whether they leave the hall is for the hall to say."""


@contextmanager
def _at_a_table() -> Iterator[None]:
    """While an action is on its way, its sender may be moved, or a restore may empty the table."""
    try:
        yield
    except Refusal as refusal:
        if refusal.code in _MEMBERSHIP:
            raise stale() from None
        raise


class HallStay:
    """It stays in the hall throughout, and is sent the hall's updates only while it is at no table."""

    def __init__(self, node: Node, room: LiveRoom, arrival: Arrival) -> None:
        self._node, self._arrival, self._connection = node, arrival, arrival.connection
        # A hall has no audience of its own.
        self._in_hall = RoomStay(node, room, arrival._replace(hello=replace(arrival.hello, role="screen")))
        self._fanout = cast(HallFanout, self._in_hall.fanout)
        self._hall = self._fanout.hall
        self._at_table: RoomStay | None = None
        self._number: int | None = None
        """The number of the table that it is at. None once that table has dismissed it."""
        self._chores = Chores(f"a stay in {room.log}")
        self._moving = asyncio.Lock()

    @property
    def room(self) -> LiveRoom:
        return (self._at_table or self._in_hall).room

    @property
    def who(self) -> str | None:
        return self._in_hall.who

    @property
    def _sees_the_board(self) -> bool:
        return self.who is None or self._hall.state.moderates(self.who)

    @property
    def _belongs_at(self) -> int | None:
        return (
            self._arrival.hello.table if self._sees_the_board else self._hall.state.places.get(self.who or "")
        )

    @property
    def _in_place(self) -> bool:
        return self._number == self._belongs_at and (self._number is None) == (self._at_table is None)

    async def begin(self) -> None:
        await self._in_hall.enter(greet=False)
        if (number := self._belongs_at) is not None and not 0 <= number < self._hall.state.opened:
            raise unknown_table(number)
        if self._sees_the_board:
            await self._hall.reconcile()
            self._fanout.show_tables()
        self._fanout.followers[self._follow_soon] = None
        await self._follow()

    async def close(self) -> None:
        self._fanout.followers.pop(self._follow_soon, None)
        await self._chores.stop()
        await self._leave_table()
        await self._in_hall.close()

    async def act(self, act: Act) -> Ack:
        if not self._in_place:
            await self._follow()
        kind = act.action.get("type")
        names_a_table = kind == "strike" and act.action.get("table") is not None
        if self._at_table and not names_a_table and (self._sees_the_board or kind not in PERSONAL):
            with _at_a_table():
                return await self._at_table.act(act)
        if (who := self.who) is None:
            raise Refusal("no_seat", "Spectators and screens cannot act.")
        room = self._hall.room
        if isinstance(action := room.machine.read_action(room.state, act.action), SkipAt | Strike):
            await self._pass_to_table(who, act, action)
            return Ack(act.id, room.log, room.seq)
        if kind == "close_room" and (hall := self._hall.state).course and hall.runs(who):
            await count_hall(self._node.courses, room.log, hall)
        seq = await room.act(who, act)
        with suppress(StoreUnavailable):  # The action is stored, and the tables follow once they can.
            await self._hall.reconcile()
        return Ack(act.id, room.log, seq)

    def update(self) -> Frame | None:
        return (self._at_table or self._in_hall).update()

    async def _pass_to_table(self, who: str, act: Act, action: SkipAt | Strike) -> None:
        controls.check(self._hall.state, who, act.action["type"])
        if action.table is None:
            raise Refusal("bad_action", "In a hall, `strike` needs the line's `table`.")
        await self._hall.reconcile()
        if action.table >= len(self._hall.tables):
            raise unknown_table(action.table)
        there = (
            Act(act.id, {"type": "skip"}, action.at)
            if isinstance(action, SkipAt)
            else Act(act.id, act.action)
        )
        with _at_a_table():
            await self._hall.tables[action.table].act(who, there)

    def _follow_soon(self) -> None:
        if not (self._in_place or self._moving.locked()):
            self._chores.start(self._follow())

    async def _follow(self) -> None:
        async with self._moving:
            while not (self._in_place or self._connection.dismissal):
                await self._leave_table()
                if (number := self._belongs_at) is not None and not await self._enter_table(number):
                    break  # This node's idea of the hall is behind. The fan-out soon calls again.
            if not self._at_table:
                self._in_hall.greet()

    async def _enter_table(self, number: int) -> bool:
        await self._hall.reconcile()
        if number >= len(self._hall.tables):
            return False  # The hall was closed meanwhile.
        table = self._hall.tables[number]
        since = await self._news_since(table)
        if not table.state.code:
            return False  # A restore took its first order back. The hall soon gives it again.
        self._in_hall.viewer.shared = None
        self._at_table = RoomStay(self._node, table, self._arrival, self._dismissed_by_table)
        self._number = number
        try:
            await self._at_table.enter(since)
        except BaseException as error:
            await self._leave_table()
            if not (isinstance(error, Refusal) and error.code in _MEMBERSHIP):
                raise
        if self._number is None:
            await self._leave_table()
        return self._at_table is not None

    def _dismissed_by_table(self, why: Refusal) -> None:
        self._number = None
        if why.code in _MEMBERSHIP:
            self._follow_soon()
        else:
            self._connection.dismiss(why)

    async def _news_since(self, table: LiveRoom) -> Head | None:
        """A table counts a pupil present once it has them, so they are told what happened on their way."""
        me, polling, welcomed = (
            table.state.participants.get(self.who or ""),
            self._arrival.polling,
            self._connection.welcomed,
        )
        cursor = polling.since(table) if polling else None
        if me is None or self._sees_the_board or not (welcomed or cursor) or cursor == table.head:
            return cursor
        # A cursor of this table's own says what they have had already.
        if cursor and not welcomed and await table.changes(cursor, table.seq):
            return cursor
        return await table.head_before(me.joined, ON_THE_WAY_MS) or cursor

    async def _leave_table(self) -> None:
        stay, self._at_table, self._number = self._at_table, None, None
        if stay:
            await stay.close()
