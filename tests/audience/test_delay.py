"""Those who see the game late: pages that lag, and chat."""

import json

import pytest

from reverie.audience.chat import reader
from reverie.audience.chat.twitch import Twitch
from tests.audience.stories import latest
from tests.audience.test_polls import NO, YES, twist_poll
from tests.harness.party import until
from tests.harness.refusals import refused
from tests.harness.twitch import FakeTwitch

DELAY_S = 60


async def test_a_lagging_page_spoils_nothing_and_votes_on_what_it_shows(sites):
    async with sites.show({"delay_seconds": DELAY_S, "lag": True}, twists="none") as table:
        ada, screen = await table.fan("ada", node=1), await table.fan(role="screen")
        await table.tell()
        await screen.open_poll("prediction", table)
        sites.pass_time(DELAY_S)
        poll = await ada.open_poll("prediction", table)
        await table.tell()
        await screen.sees(lambda: screen.poll(poll)["answer"] == YES)

        newcomer = await table.fan("bo")
        await ada.vote(poll, YES)
        await ada.sees(lambda: ada.poll(poll)["voters"])
        for fan in (ada, newcomer):
            assert (fan.seq, fan.poll(poll)["open"], fan.fan["score"]) == (screen.seq - 1, True, 0)
        assert latest(ada.frames, "now_ms") < latest(screen.frames, "now_ms") - (DELAY_S - 30) * 1000

        sites.pass_time(DELAY_S)
        await ada.sees(lambda: ada.fan["score"] == 1 and ada.seq == screen.seq)
        with refused("poll_closed"):
            await newcomer.vote(poll, YES)
        assert table.events(ada, "card_added") == table.events(table.host, "card_added")
        seqs = [frame["seq"] for frame in ada.frames if "seq" in frame]
        assert seqs == sorted(seqs)


@pytest.fixture
def twitch(monkeypatch):
    monkeypatch.setattr(reader, "LEASE_S", 600)  # The test's clock leaps, and a lease must not run out by it.
    with FakeTwitch("mychannel") as running:
        yield running


async def tune_in(table, **settings):
    """Gives the overlay."""
    screen = await table.fan(role="screen", node=1)
    await table.act(table.host, type="set_audience", channel="https://twitch.tv/MyChannel", **settings)
    await screen.sees(lambda: screen.board.get("chat") == {"channel": "mychannel", "state": "connected"})
    return screen


def give_chat(site, twitch):
    for node in site.nodes:
        node.fanouts.chat = Twitch(twitch.url)


async def worded(screen, poll):
    await screen.sees(lambda: screen.poll(poll)["words"])
    return screen.poll(poll)["words"]


async def test_chat_votes_beside_browsers_by_one_reader(sites, twitch):
    give_chat(sites, twitch)
    async with sites.show(crowd=True, poll_seconds=100) as table:
        screen, ada = await tune_in(table), await table.fan("ada")
        await table.tell()
        twist, bet = await twist_poll(table, screen), await screen.open_poll("prediction", table)
        assert await worded(screen, twist) == ["1", "2", "3"]
        yes, _ = await worded(screen, bet)
        await ada.vote(twist, 0)
        for login, text in [
            ("Bo", "1"),
            ("Bo", "3 \U000e0000"),
            ("cy", "4"),
            ("dee", "3"),
            ("eve", "1 lol"),
            ("Bo", yes),
        ]:
            twitch.say(login, text)
        await screen.sees(lambda: screen.poll(bet)["counts"] == [1, 0])
        await screen.sees(lambda: screen.poll(twist)["counts"] == [1, 0, 2])
        assert len(twitch.readers) == 1

        await table.act(table.host, type="set_audience", channel="")
        await screen.sees(lambda: screen.board["chat"] is None)


async def test_a_late_line_counts_for_the_poll_it_was_typed_in_or_not_at_all(site, twitch):
    give_chat(site, twitch)
    async with site.show(twists="none") as table:
        screen = await tune_in(table, delay_seconds=DELAY_S)
        await table.tell()
        first = await screen.open_poll("prediction", table)
        assert await worded(screen, first) == ["yes", "no"]
        site.pass_time(DELAY_S)
        await table.tell()
        second = await screen.open_poll("prediction", table)
        assert await worded(screen, second) == ["yep", "nope"]

        twitch.say("early", "yep")
        twitch.say("ada", "yes")
        await screen.sees(lambda: screen.poll(first)["voters"])
        site.pass_time(DELAY_S)
        twitch.say("late", "yes")
        twitch.say("bo", "nope")
        await screen.sees(lambda: screen.poll(second)["voters"] and screen.board["ranked"])
        assert (screen.poll(first)["counts"], screen.poll(second)["counts"]) == ([1, 0], [0, 1])


async def test_the_crowd_has_the_delay_on_top_of_its_time(site, twitch):
    give_chat(site, twitch)
    async with site.show(crowd=True, poll_seconds=100) as table:
        screen = await tune_in(table, delay_seconds=DELAY_S)
        poll = await twist_poll(table, screen)
        await worded(screen, poll)
        site.pass_time(110)
        twitch.say("ada", "2")
        await screen.sees(lambda: screen.poll(poll)["voters"])
        site.pass_time(DELAY_S)
        await screen.sees(lambda: screen.poll(poll)["answer"] == 1)


async def test_a_name_from_chat_reaches_no_screen_until_it_is_approved(site, twitch):
    give_chat(site, twitch)
    async with site.show(twists="none") as table:
        screen, host = await tune_in(table), table.host
        await table.tell()
        words = await worded(screen, await screen.open_poll("prediction", table))
        twitch.say("Loser", words[NO])
        twitch.say("Winner", words[YES])
        await screen.sees(lambda: screen.polls("prediction")[-1]["voters"] == 2)
        await table.tell()
        await until(host, lambda: host.you.get("chat_names"))
        await screen.sees(lambda: screen.board["leaders"])
        assert "Winner" not in json.dumps([table.frames[each] for each in (screen, *table.players)])

        (leader,) = host.you["chat_names"]
        assert (leader["name"], leader["shown"]) == ("Winner", False)
        for shown in (True, False):
            await host.act({"type": "show_chat_name", "fan": leader["fan"], "shown": shown})
            await screen.sees(lambda shown=shown: (screen.board["leaders"][0]["name"] == "Winner") == shown)


async def test_a_server_without_chat_says_so(site):
    async with site.show({"channel": "mychannel"}) as table:
        frames = table.frames[table.host]
        await until(table.host, lambda: latest(frames, "audience").get("chat"))
        assert latest(frames, "audience")["chat"]["state"] == "off"
