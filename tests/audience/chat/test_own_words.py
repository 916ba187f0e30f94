"""Chat's links and answers, and the overlay that shows viewers the dream, through real nodes."""

import re

import pytest

from reverie.audience.poll_rules import Timing, is_due
from reverie.audience.tally import BallotBox, Offer
from reverie.games.audience_vote import OFFERS
from reverie.games.contract import Poll
from reverie_client import Client
from tests.audience.chat.test_sources import calling, said
from tests.harness.files import bytes_in
from tests.harness.party import until
from tests.harness.refusals import refused
from tests.store.stories import until as eventually


async def topic(screen, name):
    def find():
        return next((p for p in screen.board.get("polls", ()) if p["topic"] == name and p["open"]), None)

    await screen.sees(lambda: find() and (name == "offers" or find()["words"]))
    return find()


async def test_chat_votes_for_its_card_by_number_or_by_name(sites):
    async with sites.show({"quiz": False}, start=False) as table, calling(sites.urls, table.created) as call:
        host = table.host
        await call.post(said("ada", "hi"))
        await table.act(host, type="add_bot", chat=True)
        await table.act(host, type="configure", options={"first_player": host.room["players"][-1]["id"]})
        screen = await table.spectator(role="screen")
        await table.act(host, type="start")
        poll = await topic(screen, "card")
        first, _, last = (card["label"] for card in poll["choices"])
        texts = [first, poll["words"][1], f"{last.upper()}!", poll["words"][2]]
        await call.post(*map(said, ["ada", "bo", "cy", "di"], texts))
        await screen.sees(lambda: [1, 1, 2] in (each["counts"] for each in screen.board["polls"]))


async def test_an_offer_is_seen_by_a_moderator_alone_until_approved_and_can_be_erased(sites, tmp_path):
    async with (
        sites.show({"delay_seconds": 20, "lag": False}, start=False, links=True, language="es") as table,
        calling(sites.urls, table.created) as call,
    ):
        host, api = table.host, f"{sites.urls[0]}/api/rooms/{table.code}"
        as_host = {"Authorization": f"Bearer {table.created.host_token}"}
        url = (await call.http.post(f"{api}/tickets", json={"moderator": True}, headers=as_host)).json()[
            "url"
        ]
        await call.post(said("ada", "hi"))
        await table.act(host, type="add_bot", chat=True)
        await table.act(host, type="configure", options={"first_player": host.room["players"][-1]["id"]})
        screen, fan = await table.spectator(role="screen"), await table.spectator("a fan", node=1)
        async with Client(sites.urls[-1], table.code, token=url.partition("key=")[2]) as moderator:
            await table.act(host, type="start")
            poll = await topic(screen, "card")
            sites.pass_time(25)
            await call.post(said("ada", poll["words"][2]), node=1)
            sites.pass_time(6)
            assert (await topic(screen, "offers"))["about"]["card"] == poll["choices"][2]

            await fan.act({"type": "say", "text": "zzspectator"})
            with refused("rude_link"):
                await (await table.spectator("a troll")).act({"type": "say", "text": "f u c k"})
            sites.pass_time(30)
            texts = [
                "!link zzfridge",
                "!LINK zzdull con",
                "!link see www.spam.tv",
                "!link " + "a" * 61,
                "zzchatter",
                "!link zzloser",
            ]
            await call.post(
                *map(said, ["zzAda", "bo", "cy", "di", "ed", "zzFlo"], texts), said("zzAda", "!link again")
            )
            await until(moderator, lambda: len(moderator.you.get("offers", ())) == 4)
            _, ada, bo, flo = offers = moderator.you["offers"]
            assert [each["text"] for each in offers] == ["zzspectator", "zzfridge", "zzdull con", "zzloser"]
            with refused("not_host"):
                await fan.act({"type": "judge_offer", "fan": bo["fan"], "approved": True})
            await moderator.act({"type": "judge_offer", "fan": ada["fan"], "approved": True})
            await moderator.act({"type": "judge_offer", "fan": bo["fan"], "approved": False})
            await moderator.act({"type": "judge_offer", "fan": flo["fan"], "approved": True})
            assert "zzfridge" not in str(list(table.frames.values()))
            sites.pass_time(13)
            poll = await topic(screen, "link")
        assert [each["name"] for each in poll["choices"]] == ["zzAda", "zzFlo"]
        sites.pass_time(21)
        await call.post(said("bo", poll["words"][0]))
        sites.pass_time(10)
        await screen.sees(lambda: screen.view["row"] and screen.view["row"][0]["link"] == "zzfridge")
        assert not any(text in str(list(table.frames.values())) for text in ("zzdull", "zzspectator"))

        await table.act(host, type="end")
        assert "zzAda" in (await call.http.get(f"{api}/book")).text

        async def kept():
            return (await call("/links", method="GET")).json()["links"]

        assert await kept() == [each | {"approved": True} for each in (flo, ada)]
        await host.act({"type": "erase_chatter", "fan": flo["fan"]})
        assert [each["name"] for each in await kept()] == ["zzAda"]
        await host.act({"type": "erase_chatter", "fan": ada["fan"]})
        book = (await call.http.get(f"{api}/book")).text
        assert not re.search(r"\bzz[^z]", book)  # Our own cards have "pizza" and "zzz".
        left = bytes_in(tmp_path)
        assert not any(word in left for word in (b"zzAda", b"zzfridge", b"zzFlo", b"zzloser"))


