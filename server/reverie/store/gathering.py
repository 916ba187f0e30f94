"""Holds a busy node's appends for a moment, so that many share one commit or one round trip."""

import asyncio

WINDOW_S = 0.010


class Gathering:
    """A lone append never waits, and nor does one from a log that has commands queued behind each other."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._gate: asyncio.Event | None = None
        self._logs: set[str] = set()
        """Those that wait at the gate, or have passed it since it was shut."""
        self._just_passed: set[str] = set()
        self._passed_at_s = -WINDOW_S

    async def wait(self, log: str) -> None:
        if self._gate is None:
            now_s = self._loop.time()
            if now_s - self._passed_at_s >= WINDOW_S or log in self._just_passed:
                self._just_passed, self._passed_at_s = {log}, now_s
                return
            self._gate = asyncio.Event()
            self._loop.call_later(WINDOW_S, self._open, self._gate)
        self._logs.add(log)
        if log not in self._just_passed:
            await self._gate.wait()

    async def let_through(self) -> None:
        """Returns once those that wait have gone on, so that the store can close behind them."""
        if self._gate:
            self._gate.set()
        await asyncio.sleep(0)  # Even with no gate: it may have opened in this very turn of the loop.

    def _open(self, gate: asyncio.Event) -> None:
        self._just_passed, self._logs, self._gate = self._logs, set(), None
        self._passed_at_s = self._loop.time()
        gate.set()
