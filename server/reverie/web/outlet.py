"""The way out to one client, as sessions and the fan-out see it."""

import struct
from functools import cached_property
from typing import Protocol

from reverie.store.interface import Head
from reverie_protocol.codec import Codec
from reverie_protocol.messages import Outbound


class Frame:
    """One message, encoded once however many clients get it."""

    def __init__(self, codec: Codec, message: Outbound, head: Head | None = None) -> None:
        self.message = message
        self.head = head
        """For an update: the last entry that it tells of."""
        self.payload = codec.encode(message)
        self._binary = codec.binary

    @cached_property
    def on_the_wire(self) -> bytes:
        """As a final, unmasked WebSocket frame (RFC 6455, section 5.2)."""
        first, size = 0x82 if self._binary else 0x81, len(self.payload)
        if size < 126:
            return struct.pack("!BB", first, size) + self.payload
        if size < 65536:
            return struct.pack("!BBH", first, 126, size) + self.payload
        return struct.pack("!BBQ", first, 127, size) + self.payload


class Outlet(Protocol):
    """Neither call waits or raises, so no client can hold up another."""

    def write(self, frame: Frame) -> None: ...

    def hang_up(self, code: int) -> None: ...
