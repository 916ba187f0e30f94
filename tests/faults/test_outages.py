"""One outage at a time, at a chosen moment, on the virtual clock."""

import asyncio
import gc
import json

import pytest

from tests.faults.checker import Branch
from tests.faults.nodes import Node, Socket, on_a_virtual_clock
from tests.faults.simulation import deployed

DREAMS = {"game": "sweet-dreams", "deck": "classic", "listen_seconds": 0}


async def outage(world, seconds, trouble="down"):
    world.troubles.append(trouble)
    await asyncio.sleep(seconds)
    world.troubles.remove(trouble)


def code_of(table):
    return json.loads(table.party.answers[0].text)["code"]


@pytest.mark.parametrize("outage_s", [4, 9.5, 60])
@pytest.mark.parametrize("seed", range(3))
def test_no_clock_runs_while_the_store_is_down_and_play_resumes_within_two_seconds(seed, outage_s):
    async def scenario():
        async with deployed(seed) as (run, open_table):
            table = await open_table(**DREAMS, turn_seconds=10)
            await table.host.insist({"type": "start"})
            await asyncio.sleep(7)
            teller = next(each for each in table.participants if {"type": "tell"} in each.client.you["legal"])
            heard, cards = len(teller.heard), [teller.client.you["hand"][0]["id"]]
            await outage(run.deployment.world, outage_s)
            await asyncio.sleep(0.5)
            await asyncio.wait_for(teller.client.act({"type": "tell", "cards": cards, "terms": []}), 1.5)
            return [event["type"] for each in teller.history()[heard:] for event in each.get("events", ())]

    assert on_a_virtual_clock(scenario())[0] == "card_added"


def test_everyone_hears_that_the_store_is_down_and_that_it_is_back():
    async def scenario():
        async with deployed(0) as (run, open_table):
            code = code_of(await open_table(**DREAMS))
            sockets = [Socket(node, code) for node in run.deployment.nodes]
            for socket, hello in zip(
                sockets, [{"name": "Dee"}, {"name": "Eve"}, {"role": "screen"}], strict=True
            ):
                socket.send({"t": "hello", "health": True, **hello})
            await asyncio.sleep(1)
            await outage(run.deployment.world, 4)
            await asyncio.sleep(2)
            return [[each["store"] for each in socket.heard() if each["t"] == "health"] for socket in sockets]

    assert on_a_virtual_clock(scenario()) == [[False, True]] * 3


async def lesson_at(node, party):
    """Gives the teacher's socket and a pupil's, in a lesson at two tables with no turn's clock."""
    options = {"deck": "classic", "kind_clock": False}
    hall = await party.ask("host", "POST", "/api/halls", options=options, table_size=2)
    teacher, *pupils = [Socket(node, hall["code"]) for _ in range(4)]
    teacher.send({"t": "hello", "health": True, "token": hall["host_token"]})
    for pupil, name in zip(pupils, ("Ann", "Ben", "Cleo"), strict=True):
        pupil.send({"t": "hello", "health": True, "name": name})
    await asyncio.sleep(1)
    teacher.send({"t": "act", "id": "start", "action": {"type": "start"}})
    await asyncio.sleep(1)
    return teacher, pupils[0]


def test_a_pupil_who_changes_tables_as_the_store_returns_hears_that_it_is_back():
    async def scenario():
        async with deployed(0, nodes=1) as (run, _), run.party() as party:
            teacher, pupil = await lesson_at(run.deployment.nodes[0], party)
            who = [each["you"]["id"] for each in pupil.heard() if "you" in each][-1]
            await outage(run.deployment.world, 4)
            teacher.send({"t": "act", "id": "move", "action": {"type": "seat_at", "player": who, "table": 2}})
            await asyncio.sleep(2)
            return pupil.heard()

    heard = on_a_virtual_clock(scenario())
    assert [each["you"]["table"] for each in heard if "you" in each][-1] == 2
    assert [each["store"] for each in heard if each["t"] == "health"][-1] is True


def test_no_table_is_called_stuck_for_an_outage_but_a_slow_one_still_is():
    async def scenario():
        async with deployed(0, nodes=1) as (run, _), run.party() as party:
            teacher, _ = await lesson_at(run.deployment.nodes[0], party)

            def heard_of_a_stuck_table():
                boards = (each["hall"] for each in teacher.heard() if each.get("hall"))
                return any(table["stuck"] for board in boards for table in board["tables"])

            teacher.heard()
            await outage(run.deployment.world, 90)
            await asyncio.sleep(5)
            early = heard_of_a_stuck_table()
            await asyncio.sleep(60)
            return early, heard_of_a_stuck_table()

    assert on_a_virtual_clock(scenario()) == (False, True)


def test_a_node_that_first_opens_a_room_just_after_an_outage_does_not_count_the_outage():
    async def scenario():
        async with deployed(0, nodes=1) as (run, open_table):
            world, table = run.deployment.world, await open_table(**DREAMS, turn_seconds=60)
            await (late := Node(world, 2)).start()
            await table.host.insist({"type": "start"})
            await asyncio.sleep(10)
            await outage(world, 2)
            # The node that saw the outage with the room open is a moment slower to find the store again.
            Socket(late, code_of(table)).send({"t": "hello", "name": "Latecomer"})
            await outage(world, 0.1, "cut off 1")
            await late.kill()
            return Branch(world.records(table.log)).states[-1]

    room = on_a_virtual_clock(scenario())
    assert len(room.line) == 5
    assert room.clock_ms - room.moment_ms < 1000


def test_a_player_who_returns_after_a_failed_announcement_of_their_leaving_is_announced_again():
    async def scenario():
        async with deployed(0, nodes=1) as (run, open_table):
            table = await open_table(**DREAMS)
            (player := table.players[0]).relay.drop()
            await outage(run.deployment.world, 0.01, "cut off 1")
            await asyncio.sleep(10)
            return player.client.you["id"] in run.deployment.nodes[0].store.members[table.log]

    assert on_a_virtual_clock(scenario())


def test_a_room_that_fails_to_open_once_its_visitor_has_gone_logs_no_error(caplog):
    async def scenario():
        async with deployed(0, nodes=1) as (run, _):
            run.deployment.world.troubles.append("down")
            visit = asyncio.create_task(run.deployment.nodes[0].running.rooms.hold("a-log").__aenter__())
            await asyncio.sleep(0)
            visit.cancel()
            await asyncio.sleep(2)

    on_a_virtual_clock(scenario())
    gc.collect()
    assert "never retrieved" not in caplog.text
