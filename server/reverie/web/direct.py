"""A WebSocket that can be written to without awaiting.

Awaiting each send lets one stalled reader stop a room, and a queue and a task for each socket cost
nearly twice the CPU. This leans on undocumented names in uvicorn, so its version is pinned and
`tests/web/test_direct.py` checks them.
"""

from contextlib import suppress

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.exceptions import InvalidState

from reverie.web.outlet import Frame

EXTENSION = "reverie.outlet"
_CLOSE_TIMEOUT_S = 2.0


class DirectProtocol(WebSocketsSansIOProtocol):
    """Puts itself, as an `Outlet`, into the scope's extensions."""

    max_backlog_bytes: float

    async def run_asgi(self) -> None:
        self.scope["extensions"][EXTENSION] = {"outlet": self}
        await super().run_asgi()

    @property
    def _open(self) -> bool:
        # uvloop raises on a write to a closed transport.
        return not (self.close_sent or self.transport.is_closing())

    def write(self, frame: Frame) -> None:
        if self._open:
            self.transport.write(frame.on_the_wire)
            if self.transport.get_write_buffer_size() > self.max_backlog_bytes:
                self.transport.abort()

    def hang_up(self, code: int) -> None:
        if not self._open:
            return
        with suppress(InvalidState):
            self.conn.send_close(code)
            self.transport.write(b"".join(self.conn.data_to_send()))
        self.close_sent = True
        self.queue.put_nowait({"type": "websocket.disconnect", "code": code})
        # `close()` would wait for ever on a peer that has stopped reading.
        self.close_timer = self.loop.call_later(_CLOSE_TIMEOUT_S, self.transport.abort)

    def keepalive_timeout(self) -> None:
        self.transport.abort()
