from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack

import pytest

from reverie.store.interface import Store
from reverie.store.redis import open_redis
from tests.harness.redis_server import RedisServer
from tests.store.stories import Open


@pytest.fixture
def server() -> Iterator[RedisServer]:
    with RedisServer() as running:
        yield running


@pytest.fixture
async def node() -> AsyncIterator[Open]:
    """Opens Redis stores with a quick heartbeat, and closes them after the test."""
    async with AsyncExitStack() as opened:

        async def open_node(url: str, **timing: float) -> Store:
            store = await open_redis(url, **{"beat_s": 0.05, "expiry_s": 0.6, **timing})
            opened.push_async_callback(store.close)
            return store

        yield open_node
