"""What the log records of Sweet Dreams. This is a stored format: add to it, never change it."""

from msgspec import Struct

from reverie.games.sweet_dreams.judge import Slip
from reverie.games.sweet_dreams.stock import Stock
from reverie_protocol.action import snake_case
from reverie_protocol.room import Countdown
from reverie_protocol.sweet_dreams.cards import TwistId
from reverie_protocol.sweet_dreams.options import Options
from reverie_protocol.sweet_dreams.views import Cause


class Event(Struct, frozen=True, tag=lambda name: f"dreams.{snake_case(name)}"):
    pass


class Dealt(Event, frozen=True):
    options: Options
    deck: str
    players: tuple[str, ...]
    away: tuple[int, ...]
    stock: Stock
    eater_decks: tuple[tuple[int, tuple[TwistId, ...]], ...]


class TurnStarted(Event, frozen=True):
    seat: int


class TurnSkipped(Event, frozen=True):
    pass


class TwistTurnedUp(Event, frozen=True):
    twist: TwistId
    countdown: Countdown | None


class TwistPassed(Event, frozen=True):
    twist: TwistId


class TwistPlayed(Event, frozen=True):
    twist: TwistId
    target: int | None
    countdown: Countdown | None


class DeckHandedOver(Event, frozen=True):
    seat: int
    to: int


class TellingBegan(Event, frozen=True):
    countdown: Countdown | None


class CardPlayed(Event, frozen=True):
    card: str
    drawn: str | None
    decoy: str | None


class Told(Event, frozen=True):
    cards: tuple[str, ...]
    terms: tuple[str, ...] | None
    speaking: bool
    at_ms: int
    countdown: Countdown | None


class FinishedSpeaking(Event, frozen=True):
    countdown: Countdown | None


class Readied(Event, frozen=True):
    seat: int


class CardLaid(Event, frozen=True):
    card: str


class RowTurnedUp(Event, frozen=True):
    cause: Cause
    challenger: int | None = None
    told: tuple[str, ...] | None = None
    slip: Slip | None = None
    countdown: Countdown | None = None


class VerdictFellToHost(Event, frozen=True):
    countdown: Countdown


class Ruled(Event, frozen=True):
    """A second one overrules the first, and undoes the end of the round if that followed."""

    right: bool
    eater_fault: bool
    final: bool
    countdown: Countdown | None


class FalseAlarmCounted(Event, frozen=True):
    pass


class RoundEnded(Event, frozen=True):
    score: int


class SeatWentAway(Event, frozen=True):
    seat: int


class SeatCameBack(Event, frozen=True):
    seat: int


class SeatLeft(Event, frozen=True):
    seat: int


EVENT_TYPES = tuple(Event.__subclasses__())
