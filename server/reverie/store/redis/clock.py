"""Redis's time, known without asking."""

import time
from collections.abc import Callable


class Clock:
    """An offset on the monotonic clock, so that this machine's date does not matter."""

    def __init__(self, monotonic_s: Callable[[], float] = time.monotonic) -> None:
        self.monotonic_s = monotonic_s
        self._offset_s = 0.0

    def now_ms(self) -> int:
        return int((self.monotonic_s() + self._offset_s) * 1000)

    def correct(self, redis_s: float, asked_at_s: float) -> None:
        """Take in an answer to TIME that has just arrived.

        Redis read its clock at some moment since the question, which bounds the offset. Moving only as
        far as those bounds demand means that a slow answer never spoils what a quick one taught.
        """
        lowest, highest = redis_s - self.monotonic_s(), redis_s - asked_at_s
        self._offset_s = min(max(self._offset_s, lowest), highest)
