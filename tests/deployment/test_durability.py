"""What a node says at its start about a Redis that is set to lose data."""

import json

import pytest

from reverie.store.redis import open_redis
from tests.deployment.stack import deployed_node, deployed_redis
from tests.harness.redis_server import RedisServer

SAFE = ["appendonly yes", "appendfsync always"]
NO_CONFIG = 'rename-command CONFIG ""'


async def warnings_about(redis, caplog):
    store = await open_redis(redis.url)
    await store.ping()
    await store.close()
    return caplog.messages


async def test_the_deployments_own_redis_draws_no_warning(caplog):
    with deployed_redis() as redis:
        assert await warnings_about(redis, caplog) == []


@pytest.mark.parametrize(
    ("config", "advice"),
    [
        ([], ["set appendonly to yes"]),
        (["appendonly yes"], ["set appendfsync to always, not everysec"]),
        ([*SAFE, "maxmemory-policy allkeys-lru"], ["deletes rooms when it is full"]),
        ([*SAFE, "maxmemory-policy volatile-ttl"], ["noeviction, not volatile-ttl"]),
        (["maxmemory-policy allkeys-lfu"], ["set appendonly to yes", "noeviction, not allkeys-lfu"]),
        ([*SAFE, NO_CONFIG], ["does not show its settings"]),
        (["maxmemory-policy allkeys-lru", NO_CONFIG], ["set appendonly to yes", "noeviction"]),
        ([*SAFE, "user default on nopass ~* &* +@all -config"], ["does not show its settings"]),
        (["user default on nopass ~* &* +@all -config -info"], ["the version", "does not show its settings"]),
    ],
)
async def test_each_risk_gets_one_line_even_where_config_is_forbidden(caplog, config, advice):
    with RedisServer(config=config) as redis:
        lines = await warnings_about(redis, caplog)
    assert len(lines) == len(advice), lines
    for line, words in zip(lines, advice, strict=True):
        assert words in line
        assert "\n" not in line


def test_the_warning_reaches_the_operators_log():
    with RedisServer() as redis, deployed_node(redis) as node:
        [line] = [json.loads(line) for line in node.output.splitlines() if line.startswith("{")]
    assert line["level"] == "warning"
    assert f"Redis at {redis.address} loses games when it crashes" in line["message"]
