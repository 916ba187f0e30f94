"""A share of the interpreter for the database's threads while the loop is busy.

CPython takes the GIL from a thread only after 5 ms without a release. A loop that is never idle, as when
it writes to spectators in slices, releases it at every tick and has it back before another thread wakes.
`sqlite3` needs it several times for each statement, so one commit could take many seconds.
"""

import asyncio
import time

PERIOD_S = 0.003
PAUSE_S = 0.0005


class GilShare:
    """Pauses a busy loop briefly, and only while it is waiting for a thread's job."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._jobs = 0
        self._watching = False

    def job_started(self) -> None:
        self._jobs += 1
        if not self._watching:
            self._watch()

    def job_ended(self) -> None:
        self._jobs -= 1

    def _watch(self) -> None:
        self._watching = True
        self._loop.call_later(PERIOD_S, self._give_way, time.thread_time())

    def _give_way(self, cpu_before_s: float) -> None:
        self._watching = False
        if self._jobs:
            if time.thread_time() - cpu_before_s > PERIOD_S / 2:
                time.sleep(PAUSE_S)
            self._watch()
