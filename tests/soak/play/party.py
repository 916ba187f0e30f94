"""The people of one round of a play: what they do, what they are told, and what each must never learn."""

import asyncio
import secrets
from collections import Counter, defaultdict
from contextlib import AsyncExitStack, asynccontextmanager
from typing import NamedTuple

from reverie_client import Refused
from tests.soak.patience import PATIENCE_S, Gate, waiting_for

_TOO_LATE = ("stale", "not_now", "poll_closed")
_OUTSIDE_LOGS = ("vote", "erase_chatter")
UNHURRIED = {"grace_seconds": 600, "listen_seconds": 0, "deck": "classic"}
"""Options under which a game moves only when its people do, so that their acks account for all of it."""


def unheard_of():
    """A word that is nowhere else, and so can be searched for."""
    return "Z" + "".join(secrets.choice("bcdfghjmnpqrtvw") for _ in range(13))


class Answer(NamedTuple):
    asker: str
    text: str


class Party:
    """Close it once its round is over. It can then be entered again, to check the round again."""

    def __init__(self, network, dice, *, gate=None, pace_s=0, foreseen=()):
        """`pace_s` is how long its people take over a step. They take none while `gate` is shut.

        A difference with any of the words in `foreseen` is a planted one, and is not waited out.
        """
        self.dice, self.pace_s = dice, pace_s
        self._network, self._gate, self._foreseen = network, gate or Gate(), foreseen
        self.steps = 0
        self.acks_only = False
        """Set by a play whose updates cannot be held against one log, even if it is cut short."""
        self.counts = Counter()
        """What has been acknowledged, other than moves."""
        self.devices = {}
        """Who holds each."""
        self.unseen_logs = set()
        """Those that may be written, and so cut short by a restore, before any device is shown them."""
        self.answers = []
        self.secrets = defaultdict(set)
        """Who may be told each."""
        self.outside_logs = set()
        """The ids of commands that are acknowledged, and rightly enter no log."""
        self.erased = {}
        """Words whose erasure has been acknowledged, and what each was."""

    async def __aenter__(self):
        self._stack = AsyncExitStack()
        return self

    async def __aexit__(self, *_):
        await self._stack.aclose()

    @property
    def logs(self):
        return self.unseen_logs.union(*(device.logs for device in self.devices))

    @asynccontextmanager
    async def step(self, what):
        await asyncio.sleep(self.pace_s * self.dice.uniform(0.3, 1.7))
        async with self._gate.passing(), waiting_for(what):
            yield
        self.steps += 1

    async def ask(self, asker, method, path, token=None, *, statuses=(200,), **body):
        """Gives the answer: its text, unless it is JSON."""
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        async with self.step(f"an answer to {method} {path}"):
            response = await self._network.request(method, path, headers=headers, json=body or None)
        self.answers.append(Answer(asker, response.text))
        assert response.status_code in statuses, f"{method} {path}: {response.status_code} {response.text}"
        return response.json() if "json" in response.headers["content-type"] else response.text

    async def open(self, path, **body):
        """Makes a room or a hall, and gives its codes and its host's device."""
        created = await self.ask("host", "POST", path, **body)
        return created, await self.join("host", created["code"], token=created["host_token"])

    async def join(self, who, code, **hello):
        async with self.step(f"{who} to be let into {code}"):
            device = await self._stack.enter_async_context(self._network.connect(code, **hello))
        self.devices[device] = who
        for secret in filter(None, (device.client.token, device.secret)):
            self.secrets[secret].add(who)
        return device

    async def control(self, device, type, **fields):
        async with self.step(f"{type} to be acknowledged"):
            await device.insist({"type": type, **fields})
        if type in _OUTSIDE_LOGS:
            self.outside_logs.add(device.acks[-1])

    async def move(self, device, choose):
        """Sends what `choose()` gives at the last moment, if anything. Gives it, if it was acknowledged."""
        async with self.step(f"a move in {device.client.log} to be answered"):
            try:
                if action := choose():
                    await device.client.act(action)
                    if action["type"] in _OUTSIDE_LOGS:
                        self.outside_logs.add(device.acks[-1])
                return action
            except Refused as refusal:
                if refusal.code not in _TOO_LATE:
                    raise
        return None

    async def settled(self, differences):
        """Gives `differences()`, once there are none or nodes have had all the time that they could need."""
        clock = asyncio.get_running_loop().time
        give_up_at = clock() + PATIENCE_S
        while (found := differences()) and clock() < give_up_at:
            if any(words in line for line in found for words in self._foreseen):
                break
            await asyncio.sleep(0.05)
        return found
