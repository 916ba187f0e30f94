"""Builds updates out of parts that are each encoded once."""

from collections.abc import Sequence
from typing import Any

from msgspec import UNSET, Raw

from reverie.rooms import views
from reverie.rooms.live import LiveRoom
from reverie.web.outlet import Frame
from reverie_protocol.action import News
from reverie_protocol.codec import Codec
from reverie_protocol.messages import Update


class Scene:
    """What all may see of a room at one `seq`."""

    def __init__(self, room: LiveRoom) -> None:
        self.room = views.room_view(room.games, room.state)
        self.view = views.game_view(room.games, room.state)


class Updates:
    """The frames that take viewers from one scene to the next; from None, they are whole."""

    def __init__(self, room: LiveRoom, old: Scene | None, new: Scene, news: Sequence[News]) -> None:
        self._stamp = (room.log, room.seq, room.clock_ms)
        self._parts = (
            news,
            UNSET if old and old.room == new.room else new.room,
            UNSET if old and old.view == new.view else new.view,
        )
        self._encoded: dict[Codec, list[Any]] = {}
        self._shared: dict[Codec, Frame] = {}

    def frame(self, codec: Codec, you: Any = UNSET) -> Frame:
        if you is UNSET and codec in self._shared:
            return self._shared[codec]
        if codec not in self._encoded:
            self._encoded[codec] = [
                part if part is UNSET else Raw(codec.encode(part)) for part in self._parts
            ]
        events, room, view = self._encoded[codec]
        frame = Frame(codec, Update(*self._stamp, events, room, view, you))
        if you is UNSET:
            self._shared[codec] = frame
        return frame
