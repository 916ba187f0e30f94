"""Spectators and screens, who get combined updates after the players have had theirs."""

import asyncio
from collections.abc import Sequence

from msgspec import UNSET

from reverie.engine.chores import Chores
from reverie.rooms import views
from reverie.rooms.live import LiveRoom
from reverie.web.updates import Scene, Updates
from reverie.web.viewer import Viewer
from reverie_protocol.action import News

INTERVAL_S = 0.25
SLICE = 200
"""How many sockets are written to before the players get the event loop back."""


class Gallery:
    def __init__(self, room: LiveRoom, scene: Scene) -> None:
        self._room = room
        self._scene = scene
        self._news: list[News] = []
        self._viewers: dict[Viewer, tuple[Scene | None, int]] = {}
        """The scene that each was last sent, and how much of `_news` happened before they came."""
        self._sending = False
        self._chores = Chores(f"the gallery of {room.log}")

    @property
    def viewers(self) -> list[Viewer]:
        return list(self._viewers)

    def __len__(self) -> int:
        return len(self._viewers)

    def admit(self, viewer: Viewer) -> None:
        self._viewers[viewer] = (self._scene, len(self._news))
        viewer.outlet.write(Updates(self._room, None, self._scene, ()).frame(viewer.codec, self._you()))

    def release(self, viewer: Viewer) -> None:
        self._viewers.pop(viewer, None)

    def show(self, scene: Scene, news: Sequence[News], *, whole: bool) -> None:
        self._scene = scene
        if not self._viewers:
            return
        self._news += news
        if whole:
            self._viewers = {viewer: (None, heard) for viewer, (_, heard) in self._viewers.items()}
        if not self._sending:
            self._sending = True
            self._chores.start(self._send_while_there_is_news())

    async def close(self) -> None:
        await self._chores.stop()

    def _you(self) -> object:
        return views.you(self._room.games, self._room.state, None)

    async def _send_while_there_is_news(self) -> None:
        sent = None
        try:
            while self._viewers and sent is not self._scene:
                sent = self._scene
                await self._send()
                await asyncio.sleep(INTERVAL_S)
        finally:
            self._sending = False

    async def _send(self) -> None:
        scene, news, viewers, you = self._scene, self._news, self._viewers, self._you()
        self._news, self._viewers = [], dict.fromkeys(viewers, (scene, 0))
        # Built before the first pause, while the room's `seq` and clock still match the scene.
        updates = {
            (old, heard): Updates(self._room, old, scene, news[heard:])
            for old, heard in set(viewers.values())
        }
        for count, (viewer, (old, heard)) in enumerate(viewers.items(), start=1):
            if old is not scene:
                whole = old is None or old.room.game != scene.room.game
                viewer.outlet.write(updates[old, heard].frame(viewer.codec, you if whole else UNSET))
            if count % SLICE == 0:
                await asyncio.sleep(0)
