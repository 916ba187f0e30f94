"""A short run of `make simulate`, and faults that are planted to show that its checks can fail."""

import asyncio

import msgpack
import pytest

from reverie.engine.receipts import Receipts
from reverie.engine.replica import Replica
from reverie.games.contract import Actor
from reverie.halls.live import LiveHall
from reverie.rooms import views
from reverie.store.interface import StoreUnavailable
from tests.faults.faults import RESTORE
from tests.faults.simulation import simulate
from tests.faults.store import FaultyStore, FaultyTallies
from tests.soak.play import party
from tests.soak.play.audience import Audience
from tests.soak.play.course import Course
from tests.soak.play.decks import Decks
from tests.soak.play.erasing import Erasing
from tests.soak.play.hall import Hall
from tests.soak.play.rounds import PLAYS


def test_storms_over_the_whole_product_lose_double_and_leak_nothing():
    report = simulate(0, storms=6)
    assert report.findings.broken == []
    assert report.faults.total() > 15
    assert all(report.rounds[play.name] for play in PLAYS)


def test_a_seed_replays_exactly():
    first, again = (simulate(1, storms=2, plays=[Hall], tables=1) for _ in range(2))
    assert first == again


@pytest.mark.parametrize("seed", range(3))
def test_tables_that_are_dealt_between_a_backup_and_its_restore_are_dealt_again(monkeypatch, seed):
    send, first_asked_s = LiveHall._send, {}

    async def late(hall, table, order):
        now_s = asyncio.get_running_loop().time()
        if now_s < first_asked_s.setdefault(table.log, now_s) + 1.5:
            raise StoreUnavailable("not yet")
        await send(hall, table, order)

    monkeypatch.setattr(LiveHall, "_send", late)
    assert simulate(seed, 30, [RESTORE, "Take the store down"], [Hall], tables=1).findings.broken == []


def acks_that_wait_for_no_replica(plant):
    plant(FaultyStore, "_confirm", lambda *_: asyncio.sleep(0))


def no_receipts(plant):
    plant(Receipts, "seq_of", lambda *_: None)


def votes_that_are_acknowledged_and_dropped(plant, add=FaultyTallies.add):
    def dropping(self, log, entry):
        *batch, events = msgpack.unpackb(entry)
        return add(self, log, msgpack.packb([*batch, [each for each in events if each[0] != "Cast"]]))

    plant(FaultyTallies, "add", dropping)


def an_erasure_that_rewrites_nothing(plant):
    plant(FaultyStore, "rewrite", lambda *_: asyncio.sleep(0, True))


def the_first_seats_hand_for_everyone(plant, you_in=views.you_in):
    def leaking(game, room, *rest):
        return you_in(game, room, *rest) | {"hand": game.seat_view(room.play, Actor(0), False)["hand"]}

    plant(views, "you_in", leaking)


def a_node_that_greets_from_a_stale_copy(plant):
    plant(Replica, "_follow", lambda *_: asyncio.sleep(0))


FAILOVER = "Fail over with writes unconfirmed"


@pytest.mark.parametrize(
    ("bug", "fault", "play", "finding"),
    [
        (acks_that_wait_for_no_replica, FAILOVER, None, "lost: "),
        (acks_that_wait_for_no_replica, FAILOVER, Decks, "the shelf has"),
        (acks_that_wait_for_no_replica, FAILOVER, Course, "was acknowledged"),
        (no_receipts, "Drop a socket in place of its ack", None, "applied twice"),
        (votes_that_are_acknowledged_and_dropped, "Slow the store", Audience, "the poll"),
        (an_erasure_that_rewrites_nothing, "Slow the store", Erasing, "erased, but still in"),
        (a_node_that_greets_from_a_stale_copy, "Drop sockets", None, "was set back"),
        (the_first_seats_hand_for_everyone, "Drop sockets", Hall, "one hand was shown"),
    ],
)
def test_a_planted_bug_is_caught(monkeypatch, bug, fault, play, finding):
    """Not every seed's faults meet the bug, and which do changes with the product."""
    bug(monkeypatch.setattr)
    monkeypatch.setattr(party, "PATIENCE_S", 2)
    storms = 4 if fault == FAILOVER or not play else 1
    runs = (
        simulate(seed, storms, [fault], [play] if play else [], tables=int(not play)) for seed in range(10)
    )
    assert any(finding in line for report in runs for line in report.findings.broken)
