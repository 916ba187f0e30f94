"""The bridge and YouTube in a room, and the names of those who chat."""

import asyncio
import json
import logging
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import count, pairwise

import httpx
import pytest

from reverie.audience import tally
from reverie.audience.chat import reader, youtube
from reverie.audience.chat.interface import Line
from reverie.audience.chat.names import passes_the_filter
from reverie.audience.chat.youtube import YouTube
from reverie.store.sqlite import open_sqlite
from reverie_client import Client, create_room
from tests.audience.stories import Site, latest
from tests.audience.test_delay import give_chat, tune_in, twitch, worded  # noqa: F401 (a fixture)
from tests.audience.test_polls import twist_poll
from tests.harness.files import bytes_in
from tests.harness.nodes import node
from tests.harness.party import until
from tests.harness.refusals import refused
from tests.harness.youtube import KEY, VIDEO, FakeYouTube
from tests.store.stories import until as eventually

_ids = count()


def said(user, text, **more):
    return {"id": f"m{next(_ids)}", "service": "kick", "user": user, "name": user, "text": text} | more


@asynccontextmanager
async def calling(urls, created):
    async with httpx.AsyncClient(verify=False) as http:

        async def call(path="", body=None, token=created.host_token, node=0, method="POST"):
            url = f"{urls[node % len(urls)]}/api/rooms/{created.audience_code}/chat{path}"
            return await http.request(method, url, json=body, headers={"Authorization": f"Bearer {token}"})

        async def post(*messages, **how):
            return (await call(body={"messages": messages}, **how)).raise_for_status().json()["new"]

        call.post, call.http = post, http
        yield call


async def test_the_first_post_votes_and_a_repeat_counts_once_on_any_node(sites):
    async with sites.show(crowd=True, poll_seconds=100) as table, calling(sites.urls, table.created) as call:
        screen = await table.spectator("a viewer")
        poll = await twist_poll(table, screen)
        assert poll["words"] == []
        first = said("ada", "1")
        assert (
            await call.post(first, first, said("ada", "1 Kappa", service="trovo"), said(7, "hi", name=""))
            == 3
        )
        assert await worded(screen, poll) == ["1", "2", "3"]
        await screen.sees(lambda: screen.poll(poll)["counts"] == [2, 0, 0])

        assert await call.post(said("ada", "@bo 2", service="Kick"), node=1) == 1
        assert await call.post(first, first | {"user": "eve"}, said("bo", "3"), node=1) == 1
        await screen.sees(lambda: screen.poll(poll)["counts"] == [1, 1, 1])


async def test_a_line_that_twitch_and_the_bridge_both_bring_is_heard_once_with_its_own_words(site, twitch):  # noqa: F811
    give_chat(site, twitch)
    async with site.show() as table, calling(site.urls, table.created) as call:
        await tune_in(table)
        heard, (fanout,) = [], site.nodes[0].fanouts
        fanout.audience.chat.lines.listeners.append(lambda lines, seen_ms: heard.extend(lines))
        line = twitch.line("Ada", "a horse  in a hat \u034f", **{"source-id": "s1"})
        twitch.send(line, line, twitch.line("Ada", "a horse in a hat", **{"source-id": "s1"}))
        await eventually(lambda: heard)
        assert await call.post(said("id-ada", "a horse in a hat", id="s1", service="twitch")) == 0
        assert heard == [Line("twitch", "id-ada", "Ada", "a horse in a hat", "s1")]


async def test_a_chat_key_can_post_and_do_nothing_else_until_it_is_replaced_or_revoked(sites):
    async with sites.show() as table, calling(sites.urls, table.created) as call:
        old, key = [(await call("/key")).json()["key"] for _ in range(2)]
        assert await call.post(said("ada", "hi"), token=key, node=1) == 1
        assert (await call(body={"messages": []}, token=old, node=1)).status_code == 401
        for path in ("chat/key", "chat/youtube", "tickets", "pictures"):
            url = f"{sites.urls[0]}/api/rooms/{table.code}/{path}"
            assert (await call.http.post(url, headers={"Authorization": f"Bearer {key}"})).status_code == 401
        with refused("unknown_token"):
            await Client(sites.urls[0], table.code, token=key)
        await until(table.host, lambda: table.host.room["audience"]["bridged"])
        assert key not in json.dumps(list(table.frames.values()))

        screen = await table.spectator(role="screen")
        await call("/key", method="DELETE")
        assert (await call(body={"messages": []}, token=key, node=1)).status_code == 401
        await screen.sees(lambda: screen.board.get("has_chat") is False)


