"""Places in the sky. Rows count down from the north, and columns from the west."""

from typing import Literal

Tile = tuple[int, int]
"""A cloud: `[row, column]`, from 0."""

Point = tuple[float, float]
"""Where to draw something: a tile, or a memory square outside the grid, such as North 1 at `[-1, 0.5]`."""

Destination = Tile | Literal["memory"]
"""Where a step lands. `memory` is the player's own next square."""

Direction = Literal["up", "right", "down", "left"]
Side = Literal["north", "east", "south", "west"]
