"""Outages in which no call of a node's own fails must still put its deadlines back."""

import pytest

from reverie.store.interface import StoreUnavailable
from reverie.store.redis import keys, open_redis
from tests.engine.test_replica import Counter, opened
from tests.harness.redis_server import RedisServer
from tests.store.stories import listen, until


@pytest.fixture
def redis():
    with RedisServer(persistent=True) as server:
        yield server


@pytest.fixture
async def store(redis):
    store = await open_redis(redis.url)
    yield store
    await store.close()


async def test_a_restart_between_two_calls_is_an_interruption(redis, store):
    await listen(store, "log")
    async with opened(store, machine := Counter()):
        redis.restart()
        await until(lambda: machine.interruptions)


async def test_a_full_redis_that_refuses_one_node_interrupts_the_others(redis, store):
    ear, other_store = await listen(store, "log"), await open_redis(redis.url)
    async with opened(store, machine := Counter()) as (bystander, _), opened(other_store) as (refused, _):
        redis.call("CONFIG", "SET", "maxmemory", 1)
        with pytest.raises(StoreUnavailable, match="maxmemory"):
            await refused.submit(1)
        redis.call("CONFIG", "SET", "maxmemory", 0)
        await until(lambda: ear.outages)
        await bystander.submit(1)
    await other_store.close()
    assert machine.interruptions > 0


async def test_a_log_that_came_back_shorter_is_an_interruption(redis, store):
    async with opened(store, machine := Counter(), deaf=True) as (replica, _):
        await replica.submit(1)
        backup = redis.call("DUMP", keys.stream("log"))
        await replica.submit(10)
        redis.call("RESTORE", keys.stream("log"), 0, backup, "REPLACE")
        await replica.submit(2)
        assert replica.state == 3
    assert machine.interruptions > 0
