"""The board: its clouds, the memory squares round its edge, and each colour's route."""

from typing import NamedTuple

from reverie_protocol.sky_of_memories.places import Point, Side, Tile

SIZE = 7
CENTRE = (3, 3)
HOLES = 16
CLOUDS = tuple((row, column) for row in range(SIZE) for column in range(SIZE) if (row, column) != CENTRE)
"""The 48 tiles that may hide a hole."""

SIDES: tuple[Side, ...] = ("north", "east", "south", "west")


class Square(NamedTuple):
    """A memory square. Each side has six, numbered clockwise."""

    side: Side
    number: int

    @property
    def touches(self) -> tuple[Tile, Tile]:
        first, second = (0, self.number - 1), (0, self.number)
        for _ in range(SIDES.index(self.side)):
            first, second = _turned(first), _turned(second)
        return first, second

    @property
    def point(self) -> Point:
        (row, column), (other_row, other_column) = self.touches
        if row == other_row:
            return -1 if self.side == "north" else SIZE, (column + other_column) / 2
        return (row + other_row) / 2, -1 if self.side == "west" else SIZE

    def turned(self, quarters: int) -> "Square":
        return Square(SIDES[(SIDES.index(self.side) + quarters) % 4], self.number)


def _turned(tile: Tile) -> Tile:
    """A quarter-turn clockwise."""
    return tile[1], SIZE - 1 - tile[0]


def is_on_board(tile: Tile) -> bool:
    return 0 <= tile[0] < SIZE and 0 <= tile[1] < SIZE


_FIRST_ROUTE = (
    Square("north", 2), Square("south", 4), Square("east", 1),
    Square("west", 3), Square("north", 5), Square("south", 6),
)  # fmt: skip

ROUTES = tuple(tuple(square.turned(seat) for square in _FIRST_ROUTE) for seat in range(4))
"""By seat."""
PIECES = len(_FIRST_ROUTE)
