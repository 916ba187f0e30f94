"""The state of a game of Sweet Dreams."""

from msgspec import Struct, field

from reverie.games.sweet_dreams.dream import Dream
from reverie.games.sweet_dreams.judge import Slip
from reverie.games.sweet_dreams.stock import Stock
from reverie_protocol.room import Countdown
from reverie_protocol.sweet_dreams.cards import TwistId
from reverie_protocol.sweet_dreams.news import CardAdded, EaterPlayed
from reverie_protocol.sweet_dreams.options import Options
from reverie_protocol.sweet_dreams.views import Cause


class Lobby(Struct, frozen=True, tag=True):
    pass


class Placing(Struct, frozen=True, tag=True):
    """A holder has turned up a Dream-eater card. It stays on top of their deck until it is played."""

    twist: TwistId


class Placed(Struct, frozen=True, tag=True):
    """A Dream-eater card is shown where it was played."""

    twist: TwistId
    target: int | None


class Telling(Struct, frozen=True, tag=True):
    pass


class Listening(Struct, frozen=True, tag=True):
    cards: tuple[str, ...]
    """Shown, and not yet part of the dream."""
    terms: tuple[str, ...] | None
    speaking: bool
    since_ms: int


class Verdict(Struct, frozen=True, tag=True):
    cause: Cause
    challenger: int | None = None
    told: tuple[str, ...] | None = None
    slip: Slip | None = None
    judge: int | None = None
    right: bool | None = None
    eater_fault: bool = False
    final: bool = False
    """Whether it is past overruling."""
    ended_round: bool = False


Phase = Lobby | Placing | Placed | Telling | Listening | Verdict
Showing = CardAdded | EaterPlayed


class Table(Struct, frozen=True):
    options: Options
    deck: str
    record: int = 0
    """The best score before this round, whose own can still be overruled."""
    last_dream: tuple[str, ...] = ()
    round: int = 0

    players: tuple[str, ...] = ()
    away: frozenset[int] = frozenset()
    passed_over: frozenset[int] = frozenset()
    """Skipped while away, and not back since: play does not wait for them a second time."""
    left: frozenset[int] = frozenset()
    missed: dict[int, tuple[Showing, ...]] = field(default_factory=dict)
    """What was shown while each seat was last away."""

    stock: Stock = Stock()
    eater_decks: dict[int, tuple[TwistId, ...]] = field(default_factory=dict)
    """By the holder's seat, top card first."""
    dream: Dream = Dream()
    false_alarms: int = 0

    turn: int = 0
    phase: Phase = Lobby()
    moment: int = 0
    countdown: Countdown | None = None
    ready: frozenset[int] = frozenset()

    @property
    def over(self) -> bool:
        return isinstance(self.phase, Verdict) and self.phase.ended_round

    @property
    def best(self) -> int:
        return max(self.record, self.dream.length) if self.over else self.record

    @property
    def latest_dream(self) -> tuple[str, ...]:
        return self.dream.cards or self.last_dream

    def clockwise_from(self, seat: int) -> list[int]:
        """The seats that have a player, from the one after `seat` round to `seat` itself."""
        size = len(self.players)
        return [s for step in range(1, size + 1) if (s := (seat + step) % size) not in self.left]

    @property
    def taking_turns(self) -> list[int]:
        """Whose turns come next, in order."""
        seats = self.clockwise_from(self.turn)
        return [seat for seat in seats if seat not in self.passed_over] or seats

    @property
    def watchers(self) -> set[int]:
        """Who must be ready for what is being shown to end early."""
        match self.phase:
            case Placed() | Listening(speaking=False):
                present = set(self.clockwise_from(self.turn)) - self.away
                return present - {self.turn} or present
            case Verdict(right=True, ended_round=False):
                return set(self.clockwise_from(self.turn)) - self.away
        return set()
