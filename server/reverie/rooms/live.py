"""A room that this node has in memory, because someone here is in it."""

import asyncio
import logging
import math
from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace

from reverie.engine.chores import Chores
from reverie.engine.entries import Sender, UnreadableLog
from reverie.engine.replica import Change, Replica
from reverie.refusal import Refusal
from reverie.rooms import commands as cmd
from reverie.rooms.codes import claim_code, hash_token, new_token
from reverie.rooms.erasure import Eraser, Surroundings
from reverie.rooms.files import RoomFiles
from reverie.rooms.history import History, HistoryReader, let_go
from reverie.rooms.machine import RoomMachine, unreadable_room
from reverie.rooms.people.attendance import Attendance
from reverie.rooms.people.names import forget_looks
from reverie.rooms.room import Choice, Room
from reverie.store.interface import Head, Store, StoreFull, StoreUnavailable
from reverie_protocol.controls import Erase
from reverie_protocol.messages import Act
from reverie_protocol.room import Picture

logger = logging.getLogger(__name__)

CHECK_EVERY_S = 2.0
ALONE_CHECK_EVERY_S = 6.0
"""With no other node there is no message to lose, and a check only notices a failing disk."""
ALONE_FRESH_FOR_S = 0.5
"""So that the hellos of a whole table share one check."""
RETRY_EVERY_S = 0.5
LATEST_ENTRIES = 64

RoomChange = Change[Room, Struct]


class Listener(Protocol):
    def on_change(self, change: RoomChange) -> None: ...

    def on_health(self, store_answers: bool) -> None: ...

    def on_stop(self, why: Refusal) -> None: ...


