"""Viewers who are sent updates at one pace: a room's participants, its screens, or its spectators."""

import asyncio
import logging
import math
from collections.abc import Sequence

from reverie.audience.drafts import Drafts, ShownDraft
from reverie.audience.live import LiveAudience
from reverie.audience.views import only_recounted
from reverie.sessions.frames import Frame
from reverie.sessions.scenes import Scene
from reverie.sessions.updates import Updates, Viewer
from reverie_protocol.audience import AudienceView, Quiz

logger = logging.getLogger(__name__)

INTERVAL_S = 0.3
"""The least time between two combined updates."""
GRID_S = 0.05
"""They are due at multiples of this, so that those of many rooms share one waking of the process."""
SLICE = 48
"""How many viewers are served before other work gets the event loop back."""
COUNTS_A_SECOND = 10_000
"""Updates that bring nothing but the audience's counts, or a draft. A large crowd gets them less often."""
RECOUNT_EVERY_S = 2.0
"""While only the number of spectators changes."""


class Group:
    def __init__(
        self, audience: LiveAudience, drafts: Drafts, scene: Scene, *, held_back: bool = False
    ) -> None:
        """Those who are `held_back` see the room as late as its stream does."""
        self.viewers: dict[Viewer, None] = {}
        self._audience, self._drafts, self._scene, self._held_back = audience, drafts, scene, held_back
        self._loop = asyncio.get_running_loop()
        self._timer: asyncio.Handle | None = None
        self._later_s = 0.0
        """By how much the timer was put off."""
        self._sent_scene, self._sent_at_s = scene, -INTERVAL_S
        self._unserved: list[Viewer] = []
        self._voters: set[str] | None = set()
        self._view: AudienceView | None = None
        self._quiz: Quiz | None = None
        self._draft: ShownDraft | None = None
        self._counted: tuple[AudienceView | None, Quiz | None, ShownDraft | None] = (None, None, None)
        self._counted_at_s = 0.0
        """The counts and the draft that were last offered to everyone, and when."""

    @property
    def scene(self) -> Scene:
        """The latest that they may see."""
        scene, lag_ms = self._scene, self._audience.lag_ms if self._held_back else 0
        while scene.next and not (lag_ms and scene.next.made_ms + lag_ms > self._audience.now_ms()):
            scene = self._scene = scene.next
        return scene

    def send_now(self) -> None:
        self._cancel()
        self._send()

    def send_soon(self, later_s: float = 0) -> None:
        """Once the last update is `INTERVAL_S` old, with whatever else has happened by then."""
        if not self.viewers:
            self._sent_scene = self.scene
        elif not self._timer or later_s < self._later_s:
            self._cancel()
            self._send_after(self._sent_at_s + INTERVAL_S + later_s)
            self._later_s = later_s

    def on_audience(self, voters: set[str] | None) -> None:
        """The counts may have changed, and the own facts of these voters; with None, of all."""
        if self.viewers:
            self._voters = None if voters is None or self._voters is None else self._voters | voters
            self.send_soon()

    def greet(self, viewer: Viewer, start: Scene, earlier: Sequence[Scene] = ()) -> None:
        """Send a whole update, which tells what has happened since `start`, and in the `earlier` scenes."""
        scene = max(start, self.scene, key=lambda each: each.number)
        frame = self._updates(scene).frame(viewer, [*earlier, *start.until(scene)])
        assert frame is not None
        if not viewer.connection.welcomed:
            viewer.connection.send_welcome()
        viewer.connection.outlet.write(frame)
        if viewer.connection.awaits_the_store and self._audience.room.store_answers:
            viewer.connection.send_health(store_answers=True)
        if self._scene.next:
            self.send_soon()

    def update_for(self, viewer: Viewer) -> Frame | None:
        """For one who should not wait for the others, because they have just acted."""
        behind = viewer.shared and viewer.shared.scene is not self.scene
        return self._frame(self._updates(self._scene), viewer) if behind else None

    def remove(self, viewer: Viewer) -> None:
        self.viewers.pop(viewer, None)
        viewer.shared = None

    def close(self) -> None:
        self._cancel()

    def _cancel(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _updates(self, scene: Scene) -> Updates:
        audience, asking = self._audience, False
        lag_ms = audience.lag_ms if self._held_back else 0
        clock_ms = scene.state.clock_at(audience.now_ms() - lag_ms)
        if audience.exists:
            # A part that has not changed stays the same object.
            if (view := audience.views.audience(scene.shown_polls, clock_ms)) != self._view:
                self._view = view
            quiz = audience.views.quiz(scene.shown_polls, clock_ms)
            if quiz != self._quiz and (quiz.questions or self._quiz):
                self._quiz = quiz
            asking = audience.views.question(scene.shown_polls, clock_ms) is not None
        try:
            if (draft := self._drafts.shown(scene.state, lag_ms, words_wait=asking)) != self._draft:
                self._draft = draft
        except Exception:  # The views still go out.
            logger.exception("A draft in %s could not be shown", audience.room.log)
            self._draft = None
        return Updates(audience, scene, clock_ms, self._view, self._quiz, self._draft)

    @property
    def _counts_are_owed(self) -> bool:
        view, quiz, draft = self._counted
        return self._view is not view or self._quiz is not quiz or self._draft is not draft

    def _counts_are_due(self) -> bool:
        if not self._counts_are_owed:
            return False
        view, quiz, draft = self._counted
        trifling = self._quiz is quiz and self._draft is draft and only_recounted(view, self._view)
        return self._loop.time() >= self._counted_at_s + (
            RECOUNT_EVERY_S if trifling else len(self.viewers) / COUNTS_A_SECOND
        )

    def _send(self) -> None:
        self._timer, self._later_s, updates = None, 0, self._updates(self.scene)
        updates.counts_due, updates.voters = self._counts_are_due(), self._voters
        moved_on = updates.scene is not self._sent_scene
        if moved_on or updates.counts_due:
            self._counted, self._counted_at_s = (self._view, self._quiz, self._draft), self._loop.time()
        elif self._voters == set() and not self._unserved:
            self._rest()
            return
        self._sent_scene, self._sent_at_s, self._voters = updates.scene, self._loop.time(), set()
        self._unserved = list(self.viewers)
        self._send_a_slice(updates)

    def _send_a_slice(self, updates: Updates) -> None:
        self._timer = None
        if updates.scene is not self.scene:  # Or those at the back would be two updates behind.
            newer = self._updates(self._scene)
            newer.counts_due, newer.voters, updates = updates.counts_due, updates.voters, newer
        viewers = self._unserved[:SLICE]
        del self._unserved[:SLICE]
        for viewer in viewers:
            if viewer.shared and (frame := self._frame(updates, viewer)):
                viewer.connection.outlet.write(frame)
        if not self._unserved:
            self._rest()
        else:
            # A move that is being stored needs the loop several times, and the store's thread needs the GIL.
            pause_s = 0.001 if self._audience.room.is_appending else 0
            self._timer = self._loop.call_later(pause_s, self._send_a_slice, updates)

    def _rest(self) -> None:
        if self.viewers and (self._sent_scene.next or self._counts_are_owed or self._voters != set()):
            self._send_after(max(self._sent_at_s + INTERVAL_S, self._loop.time() + INTERVAL_S / 5))

    def _send_after(self, at_s: float) -> None:
        self._timer = self._loop.call_at(math.ceil(at_s / GRID_S) * GRID_S, self._send)

    def _frame(self, updates: Updates, viewer: Viewer) -> Frame | None:
        try:
            return updates.frame(viewer)
        except Exception:
            logger.exception("A view of %s could not be built", self._audience.room.log)
            return None
