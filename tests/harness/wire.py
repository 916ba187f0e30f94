"""A bare socket, for saying what the client library never would."""

import asyncio
import json
from contextlib import asynccontextmanager

import msgpack
from websockets.asyncio.client import connect

from tests.harness.party import PATIENCE_S


class Wire:
    def __init__(self, socket):
        self.socket = socket

    async def send(self, **message):
        packed = self.socket.subprotocol == "reverie.v1.msgpack"
        await self.socket.send(msgpack.packb(message) if packed else json.dumps(message))

    async def receive(self, *kinds):
        """The next message, or the next of these kinds."""
        async with asyncio.timeout(PATIENCE_S):
            while True:
                frame = await self.socket.recv()
                message = json.loads(frame) if isinstance(frame, str) else msgpack.unpackb(frame)
                if not kinds or message["t"] in kinds:
                    return message

    async def ask(self, **message):
        await self.send(**message)
        return await self.receive("welcome", "ack", "error", "pong")


@asynccontextmanager
async def wire(url, code, encoding="json", **keywords):
    uri = f"{url.replace('http', 'ws')}/ws/{code}"
    async with connect(uri, subprotocols=[f"reverie.v1.{encoding}"], max_queue=None, **keywords) as socket:
        yield Wire(socket)
