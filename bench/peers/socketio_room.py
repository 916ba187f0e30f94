"""A room with no rules and no state. A move names the sizes of the messages that it is to cause."""

import gc
import sys
from collections import defaultdict
from typing import Any

import socketio
import uvicorn

FILLER = "x" * 65536

server = socketio.AsyncServer(async_mode="asgi", transports=["websocket"], async_handlers=False)
seats: dict[str, list[str]] = defaultdict(list)
rooms: dict[str, str] = {}


@server.event
async def connect(sid: str, _environ: object, auth: dict[str, str]) -> None:
    rooms[sid] = auth["room"]
    seats[auth["room"]].append(sid)
    await server.enter_room(sid, auth["room"])


@server.event
async def move(sid: str, sizes: list[Any]) -> str:
    """What it returns is the acknowledgement."""
    (ack, shared, own, _), room = sizes, rooms[sid]
    for seat, size in own:
        await server.emit("update", FILLER[:size], to=seats[room][seat])
    if shared:
        await server.emit("update", FILLER[:shared], to=room, skip_sid=[seats[room][seat] for seat, _ in own])
    return FILLER[:ack]


if __name__ == "__main__":
    gc.freeze()  # Reverie tunes its collector too.
    gc.set_threshold(10_000, 2, 2)
    uvicorn.run(
        socketio.ASGIApp(server),
        host="127.0.0.1",
        port=int(sys.argv[1]),
        loop="uvloop",
        ws="websockets-sansio",
        ws_per_message_deflate=False,
        ws_ping_interval=None,  # Engine.IO has pings of its own.
        backlog=4096,
        log_level="warning",
    )
