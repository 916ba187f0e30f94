"""Tables that never stop playing, through the Python client."""

import asyncio
from contextlib import suppress
from random import Random

import msgspec

from reverie_client import Client, Refused, create_room
from tests.harness.memory import Memory
from tests.soak.patience import PATIENCE_S, until, waiting_for
from tests.soak.relay import HOST, Relay

_DREAMS = {"game": "sweet-dreams", "deck": "classic", "listen_seconds": 0.4, "turn_seconds": 3}
GAMES = (
    _DREAMS | {"mode": "coop"},
    {"game": "sky-of-memories", "turn_seconds": 4},
    _DREAMS | {"mode": "elimination", "telling": "spoken"},
    _DREAMS | {"mode": "classic"},
    {"game": "sky-of-memories"},
    _DREAMS | {"mode": "coop", "listen_seconds": 0, "turn_seconds": 0},
)
NAMES = ("Ada", "Bo", "Cy")
RASH = ("give_up", "challenge", "rule")


class Device:
    """A client behind a relay of its own, which like a load balancer picks any node that is up."""

    def __init__(self, nodes, dice):
        self._dice = dice
        self.relay = Relay(lambda: [node.port for node in dice.sample(nodes, len(nodes))])
        self._memory = Memory()
        self.heard = []
        """Packed, or the collector's passes over them would pause the relays."""
        self.acks = []
        self.welcomes = self.turned_away = 0

    async def connect(self, stack, code, **hello):
        await stack.enter_async_context(self.relay)
        url, encoding = f"http://{HOST}:{self.relay.port}", self._dice.choice(["json", "msgpack"])
        client = Client(
            url, code, encoding=encoding, reconnect_seconds=PATIENCE_S, on_message=self._hear, **hello
        )
        self.client = await stack.enter_async_context(client)
        return self

    def history(self, count):
        return [msgspec.msgpack.decode(message) for message in self.heard[:count]]

    def is_on(self, node):
        return any(pipe.port == node.port for pipe in self.relay.pipes)

    def sees(self, name):
        return any(player["name"] == name for player in self.client.room["players"])

    def _hear(self, message):
        self.heard.append(msgspec.msgpack.encode(message))
        self.welcomes += message["t"] == "welcome"
        self.turned_away += message.get("code") == "unavailable"
        if message["t"] == "ack":
            self.acks.append(message["id"])
        elif message["t"] == "update":
            self.log = message["log"]
            try:
                self._memory.hear(message)
            except IndexError:  # It missed a card, and will slip.
                self._memory = Memory()

    async def insist(self, action):
        """Sends a control until the game stands still for long enough to take it."""
        while True:
            try:
                return await self.client.act(action)
            except Refused as refusal:
                if refusal.code != "stale":
                    raise
            await asyncio.sleep(0.02)

    async def play(self):
        client = self.client
        while True:
            await client.until(lambda: client.you["legal"])
            dawdles = self._dice.random() < 0.02  # So that turn clocks run out too.
            await asyncio.sleep(4 if dawdles else self._dice.uniform(0.1, 0.7))
            if client.you["legal"]:
                with suppress(Refused):
                    await client.act(self._choose(client.you))

    def _choose(self, you):
        calm = [action for action in you["legal"] if action["type"] not in RASH]
        action = self._dice.choice(calm if calm and self._dice.random() < 0.8 else you["legal"])
        if action["type"] != "tell":
            return action
        cards = [card["id"] for card in you["hand"][: you["adds"][0]]]
        return {**action, "cards": cards, "terms": self._memory.telling() if self._memory.row else []}


class Table:
    """A host, three players, a bot and a screen."""

    def __init__(self):
        self.lost_branches = []
        self._renamings = 0

    async def open(self, stack, nodes, dice, options):
        async def device(**hello):
            return await Device(nodes, Random(dice.random())).connect(stack, room.code, **hello)

        async with waiting_for("a table to fill"):
            room = await create_room(dice.choice(nodes).url, grace_seconds=2, **options)
            self.host = await device(token=room.host_token)
            self.players = [await device(name=name) for name in NAMES]
            self.screen = await device(role="screen")
            await self.host.insist({"type": "add_bot"})
        self.participants = [self.host, *self.players]
        self.devices = [*self.participants, self.screen]
        self.log = self.host.log
        return self

    @property
    def heard(self):
        return [len(device.heard) for device in self.devices]

    @property
    def turned_away(self):
        return sum(device.turned_away for device in self.participants)

    async def agree(self, player, witnesses=None):
        """`player` takes a new name. Returns once that is acknowledged, and everyone has been shown it."""
        self._renamings += 1
        name = f"Dee {self._renamings}"
        async with waiting_for(f"a move in {self.log} to be acknowledged"):
            await player.insist({"type": "profile", "name": name})
        await until(
            f"everyone in {self.log} to see a move",
            lambda: all(device.sees(name) for device in witnesses or self.participants),
        )

    async def come_to_rest(self):
        """Stops the clock and the bot, once the players have stopped."""
        host = self.host.client
        async with waiting_for(f"{self.log} to pause"):
            while True:
                await self.agree(self.players[0])
                if "pause" not in host.you["controls"]:
                    break
                with suppress(Refused):
                    await host.act({"type": "pause"})
        await until(
            f"everyone in {self.log} to be present",
            lambda: host.room["host_present"] and all(player["present"] for player in host.room["players"]),
        )
