"""What a bot still remembers of the landings it watched."""

from typing import NamedTuple

from reverie.games.sky_of_memories.sky import Sighting
from reverie_protocol.room import Strength
from reverie_protocol.sky_of_memories.places import Tile

HALF_LIFE_TURNS: dict[Strength, float] = {"forgetful": 0.5, "steady": 4, "sharp": 60}
"""After how many turns half the safe tiles seen once are forgotten."""
VIVIDNESS = 2
"""How much longer a boat getting stuck stays in mind."""


class Watched(NamedTuple):
    turn: int
    sightings: tuple[Sighting, ...]


def recall(watched: Watched, seat: int, strength: Strength) -> dict[Tile, bool]:
    """Whether each remembered tile is a hole. Memories fade, and last longer for each time seen."""
    remembered = {}
    for seen in watched.sightings:
        half_life = HALF_LIFE_TURNS[strength] * seen.times**0.5 * (VIVIDNESS if seen.hole else 1)
        if _luck(seat, seen) < 0.5 ** ((watched.turn - seen.turn) / half_life):
            remembered[seen.tile] = seen.hole
    return remembered


def _luck(seat: int, seen: Sighting) -> float:
    """Fixed until the tile is seen again. With a fresh roll at each step, a bot would sail to and fro."""
    return hash((seat, seen.tile, seen.turn, seen.times)) % 1009 / 1009
