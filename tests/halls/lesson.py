"""A teacher and a class on real sockets."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager

import httpx

from reverie_client import create_hall
from tests.harness.memory import Memory
from tests.harness.party import Party, until


class Lesson(Party):
    async def join(self, name, node=0):
        memory = Memory()
        pupil = await self.connect(node, name=name, on_message=memory.hear)
        pupil.memory = memory
        self.players.append(pupil)
        return pupil

    async def start(self):
        await self.host.act({"type": "start"})
        for pupil in self.players:
            await until(pupil, lambda pupil=pupil: pupil.room["table"] and pupil.room["stage"] == "playing")

    def at_table(self, number):
        return [pupil for pupil in self.players if pupil.you["table"] == number]

    @property
    def sizes(self):
        return [len(self.at_table(n)) for n in sorted({pupil.you["table"] for pupil in self.players})]

    async def play_turn(self, number, *, slip=False):
        """Gives the teller."""
        pupils = self.at_table(number)
        await self.settle(clients=pupils)
        teller = next(pupil for pupil in pupils if pupil.you["seat"] == pupil.view["turn"])
        if teller.view["phase"] == "eating":
            await teller.act(teller.you["legal"][0])
        terms = [] if slip else teller.memory.telling()
        seq = await teller.act({"type": "tell", "cards": [teller.you["hand"][0]["id"]], "terms": terms})
        await self.settle(seq, pupils)
        return teller

    async def get(self, path, token=None, node=0):
        headers = {"Authorization": f"Bearer {token or self.created.host_token}"}
        async with httpx.AsyncClient(verify=False) as http:
            return await http.get(
                f"{self.urls[node % len(self.urls)]}/api/halls/{self.code}/{path}", headers=headers
            )


@asynccontextmanager
async def lesson(*urls, pupils=5, table_size=3, start=True, game="sweet-dreams", **options):
    hall = await create_hall(urls[0], game, table_size=table_size, **{"listen_seconds": 0} | options)
    async with AsyncExitStack() as stack:
        group = Lesson(urls, hall, stack)
        group.host = await group.connect(token=hall.host_token)
        await asyncio.gather(*(group.join(f"Pupil {number}", number) for number in range(pupils)))
        if start:
            await group.start()
        yield group