async def test_a_bad_post_is_told_why_and_a_repeat_is_known_after_a_restart(tmp_path):
    async with node(open_sqlite(tmp_path), chat_lines_a_minute=10) as url:
        created, line = await create_room(url), said("ada", "a secret of chat's")
        async with calling([url], created) as call:
            for messages, status, cause in [
                ([line, {"id": "x", "service": "kick", "text": "1"}], 400, "`user` - at `$.messages[1]`"),
                ([said("bo", "1" * 4001)], 400, "4000"),
                ([line] * 2001, 400, "2000"),
                ([said("bo", "1" * 4000)] * 300, 413, "1048576"),
                ([line] * 20, 200, '"new":1'),
                ([line], 429, "10 a minute"),
            ]:
                answer = await call(body={"messages": messages})
                assert (answer.status_code, cause in answer.text) == (status, True), answer.text
    async with node(open_sqlite(tmp_path)) as url, calling([url], created) as call:
        assert await call.post(line, said("bo", "hi")) == 1
    assert b"a secret" not in bytes_in(tmp_path)


def test_only_the_latest_lines_are_remembered():
    heard = {}
    for start in range(0, 5 * tally.LINES_KEPT, 1000):
        heard = tally.remember(heard, map(str, range(start, start + 1000)))
        assert min(start, tally.LINES_KEPT) <= len(heard) <= 2 * tally.LINES_KEPT
    assert (str(4 * tally.LINES_KEPT) in heard, "0" in heard) == (True, False)


@pytest.fixture
def tube(monkeypatch):
    monkeypatch.setattr(reader, "LEASE_S", 600)
    monkeypatch.setattr(youtube, "CALL_EVERY_S", {"now": 0.02})
    with FakeYouTube(call_s=0.2) as running:
        yield running


def is_in(state, frames):
    return (latest(frames, "audience").get("youtube") or {}).get("state") == state


async def test_the_players_have_their_turn_during_a_long_batch_and_a_late_line_counts_as_of_its_time(site):
    async with site.show(crowd=True, poll_seconds=100) as table, calling(site.urls, table.created) as call:
        await call.post(said("ada", "hi"))
        (audience,) = (fanout.audience for fanout in site.nodes[0].fanouts)
        assert audience.chat.need() is None
        screen = await table.spectator(role="screen")
        await worded(screen, poll := await twist_poll(table, screen))
        assert audience.chat.need() == "now"
        site.pass_time(30)

        lines = [
            Line("youtube", str(n), "", "1" if n < 60 else "2", str(n), 90 if n < 60 else 20)
            for n in range(99)
        ]
        heard, turns = [], [0]
        audience.chat.lines.listeners.append(lambda some, _: heard.extend(some))
        hearing = asyncio.create_task(audience.chat.hear(lines))
        while not hearing.done():
            await asyncio.sleep(0)
            turns.append(len(heard))
        assert max(after - before for before, after in pairwise(turns)) == 5
        await screen.sees(lambda: screen.poll(poll)["counts"] == [0, 39, 0])


async def test_the_filter_and_the_word_forms_are_loaded_in_the_lobby(site):
    async with site.show(start=False) as table, calling(site.urls, table.created) as call:
        passes_the_filter.cache_clear()
        await call.post(said("ada", "hi"))
        assert passes_the_filter.cache_info().currsize
        (audience,) = (fanout.audience for fanout in site.nodes[0].fanouts)
        await eventually(lambda: audience.chat.sayings.naming.cards("some horses", 0))