@pytest.mark.parametrize(
    ("verdicts", "due_s"),
    [((), 25), ((None,), 25), ((False,), 31), ((True,), 25), ((True, False), 31), ((True, True, True), 10)],
)
def test_offers_are_waited_for_only_while_a_moderator_may_still_approve_one(verdicts, due_s):
    """They close at 20 s on a stream that is 5 s behind."""
    offers = {str(n): None if each is None else Offer("", "", each) for n, each in enumerate(verdicts)}
    box = BallotBox(OFFERS, 0, 0, 0, [], offers=offers)
    poll = Poll("offers-1", "choice", OFFERS, {}, [], open=True, closes_ms=20_000)

    def due(at_s, runs=True):
        return is_due(poll, box, Timing(0, at_s * 1000, at_s * 1000, 5000, frozenset(), 1, runs))

    assert next(filter(due, range(10, 60))) == due_s
    assert not due(19, runs=False)


async def test_chat_answers_a_question_by_name_until_viewers_are_shown_the_row(sites):
    async with sites.show(links=True, twists="none") as table, calling(sites.urls, table.created) as call:
        await call.post(said("ada", "hi"))
        screen, fan = await table.spectator(role="screen"), await table.spectator("a fan")
        for _ in range(2):
            await table.tell()
        question = await fan.open_poll("quiz", table)
        await screen.sees(lambda: screen.board["question"])
        assert (screen.board["question"]["choices"], screen.board["question"]["counts"]) == ([], None)
        await eventually(lambda: all(f.audience.chat.sayings.naming._spotter for f in sites.nodes[0].fanouts))
        labels = [card["label"] for card in question["choices"]]
        await call.post(
            said("ada", f"{labels[0]}!"), said("bo", f"maybe {labels[1]}"), said("cy", ", ".join(labels))
        )
        await screen.sees(lambda: screen.board["question"]["voters"] == 2)
        (audience,) = (fanout.audience for fanout in sites.nodes[0].fanouts)
        stray = next(
            c.label for c in audience.chat.sayings.naming.deck.cards.values() if c.label not in labels
        )
        await call.post(said("ada", stray), said("di", stray))
        await screen.sees(lambda: screen.board["question"]["voters"] == 3)
        assert sum(audience.replica.tally.boxes[question["id"]].counts) == 1

        async def face_up(token, path="", method="GET"):
            url = f"{sites.urls[-1]}/api/rooms/{table.created.audience_code}/face-up{path}"
            return await call.http.request(method, url, headers={"Authorization": f"Bearer {token}"})

        host = table.created.host_token
        old, key = [(await face_up(host, "/key", "POST")).json()["key"] for _ in range(2)]
        row = (await face_up(key)).json()["dream"]["row"]
        assert [face["card"]["id"] for face in row] == [card["id"] for card in added(screen)]
        await fan.sees(lambda: not fan.polls("quiz") and not fan.board["question"])
        for other in (old, host, (await call("/key")).json()["key"]):
            assert (await face_up(other)).status_code == 401
        assert (await face_up(key, "/key", "POST")).status_code == 401
        assert (await call(body={"messages": []}, token=key)).status_code == 401
        await face_up(host, "/key", "DELETE")
        assert (await face_up(key)).status_code == 401


def added(watcher):
    return [
        e["card"] for frame in watcher.frames for e in frame.get("events", ()) if e["type"] == "card_added"
    ]
