import asyncio
import sys

import pytest

from reverie.store.interface import StoreUnavailable
from reverie.store.redis import keys
from tests.harness.redis_server import RedisServer
from tests.store.stories import Open, until, until_present

ADA, BO = frozenset({"ada"}), frozenset({"bo"})

ANOTHER_NODE = """
import asyncio, sys
from reverie.store.redis import open_redis

async def main():
    store = await open_redis(sys.argv[1], beat_s=0.05, expiry_s=0.6)
    for log in ("room", "forgotten"):
        await store.presence.announce(log, frozenset({"ada"}))
    await asyncio.sleep(60)

asyncio.run(main())
"""


async def test_a_node_sees_what_all_the_others_last_announced(server: RedisServer, node: Open) -> None:
    first, second, third = [await node(server.url, expiry_s=60) for _ in range(3)]
    await first.presence.announce("room", ADA)
    await second.presence.announce("room", BO)
    assert await third.presence.elsewhere("room") == ADA | BO
    assert await first.presence.elsewhere("room") == BO
    assert await third.presence.elsewhere("other") == frozenset()

    await first.presence.announce("room", frozenset({"cy"}))
    await second.presence.announce("room", frozenset())
    assert await third.presence.elsewhere("room") == {"cy"}


async def test_the_last_of_overlapping_announcements_holds(server: RedisServer, node: Open) -> None:
    here, there = await node(server.url, expiry_s=60), await node(server.url)
    await asyncio.gather(*(here.presence.announce("room", members) for members in (ADA, BO, frozenset())))
    assert await there.presence.elsewhere("room") == frozenset()


async def test_a_cancelled_announcement_is_finished(server: RedisServer, node: Open) -> None:
    here, there = await node(server.url), await node(server.url)
    announcing = asyncio.create_task(here.presence.announce("room", ADA))
    await asyncio.sleep(0)
    announcing.cancel()
    await until_present(there, "room", {"ada"})


async def test_members_are_written_only_when_they_change(server: RedisServer, node: Open) -> None:
    store = await node(server.url, expiry_s=60)
    await store.presence.announce("room", ADA)
    server.call("CONFIG", "RESETSTAT")
    await store.presence.announce("room", ADA)
    await until(lambda: b"cmdstat_time" in server.call("INFO", "commandstats"))
    assert b"cmdstat_hset" not in server.call("INFO", "commandstats")


async def test_a_node_that_closes_leaves_nothing_behind(server: RedisServer, node: Open) -> None:
    store = await node(server.url, expiry_s=60)
    await store.presence.announce("room", ADA)
    await store.close()
    assert server.call("KEYS", "*") == []


async def test_a_killed_nodes_members_expire_and_are_swept(server: RedisServer, node: Open) -> None:
    survivor = await node(server.url)
    doomed = await asyncio.create_subprocess_exec(sys.executable, "-c", ANOTHER_NODE, server.url)
    try:
        await until_present(survivor, "forgotten", {"ada"})
    finally:
        doomed.kill()
        await doomed.wait()
    await until_present(survivor, "room", set())
    await until(lambda: not server.call("KEYS", "*:members") and not server.call("KEYS", "*:logs"))


async def test_a_node_whose_heartbeat_lapsed_announces_again(server: RedisServer, node: Open) -> None:
    here, there = await node(server.url, expiry_s=60), await node(server.url)
    await here.presence.announce("room", ADA)
    (name,) = server.call("HKEYS", keys.members("room"))
    server.call("DEL", keys.heartbeat(name.decode()))
    await until_present(there, "room", {"ada"})
    assert await here.presence.elsewhere("room") == frozenset()


async def test_a_new_node_is_not_settled(server: RedisServer, node: Open) -> None:
    assert not (await node(server.url, expiry_s=60)).presence.settled


async def test_an_outage_unsettles_until_everything_is_announced_again(
    server: RedisServer, node: Open
) -> None:
    here, there = await node(server.url), await node(server.url)
    await here.presence.announce("room", ADA)
    await until(lambda: there.presence.settled)

    server.stop()
    with pytest.raises(StoreUnavailable):
        await here.presence.announce("other", BO)
    await until(lambda: not there.presence.settled)
    server.start()

    await until(lambda: there.presence.settled)
    assert await there.presence.elsewhere("room") == ADA
    assert await there.presence.elsewhere("other") == BO


async def test_a_restart_between_two_beats_unsettles_too(server: RedisServer, node: Open) -> None:
    store = await node(server.url)
    await until(lambda: store.presence.settled)
    server.restart()
    await store.presence.elsewhere("room")
    assert not store.presence.settled


async def test_a_restore_does_not_bring_back_a_member_who_left(server: RedisServer, node: Open) -> None:
    here, there = await node(server.url), await node(server.url)
    await here.presence.announce("room", ADA)
    server.call("SAVE")
    await here.presence.announce("room", frozenset())
    server.restart()
    await until_present(there, "room", set())
