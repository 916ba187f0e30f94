"""The actions that stay out of the room's log."""

from collections import Counter, OrderedDict
from random import Random
from typing import NamedTuple, get_args

from reverie.audience import clerk
from reverie.audience import notes as n
from reverie.audience.ledger import Ledger
from reverie.audience.live import LiveAudience
from reverie.audience.roll import Spectator
from reverie.refusal import Refusal
from reverie.rooms.games import by_tag, read_as
from reverie_protocol.audience import AudienceAction, CallFan, Queue, React, ShowChatName, Vote
from reverie_protocol.messages import Act

REACTIONS_A_SECOND = 5
"""From one sender. More are acknowledged and not counted."""
RECEIPTS_KEPT = 4096

TYPES = by_tag(get_args(AudienceAction))


class Participant(NamedTuple):
    id: str


Sender = Spectator | Participant


class Acts:
    def __init__(self, audience: LiveAudience, dice: Random) -> None:
        self._audience, self._dice = audience, dice
        self._receipts: OrderedDict[int, None] = OrderedDict()
        self._second, self._reactions = 0, Counter[str]()

    async def take(self, sender: Sender, act: Act) -> None:
        """Returns once the store has it, but for a reaction. Raises `Refusal` or `StoreUnavailable`."""
        action = read_as(TYPES[act.action["type"]], act.action)
        if (receipt := hash((sender.id, act.id))) in self._receipts:
            return
        match action:
            case React(reaction):
                self._react(sender, reaction)
            case Vote(poll, choice):
                await self._vote(_spectator(sender), poll, choice)
            case Queue(joined):
                await self._queue(_spectator(sender), joined)
            case CallFan():
                await self._call(f"{self._host(sender)}:{act.id}")
            case ShowChatName(fan, shown):
                self._host(sender)
                await self._show_name(fan, shown)
        self._receipts[receipt] = None
        if len(self._receipts) > RECEIPTS_KEPT:
            self._receipts.popitem(last=False)

    def _host(self, sender: Sender) -> str:
        if isinstance(sender, Spectator) or not self._audience.room.state.runs(sender.id):
            raise Refusal("not_host", "Only the host can do that.")
        return sender.id

    def _react(self, sender: Sender, reaction: str) -> None:
        audience = self._audience
        if (second := audience.moment.now_ms // 1000) != self._second:
            self._second, self._reactions = second, Counter()
        self._reactions[sender.id] += 1
        if self._reactions[sender.id] <= REACTIONS_A_SECOND:
            audience.ledger.react(reaction)
            audience.wake()

    async def _vote(self, spectator: Spectator, poll: str, choice: int) -> None:
        audience, ledger = self._audience, self._audience.ledger
        if (seen_ms := self._admit(poll, choice)) is None and not _is_settled(ledger, poll):
            # Another node may know of a poll that this one does not, or have taken this very vote.
            await audience.catch_up()
            seen_ms = self._admit(poll, choice)
        if seen_ms is not None:
            ledger.cast(poll, seen_ms, spectator.id, choice)
            await audience.stored()
        if box := ledger.tally.boxes.get(poll):
            # A vote that is sent again after the close was counted, and is told so.
            held = box.ballots.get(spectator.id)
            replaced = held is not None and seen_ms is not None and box.takes(seen_ms)
            if held == choice or replaced:
                return
        raise Refusal("poll_closed", "That poll has closed.")

    def _admit(self, poll_id: str, choice: int) -> int | None:
        """The moment of the game that a spectator sees now, if the poll was open then."""
        audience = self._audience
        poll, box = audience.polls.get(poll_id), audience.ledger.tally.boxes.get(poll_id)
        moment = audience.moment
        size = len(poll.choices) if poll else len(box.counts) if box else None
        if size is not None and choice >= size:
            raise Refusal("bad_choice", f"This poll's choices go from 0 to {size - 1}.")
        seen_ms = moment.now_ms - audience.lag_ms
        if poll and poll.open:
            if not box:
                audience.ledger.note_poll(clerk.opening(poll, moment))
            return None if clerk.is_due(poll, moment) else seen_ms
        return seen_ms if audience.lag_ms and box and box.kind != "choice" and box.takes(seen_ms) else None

    async def _queue(self, spectator: Spectator, joined: bool) -> None:
        audience, fan = self._audience, spectator.id
        if spectator.token_hash is None:
            raise Refusal("no_secret", "To ask for a seat, say hello with a `secret`.")
        if joined and audience.room.state.audience.seats == "closed":
            await audience.catch_up()
            if audience.room.state.audience.seats == "closed":
                raise Refusal("queue_closed", "The host takes no requests for a seat just now.")
        audience.ledger.note(
            (n.Queued, fan), n.Queued(fan, spectator.token_hash) if joined else n.Unqueued(fan)
        )
        await audience.stored()
        if joined and fan not in audience.ledger.tally.queue:
            raise Refusal("queue_closed", "The queue is full.")

    async def _call(self, command: str) -> None:
        audience, ledger = self._audience, self._audience.ledger
        await audience.catch_up()
        if command not in ledger.tally.calls:
            if not (waiting := list(audience.board.places)):
                raise Refusal("queue_empty", "Nobody who is still here is asking for a seat.")
            by_lot = audience.room.state.audience.seats == "lottery"
            # Written first, so that the command calls the same person if it is sent again after a crash.
            ledger.note(
                (n.Called, command), n.Called(command, self._dice.choice(waiting) if by_lot else waiting[0])
            )
            await audience.stored()
        fan = ledger.tally.calls.get(command, "")
        if called := ledger.tally.queue.get(fan):
            await audience.room.seat_fan(called.token_hash)
            ledger.note((n.Queued, fan), n.Unqueued(fan))
            await audience.stored()

    async def _show_name(self, fan: str, shown: bool) -> None:
        audience = self._audience
        standing = audience.ledger.tally.standings.get(fan)
        if not standing or not standing.chat_name:
            raise Refusal("unknown_fan", "Nobody from chat has that id in the standings.")
        audience.ledger.note((n.NameShown, fan), n.NameShown(fan, standing.chat_name, shown))
        await audience.stored()


def _is_settled(ledger: Ledger, poll: str) -> bool:
    return poll in ledger.tally.boxes and ledger.tally.boxes[poll].settled


def _spectator(sender: Sender) -> Spectator:
    if not isinstance(sender, Spectator):
        raise Refusal("not_a_spectator", "Only the audience can do that.")
    return sender
