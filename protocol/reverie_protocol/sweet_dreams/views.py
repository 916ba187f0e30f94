"""What Sweet Dreams shows: `view` to all, and its part of `you` to one seat."""

from typing import Literal

from msgspec import Struct

from reverie_protocol.room import Countdown
from reverie_protocol.sweet_dreams.cards import Card, Kind, Term, TwistId
from reverie_protocol.sweet_dreams.news import CardAdded, EaterPlayed
from reverie_protocol.sweet_dreams.options import ModeId, Telling

Phase = Literal["lobby", "eating", "telling", "listening", "verdict"]

Cause = Literal["caught", "challenged", "gave_up", "out_of_time", "perfect"]
"""Why the row was turned up. `caught` is a slip that the server found by itself."""


class Back(Struct, frozen=True):
    """A face-down card. It is `covered` when a Dream-eater card lies on it."""

    kind: Kind
    covered: bool


class Face(Struct, frozen=True):
    """A face-up card, with the Dream-eater card that lies on it."""

    card: Card
    twist: TwistId | None


class ShownTwist(Struct, frozen=True):
    """The Dream-eater card that is face up during `eating`."""

    card: TwistId
    seat: int
    placed: bool
    target: int | None
    """Once placed: the row index that it was aimed at, before any move."""


class ShownTelling(Struct, frozen=True):
    """What is face up during `listening`."""

    cards: list[Card]
    terms: list[Term] | None
    """None in `spoken`."""
    speaking: bool
    """Whether the teller has yet to say that they are done."""


class Verdict(Struct, frozen=True):
    cause: Cause
    teller: int
    challenger: int | None
    row: list[Face]
    head: list[TwistId]
    """The Dream-eater cards at the head of the row, in the order played."""
    forgotten: list[Card]
    """The cards that `oblivion` took."""
    expected: list[list[Term]]
    """The right telling: a group of terms for each card and each insertion."""
    told: list[Term] | None
    wrong_at: int | None
    """The first wrong place in `told`; its length when it stopped short."""
    due: int | None
    """The group of `expected` that was due there; None past the end."""
    right: bool | None
    """None until a spoken verdict is given."""
    eater_fault: bool
    judge: int | None
    """Who is to give a spoken verdict: the challenger's seat, or None once it has fallen to the host."""


class Outcome(Struct, frozen=True):
    """How the round ended."""

    score: int
    new_record: bool


class View(Struct, frozen=True):
    phase: Phase
    mode: ModeId
    telling: Telling
    language: str
    deck: str | None
    """The hash of the deck in play; in the lobby, of the deck chosen."""
    round: int
    turn: int | None
    deck_holders: list[int]
    deck_sizes: list[int]
    """How many Dream-eater cards each of `deck_holders` has left."""
    row: list[Back]
    head: int
    """How many Dream-eater cards lie face down at the head of the row."""
    score: int
    """The cards in the row, and those that `oblivion` took."""
    record: int
    false_alarms: int
    countdown: Countdown | None
    ready: list[int]
    twist: ShownTwist | None
    shown: ShownTelling | None
    verdict: Verdict | None
    outcome: Outcome | None


class SeatView(Struct, frozen=True):
    """The game's part of `you`."""

    hand: list[Card]
    adds: list[int]
    """How many cards a `tell` may add now."""
    palette: list[Term] | None
    """For the teller alone, in `tapped`."""
    missed: list[CardAdded | EaterPlayed]
    """What was shown while this seat was offline. It is sent once, as the seat returns."""
