"""Sends each change of a room to this node's connections."""

from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from typing import Any

from msgspec import UNSET, Struct

from reverie.refusal import Refusal
from reverie.rooms import views
from reverie.rooms.events import Removed
from reverie.rooms.live import LiveRoom, RoomChange
from reverie.rooms.machine import room_closed
from reverie.web.gallery import Gallery
from reverie.web.updates import Scene, Updates
from reverie.web.viewer import Viewer
from reverie_protocol.action import News


@dataclass(eq=False)
class Place:
    """A participant's connection."""

    viewer: Viewer
    who: str
    you: dict[str, Any] | None = None
    """What it was last sent; None until its first update."""
    events: list[Struct] = field(default_factory=list)
    news: list[News] = field(default_factory=list)
    """What happened before its first update, its own arrival included."""
    dismissal: Refusal | None = None
    busy: bool = False
    """Whether an answer is owed, which must go out before any dismissal."""


class Fanout:
    def __init__(self, room: LiveRoom) -> None:
        self._room = room
        self._scene = Scene(room)
        self._places: dict[Place, None] = {}
        self.gallery = Gallery(room, self._scene)

    @contextmanager
    def place(self, viewer: Viewer, who: str) -> Iterator[Place]:
        """Nothing is sent to the place until it is greeted."""
        self._places[place := Place(viewer, who)] = None
        try:
            yield place
        finally:
            self._places.pop(place, None)

    def greet(self, place: Place) -> None:
        place.you = views.you(self._room.games, self._room.state, place.who, place.events)
        updates = Updates(self._room, None, self._scene, place.news)
        place.viewer.outlet.write(updates.frame(place.viewer.codec, place.you))
        place.events, place.news = [], []

    def on_change(self, change: RoomChange) -> None:
        games, state, entry = self._room.games, change.after, change.entry
        events = entry.events if entry else ()
        # A node that missed the closing entry finds the log empty instead.
        if not state.is_open:
            self._dismiss_everyone(room_closed())
            return
        for place in [place for place in self._places if place.who not in state.participants]:
            self._dismiss(place, _why_gone(place.who, events))

        news = views.news(games, change.before, entry) if entry else []
        old, self._scene = self._scene, Scene(self._room)
        updates = Updates(self._room, old if entry else None, self._scene, news)
        for place in self._places:
            if place.you is None:
                place.events += events
                place.news += news
                continue
            before, place.you = place.you, views.you(games, state, place.who, events)
            you = UNSET if entry and place.you == before else place.you
            place.viewer.outlet.write(updates.frame(place.viewer.codec, you))
        self.gallery.show(self._scene, news, whole=entry is None)

    def _dismiss_everyone(self, refusal: Refusal) -> None:
        for place in list(self._places):
            self._dismiss(place, refusal)
        for viewer in self.gallery.viewers:
            self.gallery.release(viewer)
            viewer.dismiss(refusal)

    def _dismiss(self, place: Place, refusal: Refusal) -> None:
        del self._places[place]
        place.dismissal = refusal
        if not place.busy:
            place.viewer.dismiss(refusal)


def _why_gone(who: str, events: Sequence[Struct]) -> Refusal:
    if Removed(who, kicked=True) in events:
        return Refusal("kicked", "The host has removed you from this room.")
    if Removed(who, kicked=False) in events:
        return Refusal("left", "You have left this room.")
    return Refusal("unknown_token", "You are no longer in this room.")


class Fanouts:
    """One fan-out for each room in which this node has a connection."""

    def __init__(self) -> None:
        self._in_use: dict[LiveRoom, tuple[Fanout, int]] = {}

    @asynccontextmanager
    async def of(self, room: LiveRoom) -> AsyncIterator[Fanout]:
        fanout, users = self._in_use.get(room) or (Fanout(room), 0)
        if not users:
            room.listeners.append(fanout.on_change)
        self._in_use[room] = (fanout, users + 1)
        try:
            yield fanout
        finally:
            _, users = self._in_use.pop(room)
            if users > 1:
                self._in_use[room] = (fanout, users - 1)
            else:
                room.listeners.remove(fanout.on_change)
                await fanout.gallery.close()
