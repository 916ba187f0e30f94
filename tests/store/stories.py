"""The words that the store's tests are written in."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable

import redis

from reverie.store.interface import Heard, Outage, Record, Store, StoreUnavailable

PATIENCE_S = 20.0

Open = Callable[..., Awaitable[Store]]


def history(length: int, author: str = "ada") -> list[Record]:
    """A log's first records, each chained to the one before."""
    return [
        Record(seq, f"{author}-{seq}", f"{author}-{seq - 1}" if seq > 1 else "", b"move %d" % seq)
        for seq in range(1, length + 1)
    ]


FIRST, SECOND, THIRD = history(3)


async def write(store: Store, log: str, *records: Record) -> None:
    for record in records:
        assert await store.logs.append(log, record)


async def until(condition: Callable[[], object]) -> None:
    """Wait for `condition`, which may be awaitable and may meet an outage, to hold."""
    async with asyncio.timeout(PATIENCE_S):
        while True:
            try:
                outcome = condition()
                if await outcome if inspect.isawaitable(outcome) else outcome:
                    return
            except (StoreUnavailable, redis.ConnectionError):  # A Sentinel cuts connections in a failover.
                pass
            await asyncio.sleep(0.01)


async def until_present(store: Store, log: str, members: set[str]) -> None:
    async def agrees() -> bool:
        return await store.presence.elsewhere(log) == members

    await until(agrees)


class Ear:
    """A listener that remembers."""

    def __init__(self) -> None:
        self.records: list[Record] = []
        self.catch_ups = 0
        self.outages = 0

    def __call__(self, heard: Heard) -> None:
        if heard is None:
            self.catch_ups += 1
        elif isinstance(heard, Outage):
            self.outages += 1
        else:
            self.records.append(heard)

    async def hears(self, *records: Record) -> None:
        await until(lambda: len(self.records) >= len(records))
        assert self.records == list(records)


async def listen(store: Store, log: str) -> Ear:
    """The log's first listener on a Redis node, once its subscription is live."""
    ear = Ear()
    await store.broadcast.subscribe(log, ear)
    await until(lambda: ear.catch_ups)
    return ear
