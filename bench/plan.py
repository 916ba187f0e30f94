"""How large a run is."""

import sys
from dataclasses import dataclass

from bench.systems import NAMES


@dataclass(frozen=True)
class Plan:
    runs: int = 3
    systems: tuple[str, ...] = tuple(NAMES)
    seconds: float = 10
    """Of each measurement. It is the time between pings, so that every socket's is counted once."""
    moves_a_second: float = 500
    tables: int = 100
    many_tables: int = 1000
    spectators: int = 10_000
    returning: int = 5000
    entries: int = 10_000
    quick: bool = False


QUICK = Plan(
    runs=1,
    seconds=2,
    moves_a_second=50,
    tables=10,
    many_tables=100,
    spectators=500,
    returning=260,
    entries=400,
    quick=True,
)


def say(progress: str) -> None:
    print(progress, file=sys.stderr, flush=True)
