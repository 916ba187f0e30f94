"""What may be seen of a room, or of a hall, at one point of its log."""

from collections.abc import Container, Iterator, Sequence
from functools import cached_property
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from reverie.audience.poll_rules import ShownPolls
from reverie.halls import views as hall_views
from reverie.halls.live import LiveHall
from reverie.rooms import views
from reverie.rooms.live import LiveRoom, RoomChange
from reverie.rooms.parts import RoomParts
from reverie_protocol.action import News
from reverie_protocol.hall import Board
from reverie_protocol.room import RoomView


class Scene:
    """Making one costs little: each part is built when a viewer first needs it.

    Scenes are linked from older to newer, so they last as long as any viewer has yet to be told of them.
    """

    def __init__(self, room: LiveRoom, parts: RoomParts | None = None) -> None:
        self.games, self.head, self.state = room.games, room.head, room.state
        self.parts = parts or RoomParts(room.games, room.state)
        self._game = room.games.of(self.state)
        self.number = 0
        """Unlike `seq`, it never goes down."""
        self.next: Scene | None = None
        self.made_ms = 0
        self.news: Sequence[News] = ()
        self.returned: Sequence[str] = ()
        """Who came back in the entry that led here."""
        self.afresh = False
        """Whether viewers need a whole update: the code has changed, or the log was restored."""
        self.mover: str | None = None
        """If the entry was only progress: its sender, who alone can have another `you`."""
        self._view: Struct | None = None
        self._view_before_progress: Struct | None = None

    def after_progress(self, room: LiveRoom, mover: str) -> "Scene":
        scene = Scene(room, self.parts)
        scene.mover, scene._view_before_progress = mover, self._view or self._view_before_progress
        return scene

    def tell_of(self, change: RoomChange) -> None:
        self.afresh = change.entry is None or change.after.code != change.before.code
        if change.entry:
            self.news = views.news(self.games, change.before, change.entry)
            if change.after.participants is not change.before.participants:
                self.returned = views.returned(change.entry.events)

    def until(self, last: "Scene") -> Iterator["Scene"]:
        """Those after this one, up to `last`."""
        scene = self
        while scene.next and scene.number < last.number:
            yield (scene := scene.next)

    @property
    def view(self) -> Struct:
        if self._view is None and self._view_before_progress:
            self._view = views.game_view_after_progress(self.games, self.state, self._view_before_progress)
        elif self._view is None:
            self._view = views.game_view(self.games, self.state)
        return self._view

    @cached_property
    def abridged_view(self) -> Struct | None:
        return self._game.abridged(self.view)

    @cached_property
    def shown_polls(self) -> ShownPolls:
        return ShownPolls(self.games, self.state)

    @cached_property
    def watchers_you(self) -> dict[str, Any]:
        return views.you(self.games, self.state, None)

    def you(self, who: str, returned: Container[str]) -> dict[str, Any]:
        return views.you_in(self._game, self.state, self.parts.role(who), returned)

    def room(self, who: str | None) -> RoomView:
        """The same object for all who see the same."""
        return self.parts.room(who)

    def other_parts(self, who: str | None) -> dict[str, Any]:
        """The same for all who are given the same `room`."""
        return {"view": self.view, "headcount": self.parts.headcount}


class HallScene(Scene):
    """It also shows the hall's tables, and so a new one is made whenever one of them changes."""

    def __init__(self, hall: LiveHall) -> None:
        super().__init__(hall.room)
        self._hall, self._tables = hall.state, hall.table_states
        self._halted = not hall.store_answers
        self._rooms: dict[str | None, RoomView] = {}

    def tell_of(self, change: RoomChange) -> None:
        self.afresh = change.entry is None or change.after.code != change.before.code

    def you(self, who: str, returned: Container[str]) -> dict[str, Any]:
        return hall_views.you(self.games, self._hall, who)

    def room(self, who: str | None) -> RoomView:
        if who not in self._rooms:
            # Each has an object of their own, since a host's comes with the board and a pupil's must not.
            self._rooms[who] = replace(hall_views.with_own_players(self._room, self._hall, who))
        return self._rooms[who]

    def other_parts(self, who: str | None) -> dict[str, Any]:
        if who is None or self._hall.moderates(who):
            return {"view": self.view, "hall": self._hosts_board if who else self._screens_board}
        return {"view": self.view}

    @cached_property
    def _room(self) -> RoomView:
        return hall_views.room_view(self.games, self._hall)

    @cached_property
    def _hosts_board(self) -> Board:
        now_ms = None if self._halted else self.made_ms
        return hall_views.board(self.games, self._hall, self._tables, now_ms, for_host=True)

    @cached_property
    def _screens_board(self) -> Board:
        return hall_views.board(self.games, self._hall, self._tables, self.made_ms, for_host=False)