async def test_youtube_is_read_by_one_node_during_play_and_its_key_is_shown_to_nobody(sites, tube, caplog):
    caplog.set_level(logging.INFO)
    for each in sites.nodes:
        each.fanouts.chats["youtube"] = YouTube(tube.url)
    async with (
        sites.show(start=False, crowd=True, poll_seconds=100) as table,
        calling(sites.urls, table.created) as call,
    ):
        screen, stream = await table.spectator(role="screen", node=1), f"https://youtu.be/{VIDEO}"
        for wrong, code in [({"stream": stream}, "bad_api_key"), ({"stream": KEY, "key": KEY}, "bad_stream")]:
            answer = await call("/youtube", wrong)
            assert (answer.json()["error"], KEY in answer.text) == (code, False)
        for key, state in [(KEY[:-1], "bad_token"), (f" {KEY}\n", "connected")]:
            await call("/youtube", {"stream": stream, "key": key})
            for client in (screen, table.host):
                await until(client, lambda c=client, state=state: is_in(state, table.frames[c]))
        assert not any("liveChat" in request for request in tube.requests)

        await table.start()
        await worded(screen, poll := await twist_poll(table, screen))
        await eventually(lambda: tube.readers)
        tube.repeats = 2
        for name, text in [("Ada", "1"), ("Ada", "2 :face-blue-smiling:"), ("Bo", "3")]:
            tube.say(name, text)
        await screen.sees(lambda: screen.poll(poll)["counts"] == [0, 1, 1])
        await call.post(said("UC-bo", "1", service="youtube"))
        calls = len(tube.requests)
        await eventually(lambda: len(tube.requests) > calls + 1)
        await call.post(said("cy", "2"))
        await screen.sees(lambda: screen.poll(poll)["counts"] == [1, 2, 0])

        entries = await sites.nodes[0].store.logs.read(screen.log, 1)
        assert KEY[:-1] not in json.dumps(list(table.frames.values())) + caplog.text + str(entries)


async def test_youtube_s_key_outlasts_a_restart_and_goes_with_its_stream(tmp_path, tube):
    created = None
    for restarted in (False, True):
        async with AsyncExitStack() as stack:
            site, frames = await Site(stack, lambda: open_sqlite(tmp_path)).start(1), []
            site.nodes[0].fanouts.chats["youtube"] = YouTube(tube.url)
            created = created or await create_room(site.urls[0])
            call = await stack.enter_async_context(calling(site.urls, created))
            host = Client(site.urls[0], created.code, token=created.host_token, on_message=frames.append)
            await stack.enter_async_context(host)
            if not restarted:
                await call("/youtube", {"stream": "@nobody", "key": KEY})
                await call("/youtube", {"stream": VIDEO})
            await until(host, lambda frames=frames: is_in("connected", frames))
            if restarted:
                await call("/youtube", {"stream": None})
                assert KEY.encode() not in bytes_in(tmp_path)


async def test_real_names_are_shown_on_request_filtered_and_can_be_struck_or_erased(site, tmp_path):
    names = ["MoonMoth", "Zoé \u202e<b>", "sh1thead", "buy at spam.com", "\u200b"]
    async with site.show(twists="none") as table, calling(site.urls, table.created) as call:
        screen, host = await table.spectator(role="screen"), table.host

        async def all_predict_rightly():
            yes, _ = await worded(screen, await screen.open_poll("prediction", table))
            await call.post(*(said(place, yes, name=name) for place, name in enumerate(names)))
            await table.tell()

        def shown():
            return {leader["name"] for leader in screen.board["leaders"]} & {*names, "Zoé <b>"}

        await call.post()
        await table.tell()
        await all_predict_rightly()
        await screen.sees(lambda: screen.board["ranked"] == len(names))
        assert not shown()
        await table.act(host, type="set_audience", real_names=True)
        await screen.sees(lambda: shown() == {"MoonMoth", "Zoé <b>"})

        moth, zoe = (leader["id"] for leader in screen.board["leaders"][:2])
        await host.act({"type": "show_chat_name", "fan": zoe, "shown": False})
        await screen.sees(lambda: shown() == {"MoonMoth"})
        with refused("not_host"):
            await table.players[0].act({"type": "erase_chatter", "fan": moth})
        assert b"MoonMoth" in bytes_in(tmp_path)
        await host.act({"type": "erase_chatter", "fan": moth})
        assert b"MoonMoth" not in bytes_in(tmp_path)
        await screen.sees(lambda: screen.board["ranked"] == len(names) - 1)

        await all_predict_rightly()
        await screen.sees(lambda: screen.board["ranked"] == len(names))
        assert not shown()
