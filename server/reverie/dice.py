"""The chance of a real server."""

import os
from collections.abc import MutableSequence
from random import SystemRandom
from typing import Any


class Dice(SystemRandom):
    def shuffle(self, x: MutableSequence[Any]) -> None:
        """By random keys, since the usual way asks the system once or twice for every card."""
        keys = memoryview(os.urandom(8 * len(x))).cast("Q")
        x[:] = [x[index] for index in sorted(range(len(x)), key=keys.__getitem__)]
