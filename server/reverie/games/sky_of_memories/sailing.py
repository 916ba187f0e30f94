"""Where a boat can go in one step. Nothing here knows where the holes are."""

from collections.abc import Iterator
from functools import lru_cache

from reverie.games.sky_of_memories.board import CENTRE, Square, is_on_board
from reverie_protocol.sky_of_memories.places import Direction, Side, Tile
from reverie_protocol.sky_of_memories.views import Move

Berth = Tile | Square
"""Where a boat lies."""

_HEADINGS: dict[Direction, Tile] = {"up": (-1, 0), "right": (0, 1), "down": (1, 0), "left": (0, -1)}
_OUTWARD: dict[Side, Direction] = {"north": "up", "east": "right", "south": "down", "west": "left"}
_INWARD: dict[Side, Direction] = {"north": "down", "east": "left", "south": "up", "west": "right"}
_ALONG: dict[Side, tuple[Direction, Direction]] = {
    "north": ("left", "right"),
    "east": ("up", "down"),
    "south": ("right", "left"),
    "west": ("down", "up"),
}
"""Which way each of a square's two tiles lies."""


@lru_cache(maxsize=4096)
def moves(berth: Berth, others: frozenset[Tile], goal: Square) -> tuple[Move, ...]:
    """Every legal step, each destination once. `others` are the tiles that hold other boats.

    There is always one: three boats cannot fill every way from a tile to the edge.
    """
    by_destination = {move.to: move for move in _candidates(berth, others, goal) if move}
    return tuple(by_destination.values())


def _candidates(berth: Berth, others: frozenset[Tile], goal: Square) -> Iterator[Move | None]:
    if isinstance(berth, Square):
        for tile, direction in zip(berth.touches, _ALONG[berth.side], strict=True):
            yield _onto(tile, _HEADINGS[_INWARD[berth.side]], direction, others, goal)
        return
    for direction, heading in _HEADINGS.items():
        yield _onto(_beyond(berth, heading), heading, direction, others, goal)
    # Last, so that the plain step wins where a jump reaches the square too.
    if berth in goal.touches:
        yield Move("memory", goal.point, _OUTWARD[goal.side], ())


def _onto(
    tile: Tile, heading: Tile, direction: Direction, others: frozenset[Tile], goal: Square
) -> Move | None:
    """A step onto a tile, which jumps on for as long as it meets boats."""
    over: list[Tile] = []
    while tile in others and tile != CENTRE:
        over.append(tile)
        tile = _beyond(tile, heading)
    if is_on_board(tile):
        return Move(tile, tile, direction, tuple(over))
    if over and over[-1] in goal.touches:
        return Move("memory", goal.point, direction, tuple(over))
    return None


def _beyond(tile: Tile, heading: Tile) -> Tile:
    return tile[0] + heading[0], tile[1] + heading[1]
