"""A move that is still being made, passed from node to node and never stored."""

import asyncio
from collections import deque
from collections.abc import Callable, Container
from contextlib import suppress
from functools import partial

import msgspec
from msgspec import Struct

from reverie.engine.chores import Chores
from reverie.games.contract import Drafting
from reverie.refusal import Refusal, stale
from reverie.rooms.games import read_as
from reverie.rooms.live import LiveRoom
from reverie.rooms.people.company import company
from reverie.rooms.play.audience_settings import lag_ms
from reverie.rooms.room import Room
from reverie.store.interface import Heard, Remark, Store, StoreUnavailable
from reverie_protocol.audience import ShowDraft
from reverie_protocol.messages import Act

TYPE = ShowDraft.__struct_config__.tag
EVERY_S = 0.25
"""The least time between two drafts that are passed on. Of those in between, only the last is."""
REPEAT_S = 1.5
"""For a node that has only just come to the room, or lost the message."""


class _Taken(Struct, frozen=True, array_like=True):
    number: int
    at_ms: int
    draft: ShowDraft


class ShownDraft(Struct, frozen=True):
    whole: Struct
    progress: Struct
    readers: Container[str] | None
    """The participants who are shown the `whole`. None stands for every viewer."""

    def is_read_by(self, who: str | None) -> bool:
        return self.readers is None or (who is not None and who in self.readers)


class Drafts:
    def __init__(self, room: LiveRoom, store: Store, on_change: Callable[[], None]) -> None:
        self._room, self._store, self._on_change = room, store, on_change
        self._recent: deque[_Taken] = deque()
        """Oldest first, as far back as spectators are held."""
        self._own: _Taken | None = None
        """The last that this node took, for as long as it passes it on."""
        self._replaced = asyncio.Event()
        self._built: dict[tuple[int, str], tuple[Struct, Struct]] = {}
        self._chores = Chores(f"the drafts of {room.log}")
        if store.shared:
            self._chores.start(store.broadcast.subscribe(room.log, self._hear))

    async def close(self) -> None:
        await self._chores.stop()
        self._on_change = lambda: None  # The cycle would keep the room in memory.
        if self._store.shared:
            await self._store.broadcast.unsubscribe(self._room.log, self._hear)

    async def take(self, who: str, act: Act) -> None:
        """Raises `Refusal`."""
        draft = read_as(ShowDraft, act.action)
        assert isinstance(draft, ShowDraft)
        try:
            number = self._number_for(who, act)
        except Refusal:
            await self._room.refresh()  # The sender may have heard of their turn from another node.
            number = self._number_for(who, act)
        earlier_ms = max(self._own.at_ms if self._own else 0, self._recent[-1].at_ms if self._recent else 0)
        if self._own is None:
            self._chores.start(self._pass_on())
        self._own = _Taken(number, max(self._store.now_ms(), earlier_ms + 1), draft)
        self._replaced.set()

    def shown(self, state: Room, behind_ms: int, *, words_wait: bool) -> ShownDraft | None:
        """For those who see `state`. While the audience answers a question, the `words_wait`."""
        if not (self._recent and (drafting := self._drafting(state))):
            return None
        seen_ms = self._store.now_ms() - behind_ms
        seen = (each for each in reversed(self._recent) if not behind_ms or each.at_ms <= seen_ms)
        taken = next((each for each in seen if each.number == drafting.number), None)
        if taken is None or (teller := state.table[drafting.seat]) is None:
            return None
        if (key := (taken.at_ms, state.entry_id)) not in self._built:
            game, may_show = self._room.games.of(state), partial(_may_show, state, teller)
            # A few are kept, since those who are held back are at an earlier one than the rest.
            self._built = dict([*self._built.items()][-2:])
            self._built[key] = game.draft_views(state.play, taken.draft, may_show)
        players = () if drafting.readers is None and words_wait else drafting.readers
        return ShownDraft(*self._built[key], None if players is None else _devices(state, players))

    def _drafting(self, state: Room) -> Drafting | None:
        return self._room.games.of(state).drafting(state.play) if state.table else None

    def _number_for(self, who: str, act: Act) -> int:
        state = self._room.state
        drafting = self._drafting(state)
        if drafting is None or state.table[drafting.seat] not in state.on_device(who):
            raise Refusal("not_now", "You cannot send `show_draft` now.")
        if act.at not in (None, state.moment):
            raise stale()
        return drafting.number

    async def _pass_on(self) -> None:
        try:
            while (own := self._own) and self._is_latest(own):
                self._replaced.clear()
                self._keep(own)
                if self._store.shared:
                    with suppress(StoreUnavailable):
                        await self._store.broadcast.remark(self._room.log, msgspec.msgpack.encode(own))
                await asyncio.sleep(EVERY_S)
                with suppress(TimeoutError):
                    async with asyncio.timeout(REPEAT_S):
                        await self._replaced.wait()
        finally:
            self._own = None

    def _is_latest(self, taken: _Taken) -> bool:
        drafting = self._drafting(self._room.state)
        overtaken = self._recent and self._recent[-1].at_ms > taken.at_ms
        return drafting is not None and drafting.number == taken.number and not overtaken

    def _hear(self, heard: Heard) -> None:
        if isinstance(heard, Remark):
            with suppress(msgspec.DecodeError):  # From a node of another release.
                self._keep(msgspec.msgpack.decode(heard.data, type=_Taken))

    def _keep(self, taken: _Taken) -> None:
        recent = self._recent
        if recent and taken.at_ms <= recent[-1].at_ms:
            return
        recent.append(taken)
        while len(recent) > 1 and recent[1].at_ms <= taken.at_ms - lag_ms(self._room.state):
            recent.popleft()
        self._on_change()


def _may_show(room: Room, author: str, text: str) -> bool:
    return not (room.is_stranger(author) or company(room).is_rude(text))


def _devices(room: Room, players: Container[str]) -> frozenset[str]:
    """Those on whose device everyone who plays is among `players`, since one screen serves them all."""
    devices = {room.participants[who].device or who for who in room.line if who in players}
    others = {room.participants[who].device or who for who in room.line if who not in players}
    return frozenset(devices - others)
