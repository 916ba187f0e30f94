"""A host and some players on real sockets."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager

from reverie_client import Client, create_room
from tests.harness.memory import Memory

PATIENCE_S = 30


async def until(client, condition):
    async with asyncio.timeout(PATIENCE_S):
        await client.until(condition)


class Party:
    def __init__(self, urls, room, stack):
        self.urls, self.created, self._stack = urls, room, stack
        self.code = room.code
        self.memory = Memory()
        self.players = []
        self.frames = {}
        """Every message that each client has had."""

    async def connect(self, node=0, code=None, on_message=None, **hello):
        frames = []

        def record(message):
            frames.append(message)
            if on_message:
                on_message(message)

        client = Client(self.urls[node % len(self.urls)], code or self.code, on_message=record, **hello)
        self.frames[client] = frames
        return await self._stack.enter_async_context(client)

    def events(self, client, kind):
        return [e for frame in self.frames[client] for e in frame.get("events", ()) if e["type"] == kind]

    async def settle(self, seq=0, clients=None):
        """Waits until everyone has had the latest update."""
        clients = clients or [self.host, *self.players]
        seq = max(seq, *(client.seq for client in clients))
        for client in clients:
            await until(client, lambda client=client: client.seq >= seq)

    async def act(self, client, **action):
        await self.settle(await client.act(action))

    async def start(self):
        await self.settle()
        await self.act(self.host, type="start")

    def at(self, seat):
        return next(player for player in self.players if player.you["seat"] == seat)

    @property
    def teller(self):
        return self.at(self.host.view["turn"])

    async def reach_telling(self):
        if self.host.view["phase"] == "eating":
            await self.act(self.teller, **self.teller.you["legal"][0])

    async def tell(self, terms=None):
        """Plays a whole turn, rightly unless `terms` are given."""
        await self.reach_telling()
        cards = [card["id"] for card in self.teller.you["hand"][:1]]
        await self.act(
            self.teller, type="tell", cards=cards, terms=self.memory.telling() if terms is None else terms
        )


@asynccontextmanager
async def party(*urls, players=3, start=True, **options):
    """Players are spread over the nodes, and over both encodings."""
    room = await create_room(urls[0], **{"listen_seconds": 0} | options)
    async with AsyncExitStack() as stack:
        group = Party(urls, room, stack)
        group.host = await group.connect(token=room.host_token, on_message=group.memory.hear)
        for number in range(players):
            encoding = "json" if number % 3 == 1 else "msgpack"
            group.players.append(await group.connect(number, name=f"Player {number}", encoding=encoding))
        await (group.start() if start else group.settle())
        yield group
