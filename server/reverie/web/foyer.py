"""This node's connections to one hall. Those who are at no table get combined updates from here."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cached_property
from typing import Protocol

from reverie.halls import views
from reverie.halls.live import LiveHall
from reverie.refusal import Refusal
from reverie.rooms.directory import Directory
from reverie.rooms.live import CHECK_EVERY_S, LiveRoom, RoomChange
from reverie.rooms.views import game_view
from reverie.store.interface import Store
from reverie_protocol.hall import Board

INTERVAL_S = 0.25


class Panorama:
    """What all may see of a hall at one moment. Each part is built once, if anyone needs it."""

    def __init__(self, hall: LiveHall, store_ms: int) -> None:
        self._hall, self._games, self._store_ms = hall, hall.room.games, store_ms
        self.room = views.room_view(self._games, hall.state)
        self.view = game_view(self._games, hall.state)

    @cached_property
    def hosts_board(self) -> Board:
        return self._board(for_host=True)

    @cached_property
    def screens_board(self) -> Board:
        return self._board(for_host=False)

    def _board(self, *, for_host: bool) -> Board:
        tables = [table.state for table in self._hall.tables]
        return views.board(self._games, self._hall.state, tables, self._store_ms, for_host=for_host)


class Guest(Protocol):
    def on_change(self, change: RoomChange) -> None: ...

    def on_health(self, store_answers: bool) -> None: ...

    def on_stop(self, why: Refusal) -> None: ...

    def refresh(self, panorama: Panorama) -> None: ...


class Foyer:
    def __init__(self, room: LiveRoom, rooms: Directory, store: Store) -> None:
        self.hall = LiveHall(room, rooms, store, self._refresh_soon)
        self.guests: dict[Guest, None] = {}
        self._store = store
        self._loop = asyncio.get_running_loop()
        self._timer = self._loop.call_later(CHECK_EVERY_S, self._refresh)
        room.listeners.append(self)

    async def close(self) -> None:
        self.hall.room.listeners.remove(self)
        await self.hall.close()
        self._timer.cancel()

    def panorama(self) -> Panorama:
        return Panorama(self.hall, self._store.now_ms())

    def on_change(self, change: RoomChange) -> None:
        for guest in tuple(self.guests):
            guest.on_change(change)
        if self.hall.state.opened:
            self.hall.reconcile_soon()
        self._refresh_soon()

    def on_health(self, store_answers: bool) -> None:
        for guest in self.guests:
            guest.on_health(store_answers)

    def on_stop(self, why: Refusal) -> None:
        for guest in tuple(self.guests):
            guest.on_stop(why)

    def _refresh_soon(self) -> None:
        if self._timer.when() > self._loop.time() + INTERVAL_S:
            self._timer.cancel()
            self._timer = self._loop.call_later(INTERVAL_S, self._refresh)

    def _refresh(self) -> None:
        # Also when nothing happens, since that is how a table gets stuck.
        self._timer = self._loop.call_later(CHECK_EVERY_S, self._refresh)
        if self.hall.state.is_open:
            panorama = self.panorama()
            for guest in tuple(self.guests):
                guest.refresh(panorama)


class Foyers:
    def __init__(self) -> None:
        self._in_use: dict[LiveRoom, Foyer] = {}

    @asynccontextmanager
    async def enter(
        self, guest: Guest, room: LiveRoom, rooms: Directory, store: Store
    ) -> AsyncIterator[Foyer]:
        if (foyer := self._in_use.get(room)) is None:
            foyer = self._in_use[room] = Foyer(room, rooms, store)
        foyer.guests[guest] = None
        try:
            yield foyer
        finally:
            del foyer.guests[guest]
            if not foyer.guests:
                del self._in_use[room]
                await foyer.close()
