"""Carries a session over a WebSocket."""

import asyncio

from starlette.websockets import WebSocket

from reverie.refusal import Refusal
from reverie.web.direct import EXTENSION
from reverie.web.node import Node
from reverie.web.problems import foreign_origin, refusal_response
from reverie.web.session import Session
from reverie.web.viewer import Viewer
from reverie_protocol.codec import BY_SUBPROTOCOL, JSON

HELLO_TIMEOUT_S = 30.0


async def serve_socket(node: Node, socket: WebSocket) -> None:
    offered = [name for name in socket.scope["subprotocols"] if name]
    subprotocol = next((name for name in offered if name in BY_SUBPROTOCOL), None)
    if node.links.is_foreign(socket):
        await _deny(socket, foreign_origin())
        return
    if offered and not subprotocol:
        await _deny(socket, Refusal("bad_subprotocol", f"Offer one of: {', '.join(BY_SUBPROTOCOL)}."))
        return
    await socket.accept(subprotocol)

    viewer = Viewer(
        socket.scope["extensions"][EXTENSION]["outlet"], BY_SUBPROTOCOL.get(subprotocol or "", JSON)
    )
    session = Session(node, viewer, socket.path_params["code"], node.links.base_url(socket))
    timeout = asyncio.get_running_loop().call_later(HELLO_TIMEOUT_S, _end_silence, session, viewer)
    node.metrics.sockets.inc()
    try:
        while (message := await socket.receive())["type"] == "websocket.receive":
            await session.receive(message["text"] if "text" in message else message["bytes"])
    finally:
        timeout.cancel()
        node.metrics.sockets.dec()
        await session.close()


async def _deny(socket: WebSocket, refusal: Refusal) -> None:
    await socket.send_denial_response(refusal_response(refusal))


def _end_silence(session: Session, viewer: Viewer) -> None:
    if not session.welcomed:
        viewer.dismiss(Refusal("no_hello", f"No hello came within {HELLO_TIMEOUT_S:.0f} seconds."))
