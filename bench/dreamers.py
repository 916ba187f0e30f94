"""A table of Reverie, whose players remember the dream from the events that everyone is sent."""

import asyncio
import time
from collections.abc import Sequence
from itertools import count
from random import Random
from typing import Any

from msgspec import Raw, Struct
from msgspec.msgpack import Decoder, decode, encode

from bench.failure import Failure
from bench.table import SEATS, Shape, Spectator, Table
from bench.wire import Socket, post
from tests.harness.memory import Memory

ROUND_CARDS = 2 * SEATS
"""A round goes twice round the table, and the next teller slips."""
OPTIONS = {"mode": "coop", "telling": "tapped", "listen_seconds": 0}
SUBPROTOCOL = "reverie.v1.msgpack"


class _Card(Struct):
    id: str


class _You(Struct):
    at: str | None = None
    hand: list[_Card] = []
    legal: list[dict[str, Any]] = []


class _Message(Struct):
    """What is not named here is skipped, and what is `Raw` is decoded only when needed."""

    t: str
    log: str = ""
    seq: int = 0
    events: Raw = Raw()
    you: Raw = Raw()


_read, _read_you = Decoder(_Message).decode, Decoder(_You).decode


class _Seat(Socket):
    def __init__(self, table: "Dreamers", hello: dict[str, str]) -> None:
        super().__init__()
        self._table, self._hello = table, hello
        self.seq, self.you = 0, _You()
        self.size, self.own = 0, False
        """Of its last update."""

    def opened(self) -> None:
        self.send(encode({"t": "hello", **self._hello}))

    def heard(self, message: bytes) -> None:
        table, read = self._table, _read(message)
        traffic = table.record.seats
        traffic.frames += 1
        traffic.size += len(message)
        if read.t == "update":
            table.last_update_s = time.perf_counter()
            self.seq, self.size, self.own = read.seq, len(message), bool(read.you)
            if read.you:
                self.you = _read_you(read.you)
            if read.events and self is table.seats[0]:
                table.remember(decode(read.events))
        elif read.t == "ack":
            table.ack, table.log = (read.seq, len(message)), read.log
        elif read.t == "welcome":
            self._hello = {"token": decode(message)["token"]}
        elif read.t == "error":
            table.fail(f"the server refused: {decode(message)['message']}")
        table.changed()

    def failed(self, why: str) -> None:
        self._table.fail(why)


class _Spectator(Spectator):
    def opened(self) -> None:
        self.send(encode({"t": "hello", "role": "audience"}))

    def greeted(self, message: bytes) -> None:
        if _read(message).t == "error":
            self.failed(f"the server refused a spectator: {decode(message)['message']}")


class Dreamers(Table):
    def __init__(self, ports: Sequence[int], seed: int, round_cards: int = ROUND_CARDS) -> None:
        """The seats take turns in which of the `ports` they connect to."""
        super().__init__()
        self.ports, self.code, self.log = ports, "", ""
        self.seats: list[_Seat] = []
        self.ack: tuple[int, int] | None = None
        self.cards = 0
        """How many have been added in this round."""
        self.scores: list[int] = []
        self._round_cards, self._playing, self._slipped = round_cards, False, False
        self._memory, self._dice, self._ids = Memory(), Random(seed), count()

    @property
    def seq(self) -> int:
        return self.seats[0].seq

    @property
    def tells_next(self) -> bool:
        return self._playing and self._turn()[1][0]["type"] == "tell"

    async def open(self) -> None:
        room = await post(self.ports[0], "/api/rooms", {"game": "sweet-dreams", "options": OPTIONS})
        self.code = room["code"]
        await self._join({"token": room["host_token"]})
        await self._act(0, {"type": "sit", "name": "Player 1"})

    async def fill(self) -> None:
        while len(self.seats) < SEATS:
            await self._join({"name": f"Player {len(self.seats) + 1}"})
        await self.until(self._in_step)

    async def come_back(self, port: int) -> None:
        """After `close`: every seat connects at once, with its token."""
        self.ports = [port]
        for seat in self.seats:
            seat.seq = 0
        await asyncio.gather(*(seat.connect(port, f"/ws/{self.code}", SUBPROTOCOL) for seat in self.seats))
        await self.until(self._in_step)

    async def watch(self) -> None:
        spectator = _Spectator(self, greetings=2)
        await spectator.connect(self.ports[0], f"/ws/{self.code}", SUBPROTOCOL)
        await spectator.welcomed

    def remember(self, events: list[dict[str, Any]]) -> None:
        self._memory.hear({"events": events})
        for event in events:
            if event["type"] == "round_started":
                self.cards, self._playing = 0, True
            elif event["type"] == "card_added":
                self.cards += 1
            elif event["type"] == "round_ended":
                self._playing = False
                self.scores.append(event["score"])
                if not self._slipped:
                    self.fail(f"a round ended at card {self.cards}, though every telling was right")

    async def _move(self) -> Shape:
        if not self._playing:
            return await self._act(0, {"type": "start"})
        mover, legal = self._turn()
        if legal[0]["type"] == "place":
            return await self._act(mover, self._dice.choice(legal))
        terms = self._memory.telling()
        self._slipped = self.cards >= self._round_cards
        if self._slipped:
            terms.pop()
        card = self._dice.choice(self.seats[mover].you.hand).id
        return await self._act(mover, {"type": "tell", "cards": [card], "terms": terms})

    def _turn(self) -> tuple[int, list[dict[str, Any]]]:
        for number, seat in enumerate(self.seats):
            if seat.you.legal and (legal := [a for a in seat.you.legal if a["type"] in ("tell", "place")]):
                return number, legal
        raise Failure("a round is under way, and no seat may tell or place")

    async def _act(self, mover: int, action: dict[str, Any]) -> Shape:
        seats, self.ack = self.seats, None
        at = {"at": seats[mover].you.at} if action["type"] in ("tell", "place") else {}
        request = encode({"t": "act", "id": f"move-{next(self._ids)}", **at, "action": action})
        seats[mover].send(request)
        await self.until(lambda: (ack := self.ack) and all(seat.seq >= ack[0] for seat in seats))
        assert self.ack is not None
        shared = next((seat.size for seat in seats if not seat.own), 0)
        own = [(number, seat.size) for number, seat in enumerate(seats) if seat.own]
        return Shape(mover, len(request), self.ack[1], shared, own)

    async def _join(self, hello: dict[str, str]) -> None:
        seat, port = _Seat(self, hello), self.ports[len(self.seats) % len(self.ports)]
        self.seats.append(seat)
        self.sockets.append(seat)
        await seat.connect(port, f"/ws/{self.code}", SUBPROTOCOL)
        await self.until(lambda: seat.seq)

    def _in_step(self) -> bool:
        seq = self.seq
        return seq > 0 and all(seat.seq == seq for seat in self.seats)
