"""A room with no store and no sockets: the real rules, a clock that is turned by hand, seeded dice."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from random import Random

import msgspec

from reverie.app import room_machine
from reverie.decks.library import Library
from reverie.engine.entries import Entry
from reverie.rooms import commands as cmd
from reverie.rooms import views


class _Blobs(dict):
    async def put(self, owner, name, data):
        self[owner, name] = data

    async def get(self, owner, name):
        return super().get((owner, name))


MACHINE = room_machine(Library(_Blobs()))
GAMES = MACHINE.games


def choose(game="sweet-dreams", **options):
    # On a thread, since a test may have a loop running already.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, GAMES.choose(game, options)).result()


def plain(value):
    """As a client would get it."""
    return msgspec.json.decode(msgspec.json.encode(value))


class Tabletop:
    def __init__(self, players=3, *, game="sweet-dreams", seed=0, start=True, **options):
        self.dice = Random(seed)
        self.now_ms = 1_800_000_000_000
        self.state = MACHINE.initial
        self.log = []
        self.news = []
        self.submit(cmd.Create("BCDFGH", "JKMNPQ", "host-hash", choose(game, **options)))
        self.host = self.state.host
        self.arrive(self.host)
        self.players = [self.join(f"Player {number}") for number in range(players)]
        if start:
            self.act(self.host, "start")

    def submit(self, command):
        """Gives the events that viewers are told."""
        events = MACHINE.decide(self.state, command, self.now_ms, self.dice)
        if not events:
            return []
        entry = Entry(f"entry-{len(self.log) + 1}", self.now_ms, None, events)
        news = plain(views.news(GAMES, self.state, entry))
        self.state = MACHINE.evolve(self.state, entry)
        self.log.append(entry)
        self.news += news
        return news

    def join(self, name, avatar=None):
        token_hash = f"hash-{len(self.log)}"
        self.submit(cmd.Join(token_hash, name, avatar))
        return self.state.holder_of(token_hash)

    def act(self, who, type, *, at=None, seat=None, **fields):
        return self.submit(cmd.Request(who, {"type": type, **fields}, at, seat))

    def configure(self, game=None, **options):
        current = self.state.choice
        kept = current.options if game in (None, current.game) else {}
        choice = choose(game or current.game, **kept | options)
        return self.submit(cmd.Request(self.host, {"type": "configure"}, choice=choice))

    def arrive(self, *who):
        return self.submit(cmd.Attend(arrived=who))

    def depart(self, *who):
        return self.submit(cmd.Attend(departed=who))

    @property
    def deadline_ms(self):
        return MACHINE.deadline_ms(self.state)

    def wait(self, seconds):
        """Lets time pass, and every deadline within it come."""
        until_ms, news = self.now_ms + round(seconds * 1000), []
        while self.deadline_ms is not None and self.deadline_ms <= until_ms:
            news += self.wait_for_deadline()
        self.now_ms = until_ms
        return news

    def wait_for_deadline(self):
        self.now_ms, entries = max(self.now_ms, self.deadline_ms), len(self.log)
        news = self.submit(cmd.Tick())
        assert len(self.log) > entries, "a deadline came and nothing happened"
        return news

    @property
    def room(self):
        return plain(views.room_view(GAMES, self.state))

    @property
    def view(self):
        return plain(views.game_view(GAMES, self.state))

    def you(self, who):
        """With whatever the last entry told them alone."""
        return plain(views.you(GAMES, self.state, who, self.log[-1].events))

    def legal(self, who):
        return [action["type"] for action in self.you(who)["legal"]]

    def at(self, seat):
        return self.state.table[seat]

    def events(self, kind):
        return [event for event in self.news if event["type"] == kind]
