"""Sends each change of a room to this node's connections."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Sequence
from random import SystemRandom

from reverie.audience.actions import AudienceActions
from reverie.audience.chat.interface import Chats
from reverie.audience.drafts import Drafts
from reverie.audience.live import LiveAudience
from reverie.engine.fold import FOLDED_AT_ONCE
from reverie.refusal import Refusal
from reverie.rooms import evolve
from reverie.rooms.live import LiveRoom, RoomChange
from reverie.rooms.machine import room_closed
from reverie.rooms.people.dismissals import why_gone, why_unseen
from reverie.sessions.groups import Group
from reverie.sessions.scenes import Scene
from reverie.sessions.updates import Viewer
from reverie.store.interface import Store

logger = logging.getLogger(__name__)

PROGRESS_WAITS_S = 0.2
"""How much longer than other combined updates: that someone else is ready need only show twice a second."""


class Fanout:
    def __init__(self, room: LiveRoom, store: Store, chats: Chats) -> None:
        self.room = room
        self.latest = self._new_scene(None)
        self.latest.made_ms = store.now_ms()
        self.audience = LiveAudience(room, store, chats, self._on_audience)
        self.actions = AudienceActions(self.audience, SystemRandom())
        self.drafts = Drafts(room, store, self._on_draft)
        self.participants = Group(self.audience, self.drafts, self.latest)
        self.screens = Group(self.audience, self.drafts, self.latest)
        self.spectators = Group(self.audience, self.drafts, self.latest, held_back=True)
        room.listeners.append(self)

    async def close(self) -> None:
        self.room.listeners.remove(self)
        for group in (self.participants, self.screens, self.spectators):
            group.close()
        await self.drafts.close()
        await self.audience.close()

    def on_change(self, change: RoomChange) -> None:
        before, after, entry = change.before, change.after, change.entry
        events = entry.events if entry else ()
        if entry and entry.sender and evolve.is_progress(self.room.games, events):
            self._show_progress(change, entry.sender.who)
            return
        door_changed = after.code != before.code or after.streamer != before.streamer or not after.is_open
        if door_changed or after.participants is not before.participants:
            self._dismiss(self.participants, lambda v: why_gone(after, v.who or "", v.token_hash, events))
        if door_changed:
            self._dismiss(self.screens, lambda v: why_unseen(after, v.connection.code))
            self._dismiss(self.spectators, lambda v: why_unseen(after, v.connection.code, spectator=True))
        self.audience.observe()
        if not after.is_open:
            return
        if after.code != before.code:
            for viewer in self.participants.viewers:
                if viewer.shared:
                    viewer.connection.send_welcome()
        self._show(change)

    def _show_progress(self, change: RoomChange, mover: str) -> None:
        if self.audience.exists:
            self.audience.observe()
        self._add(self.latest.after_progress(self.room, mover), change)
        for group in (self.participants, self.screens, self.spectators):
            group.send_soon(PROGRESS_WAITS_S)

    def _add(self, scene: Scene, change: RoomChange | None) -> None:
        scene.number, scene.made_ms = self.latest.number + 1, self.audience.now_ms()
        self.latest.next = scene
        self.latest = scene
        if change:
            try:
                scene.tell_of(change)
            except Exception:  # The views still go out, or the next player would never see their turn.
                logger.exception("The news of %s could not be built", self.room.log)

    def _show(self, change: RoomChange | None) -> None:
        self._add(scene := self._new_scene(change), change)
        if scene.afresh or (change and self._is_urgent(change)):
            self.participants.send_now()
        else:
            self.participants.send_soon()
        self.screens.send_soon()
        self.spectators.send_soon()

    def _new_scene(self, change: RoomChange | None) -> Scene:
        kept = change and self.latest.parts.outlast(change.entry, change.after)
        return Scene(self.room, self.latest.parts if kept else None)

    def _is_urgent(self, change: RoomChange) -> bool:
        """A move that leaves the status as it was can wait for a combined update, as can a long roster."""
        before, after, games = change.before, change.after, self.room.games
        if after.moment != before.moment or games.status(before) != games.status(after):
            return True
        if change.entry and evolve.is_a_move(change.entry):
            return False
        return after.paused != before.paused or not self.latest.parts.is_large

    def _on_audience(self, voters: set[str] | None) -> None:
        if self.audience.is_on:
            self.participants.on_audience(None)
            self.screens.on_audience(set())
            self.spectators.on_audience(voters)
        else:
            self.on_stop(room_closed())

    def _on_draft(self) -> None:
        for group in (self.participants, self.screens, self.spectators):
            group.send_soon()

    def _viewers(self) -> Iterator[Viewer]:
        for group in (self.participants, self.screens, self.spectators):
            yield from group.viewers

    def on_health(self, store_answers: bool) -> None:
        for viewer in self._viewers():
            if viewer.shared:
                viewer.connection.send_health(store_answers)

    def on_stop(self, why: Refusal) -> None:
        for group in (self.participants, self.screens, self.spectators):
            self._dismiss(group, lambda _: why)

    def _dismiss(self, group: Group, why_gone: Callable[[Viewer], Refusal | None]) -> None:
        for viewer in list(group.viewers):
            if why := why_gone(viewer):
                group.remove(viewer)
                viewer.dismiss(why)

    async def scenes_of(self, changes: Sequence[RoomChange]) -> list[Scene]:
        """For what a long poll missed between two requests. Only their news is of use."""
        scenes = []
        for change in changes:
            scenes.append(scene := self._new_scene(None))
            scene.tell_of(change)
            if len(scenes) % FOLDED_AT_ONCE == 0:
                await asyncio.sleep(0)
        return scenes
