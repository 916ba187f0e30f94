"""What Sky of Memories shows. Everyone sees the same, so the game adds nothing to `you`."""

from typing import Literal

from msgspec import Struct

from reverie_protocol.room import Countdown
from reverie_protocol.sky_of_memories.news import Ending, Victory
from reverie_protocol.sky_of_memories.places import Destination, Direction, Point, Side, Tile

Phase = Literal["lobby", "sailing", "over"]


class MemorySquare(Struct, frozen=True):
    piece: int
    """The number on the square, from 1 to 6."""
    side: Side
    at: Point
    touches: tuple[Tile, Tile]


class Boat(Struct, frozen=True):
    seat: int
    at: Point | None
    """None once its player has left."""
    pieces: int
    """How many it holds: always the first of its route."""
    next: MemorySquare | None


class Move(Struct, frozen=True):
    """A legal step of the boat whose turn it is."""

    to: Destination
    end: Point
    direction: Direction
    """Its arrow key or swipe; no two moves share one. Off a memory square, it is the way along the edge."""
    over: tuple[Tile, ...]


class PastTurn(Struct, frozen=True):
    seat: int
    why: Ending


class Leg(Struct, frozen=True):
    """One turn of a voyage."""

    turn: int
    """Counts all boats' turns from 1, so that voyages can be replayed together."""
    path: list[Point]
    """Where it began, then each landing."""
    why: Ending | None
    """None for a turn that the end of the game cut short."""


class Reveal(Struct, frozen=True):
    why: Victory
    holes: list[Tile]
    voyages: list[list[Leg]]
    """By seat. Turns without a step are left out."""


class View(Struct, frozen=True):
    phase: Phase
    turn: int | None
    size: int
    centre: Tile
    routes: list[list[MemorySquare]]
    """By seat, for all four seats whether taken or not: the six squares, in order."""
    boats: list[Boat]
    """By seat; empty in the lobby."""
    path: list[Point]
    """This turn only: where it began, then each landing."""
    moves: list[Move]
    steps_left: int
    countdown: Countdown | None
    previous: PastTurn | None
    """How the last turn ended, until this one's first step."""
    winners: list[int]
    reveal: Reveal | None
    """Once the game is over."""