class LiveRoom:
    def __init__(
        self,
        machine: RoomMachine,
        store: Store,
        log: str,
        dice: Random,
        renewal_ms: int,
        surroundings: Surroundings,
    ) -> None:
        self.log = log
        self.machine, self.games = machine, machine.games
        self.listeners: list[Listener] = []
        self.store_answers = True
        self.draining = False
        """Set while the node shuts down: those whom it drops are on their way to another, and not away."""
        self._store, self._dice, self._renewal_ms = store, dice, renewal_ms
        self._files = RoomFiles(store, log, self.games.room_erased)
        self._replica = Replica[Room, cmd.Command, Struct](machine, store, log, dice, self._changed)
        self._attendance = Attendance(self._replica, store)
        self._eraser = Eraser(store, log, surroundings)
        self._chores = Chores(f"room {log}")

    @property
    def state(self) -> Room:
        return self._replica.state

    @property
    def seq(self) -> int:
        return self._replica.head.seq

    @property
    def head(self) -> Head:
        return self._replica.head

    @property
    def is_appending(self) -> bool:
        return self._replica.is_appending

    @property
    def clock_ms(self) -> int:
        return self.state.clock_at(self._store.now_ms())

    async def open(self) -> None:
        presence = self._store.presence
        unattended = not await presence.elsewhere(self.log)
        # A node that has only just found the store may be the first to write here after an outage.
        await self._replica.open(interrupted=unattended or not presence.settled)
        self._files.follow(self.state, self.state)
        self._chores.start(self._keep_checking())
        self._resume_erasing()

    async def close(self) -> None:
        await self._chores.stop()
        await self._files.delete_garbage(last=True)
        await self._replica.close()

    async def refresh(self) -> None:
        """Make sure that `state` holds all that the store has, and that the room does not count as idle."""
        if self._store.shared or not self._replica.was_current_within(ALONE_FRESH_FOR_S):
            await self._replica.check()
        since_ms = self._store.now_ms() - self._renewal_ms
        if self.state.is_open and self.state.clock_read_at_ms < since_ms:
            await self._replica.submit(cmd.Renew(since_ms))

    async def changes(self, after: Head, up_to: int) -> list[RoomChange]:
        return await self._replica.changes(after, up_to)

    @cached_property
    def _history_reader(self) -> HistoryReader:
        return HistoryReader(self.machine, self._store, self.log)

    async def history(self) -> History:
        return await self._history_reader.read(self.head)

    async def head_before(self, entry_id: str, within_ms: int) -> Head | None:
        """The head as it was before one of the latest entries, if that is no older than this."""
        for record in await self._store.logs.read(self.log, max(self.seq - LATEST_ENTRIES, 1)):
            if record.id == entry_id:
                age_ms = self._store.now_ms() - self.machine.entries.decode(record.id, record.data).at_ms
                return Head(record.seq - 1, record.previous) if age_ms <= within_ms else None
        return None

    async def submit(self, command: cmd.Command) -> int:
        return await self._replica.submit(command)

    async def create(self, code: str, audience_code: str, choice: Choice, also: Sequence[Struct] = ()) -> str:
        """Gives the host's token."""
        token = new_token(self.log)
        await self.games.reserve(choice, self.log)
        await self._replica.submit(cmd.Create(code, audience_code, hash_token(token), choice, tuple(also)))
        return token

    async def enter(self, who: str) -> None:
        """Count one more connection of theirs. Follow it with `exit`, even if this raises."""
        self._attendance.connect(who)
        await self._attendance.reconcile()

    def exit(self, who: str, after_s: float = 0) -> None:
        if not self.draining:
            self._chores.start(self._exit(who, after_s))

    async def _exit(self, who: str, after_s: float) -> None:
        if after_s:
            await asyncio.sleep(after_s)
        self._attendance.disconnect(who)
        await self._attendance.reconcile()

    async def act(self, who: str, act: Act) -> int:
        """Gives the `seq` at which the action was stored, the first time if it is a repeat."""
        action, seq = self.machine.read_action(self.state, act.action), None
        request = cmd.Request(who, action, act.at, act.seat, act.player, self._store.now_ms())
        while seq is None:
            try:
                seq = await self._replica.submit(request, Sender(who, act.id))
            except cmd.NeedsChoice as need:
                game = need.action.game or need.current.game
                choice = await self.games.choose(game, need.action.options, need.current)
                await self.games.reserve(choice, self.log)
                request = replace(request, choices=(need.current, choice))
            except cmd.NeedsCode:
                request = replace(request, code=await self._new_code())
            except cmd.NeedsIds as need:
                request = replace(request, ids=await self._prepare_erasing(need.player))
        if type(action) is Erase:
            await self.finish_erasing()
        if self._files.has_garbage:
            await self._files.delete_garbage()
        return seq

    async def _prepare_erasing(self, player: str) -> tuple[str, ...]:
        register = (await self.history()).register
        if player not in self.state.participants and not register.has_left(player):
            return ()
        await self._eraser.mark(player)
        return tuple(register.ids_of(player))

    async def erase_writer(self, fan: str) -> None:
        await self._eraser.mark(fan)
        await self.submit(cmd.EraseWriter(fan))
        await self.finish_erasing()

    async def finish_erasing(self) -> None:
        await self._eraser.finish(self)

    def _resume_erasing(self) -> None:
        if self._eraser.has_work(self.state):
            self._chores.start(self.finish_erasing())

    def _follow_erasure(self, change: RoomChange) -> None:
        """Whatever was read from the log before it was rewritten is dropped."""
        if reader := vars(self).pop("_history_reader", None):
            self._chores.start(let_go(reader.pages()))
        self._replica.forget_changes()
        forget_looks()
        self._eraser.checkpoints_are_stale |= change.after.erased != change.before.erased
        self._resume_erasing()

    async def upload(self, who: str, player: str | None, jpeg: bytes) -> Picture:
        upload = f"{self._dice.getrandbits(128):032x}"
        # The blob first: whoever hears the entry asks for it at once.
        await self._files.put_picture(upload, jpeg)
        try:
            await self._replica.submit(cmd.Upload(who, player, upload))
        except Refusal:
            self._files.discard(upload)
            raise
        finally:
            await self._files.delete_garbage()
        return Picture("upload", upload)

    async def picture(self, upload: str) -> bytes | None:
        return await self._files.picture(upload) if upload in self.state.uploads else None

    async def _new_code(self) -> str:
        used = (self.state.code, self.state.audience_code, *self.state.old_codes)
        return await claim_code(self._store.names, self.log, self._dice, used)

    def _changed(self, change: RoomChange) -> None:
        for listener in tuple(self.listeners):
            try:
                listener.on_change(change)
            except Exception:  # The entry is stored, so its sender must not be told that it failed.
                logger.exception("A change of %s could not be shown", self.log)
        if (
            change.before.erasing is not change.after.erasing
            or change.before.erased is not change.after.erased
        ):
            self._follow_erasure(change)
        if change.before.participants is change.after.participants and change.after.is_open:
            return
        self._files.follow(change.before, change.after)
        if self._files.has_garbage:
            self._chores.start(self._files.delete_garbage())
        if self._attendance.is_wrong_about_someone_here():
            self._chores.start(self._attendance.reconcile())

    async def _check_space(self) -> None:
        """A full store goes on answering reads, so those who only wait would never hear why."""
        if self.store_answers and self._replica.was_current_within(math.inf):
            return  # No call has failed.
        try:
            await self._store.ping()
        except StoreFull:
            raise
        except StoreUnavailable:
            pass  # It may be another shard. This room's own read will tell.

    async def _keep_checking(self) -> None:
        trusted_for_s = CHECK_EVERY_S * 0.95 if self._store.shared else ALONE_CHECK_EVERY_S
        while True:
            await asyncio.sleep(CHECK_EVERY_S if self.store_answers else RETRY_EVERY_S)
            answers, self._attendance.expects_returns = True, False
            try:
                if not (self.store_answers and self._replica.was_current_within(trusted_for_s)):
                    await self._check_space()
                    await self.refresh()
                if not self._attendance.is_settled:
                    await self._attendance.reconcile()
                if self._files.has_garbage:
                    await self._files.delete_garbage()
                self._resume_erasing()
            except StoreUnavailable:
                answers = False
            except UnreadableLog as error:
                # The checks go on, since a restore may mend the log.
                logger.warning("The log %s cannot be read: %s", self.log, error)
                for listener in tuple(self.listeners):
                    listener.on_stop(unreadable_room(error))
            if answers != self.store_answers:
                self.store_answers = answers
                for listener in tuple(self.listeners):
                    listener.on_health(answers)
