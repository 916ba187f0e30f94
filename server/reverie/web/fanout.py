"""Sends each change of a room to this node's connections."""

from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from typing import Any

from msgspec import UNSET, Struct

from reverie.refusal import Refusal
from reverie.rooms import views
from reverie.rooms.dismissals import why_gone, why_unseen
from reverie.rooms.live import LiveRoom, RoomChange
from reverie.rooms.room import Room
from reverie.web.gallery import Gallery
from reverie.web.updates import Scene, Updates
from reverie.web.viewer import Viewer
from reverie_protocol.action import News
from reverie_protocol.messages import Health


@dataclass(eq=False)
class Place:
    """A connection that gets every update at once: a participant's, or anyone's poll."""

    viewer: Viewer
    who: str | None
    token_hash: str | None
    welcome: Callable[[], None]
    you: dict[str, Any] | None = None
    """What it was last sent; None until its first update."""
    events: list[Struct] = field(default_factory=list)
    news: list[News] = field(default_factory=list)
    """What happened before its first update, its own arrival included."""


class Fanout:
    def __init__(self, room: LiveRoom) -> None:
        self._room = room
        self._scene = Scene(room)
        self._places: dict[Place, None] = {}
        self.gallery = Gallery(room, self._scene)

    @contextmanager
    def place(self, viewer: Viewer, who: str | None, welcome: Callable[[], None]) -> Iterator[Place]:
        """Nothing is sent to the place until it is greeted."""
        token_hash = self._room.state.participants[who].token_hash if who else None
        self._places[place := Place(viewer, who, token_hash, welcome)] = None
        try:
            yield place
        finally:
            self._places.pop(place, None)

    def recall(self, place: Place, changes: Sequence[RoomChange]) -> None:
        """Its first update will tell of these too."""
        for change in reversed(changes):
            assert change.entry is not None
            place.events[:0] = change.entry.events
            place.news[:0] = views.news(self._room.games, change.before, change.entry)

    def greet(self, place: Place) -> None:
        place.welcome()
        place.you = views.you(self._room.games, self._room.state, place.who, place.events)
        updates = Updates(self._room, None, self._scene, place.news)
        place.viewer.outlet.write(updates.frame(place.viewer.codec, place.you))
        place.events, place.news = [], []

    def on_change(self, change: RoomChange) -> None:
        games, state, entry = self._room.games, change.after, change.entry
        events = entry.events if entry else ()
        new_code = state.code != change.before.code
        door_changed = new_code or not state.is_open or state.streamer != change.before.streamer
        if state.participants is not change.before.participants or door_changed:
            self._dismiss_strangers(state, events, door_changed)
        if not state.is_open:
            return

        whole = entry is None or new_code
        news = views.news(games, change.before, entry) if entry else []
        old, self._scene = self._scene, Scene(self._room)
        updates = Updates(self._room, None if whole else old, self._scene, news)
        for place in self._places:
            if place.you is None:
                place.events += events
                place.news += news
                continue
            if new_code:
                place.welcome()
            before, place.you = place.you, views.you(games, state, place.who, events)
            you = place.you if whole or place.you != before else UNSET
            place.viewer.outlet.write(updates.frame(place.viewer.codec, you))
        self.gallery.show(self._scene, news, whole=entry is None)

    def on_health(self, store_answers: bool) -> None:
        greeted = (place.viewer for place in self._places if place.you is not None)
        for viewer in (*greeted, *self.gallery.viewers):
            if viewer.wants_health:
                viewer.send(Health(store_answers))

    def on_stop(self, why: Refusal) -> None:
        for place in list(self._places):
            self._dismiss(place, why)
        for viewer in self.gallery.viewers:
            self.gallery.release(viewer)
            viewer.dismiss(why)

    def _dismiss(self, place: Place, why: Refusal) -> None:
        del self._places[place]
        place.viewer.dismiss(why)

    def _dismiss_strangers(self, room: Room, events: Sequence[Struct], gallery_too: bool) -> None:
        for place in list(self._places):
            why = (
                why_gone(room, place.who, place.token_hash, events)
                if place.who
                else why_unseen(room, place.viewer.code)
            )
            if why:
                self._dismiss(place, why)
        for viewer in self.gallery.viewers if gallery_too else ():
            if why := why_unseen(room, viewer.code):
                self.gallery.release(viewer)
                viewer.dismiss(why)


class Fanouts:
    """One fan-out for each room in which this node has a connection."""

    def __init__(self) -> None:
        self._in_use: dict[LiveRoom, tuple[Fanout, int]] = {}

    @asynccontextmanager
    async def of(self, room: LiveRoom) -> AsyncIterator[Fanout]:
        fanout, users = self._in_use.get(room) or (Fanout(room), 0)
        if not users:
            room.listeners.append(fanout)
        self._in_use[room] = (fanout, users + 1)
        try:
            yield fanout
        finally:
            _, users = self._in_use.pop(room)
            if users > 1:
                self._in_use[room] = (fanout, users - 1)
            else:
                room.listeners.remove(fanout)
                await fanout.gallery.close()
