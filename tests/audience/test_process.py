"""A real server, which is killed in mid-poll."""

import asyncio

from tests.audience.stories import Watcher
from tests.harness.party import party
from tests.harness.process import ServerProcess
from tests.harness.twitch import FakeTwitch


async def test_votes_from_browsers_and_chat_outlive_a_crash_and_are_scored_once(tmp_path):
    with (
        FakeTwitch("mychannel") as twitch,
        ServerProcess("--data", tmp_path, env={"REVERIE_TWITCH_URL": twitch.url}) as server,
    ):
        async with (
            party(server.url, players=1, twists="none") as table,
            Watcher(server.url, table.created.audience_code, "audience", "ada") as ada,
        ):
            await table.act(table.host, type="set_audience", channel="#MyChannel")
            await table.tell()
            poll = await ada.open_poll("prediction", table)
            await ada.sees(lambda: ada.poll(poll)["words"] and ada.board["chat"]["state"] == "connected")
            twitch.say("bo", "yes")
            await ada.sees(lambda: ada.poll(poll)["voters"])
            await ada.vote(poll, 0)

            server.kill()
            ada.frames.clear()
            await asyncio.to_thread(server.start)
            await ada.sees(lambda: ada.board.get("chat") and ada.board["chat"]["state"] == "connected")
            assert (ada.poll(poll)["counts"], ada.poll(poll)["words"]) == ([2, 0], ["yes", "no"])
            await table.tell()
            await ada.sees(lambda: ada.board["leaders"])
            assert [leader["score"] for leader in ada.board["leaders"]] == [1, 1]
