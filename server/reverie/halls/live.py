"""A hall that this node has in memory, with its tables, which it keeps in line with the hall's log."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import AsyncExitStack
from random import Random

from reverie.engine.chores import Chores
from reverie.engine.entries import UnreadableLog
from reverie.halls.hall import Hall
from reverie.halls.orders import Order, orders
from reverie.halls.table import HallTable
from reverie.refusal import Refusal
from reverie.rooms import commands as cmd
from reverie.rooms.directory import Directory
from reverie.rooms.live import CHECK_EVERY_S, LiveRoom, RoomChange
from reverie.store.interface import Store, StoreUnavailable

logger = logging.getLogger(__name__)


class LiveHall:
    """Every node with a connection in the hall sends the orders, so another finishes what a crash left."""

    def __init__(self, room: LiveRoom, rooms: Directory, store: Store, on_table: Callable[[], None]) -> None:
        """`on_table` is called when any table changes."""
        self.room = room
        self.tables: list[LiveRoom] = []
        self._rooms, self._store, self._on_table = rooms, store, on_table
        self._holdings = AsyncExitStack()
        self._lock = asyncio.Lock()
        self._obeyed: Hall | None = None
        self._chores = Chores(f"hall {room.log}")
        self._chores.start(self._keep_reconciling())

    @property
    def state(self) -> Hall:
        state = self.room.state
        assert isinstance(state, Hall)
        return state

    @property
    def table_states(self) -> list[HallTable]:
        """Of the tables that have had their first order."""
        return [state for table in self.tables if isinstance(state := table.state, HallTable) and state.code]

    @property
    def store_answers(self) -> bool:
        return all(room.store_answers for room in (self.room, *self.tables))

    async def close(self) -> None:
        await self._chores.stop()
        self._on_table = lambda: None  # The cycle would keep the hall and its tables in memory.
        await self._holdings.aclose()

    def reconcile_soon(self) -> None:
        self._chores.start(self.reconcile())

    async def reconcile(self) -> None:
        """Returns once every table has obeyed the hall's latest entry."""
        async with self._lock:
            while self.state is not self._obeyed and self.state.is_open:
                hall, seq = self.state, self.room.seq
                await self._hold_tables(hall)
                obeying = map(self._send, self.tables, orders(hall, seq))
                for failure in await asyncio.gather(*obeying, return_exceptions=True):
                    if failure:
                        raise failure
                self._obeyed = hall

    async def _hold_tables(self, hall: Hall) -> None:
        for suffix in hall.child_logs[len(self.tables) :]:
            table = await self._holdings.enter_async_context(self._rooms.hold(self.room.log + suffix))
            table.listeners.append(self)
            self._holdings.callback(table.listeners.remove, self)
            self.tables.append(table)

    async def _send(self, table: LiveRoom, order: Order) -> None:
        if not table.state.code:
            # So that the sweep finds this log, should it be written after its hall is erased.
            await self._store.names.claim(table.log, table.log)
        # Tried here first, since even a command that changes nothing costs a trip to the store.
        if table.machine.decide(table.state, order, "", self._store.now_ms(), Random(0)):
            await table.submit(order)

    async def _keep_reconciling(self) -> None:
        while True:
            try:
                await self._get_ahead_of_tables()
                self._obeyed = None
                await self.reconcile()
            except (StoreUnavailable, UnreadableLog, Refusal) as error:
                logger.info("The tables of %s are not in line yet: %s", self.room.log, error)
            await asyncio.sleep(CHECK_EVERY_S)

    async def _get_ahead_of_tables(self) -> None:
        """After a restore a table may hold a newer order than any that the hall can give. Add an entry."""
        latest = max((table.assignment.as_of for table in self.table_states), default=(0, 0))
        if latest > (self.state.clock_read_at_ms, self.room.seq):
            await self.room.submit(cmd.Renew(since_ms=latest[0]))

    def on_change(self, change: RoomChange) -> None:
        self._on_table()

    def on_health(self, store_answers: bool) -> None:
        """The hall's own log says the same."""

    def on_stop(self, why: Refusal) -> None:
        """Those at that table are told by its fan-out, and the others play on."""
