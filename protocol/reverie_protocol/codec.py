"""The two encodings of the socket, chosen by subprotocol."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import msgpack
import msgspec

MAX_DEPTH = 16


class Unreadable(ValueError):
    """A frame that is not one map of plain values."""


@dataclass(frozen=True, eq=False)
class Codec:
    name: str
    binary: bool
    encode: Callable[[Any], bytes]
    """Encodes structs and plain values. A `msgspec.Raw` inside them is spliced in as it is."""
    _parse: Callable[[bytes], Any]

    @property
    def subprotocol(self) -> str:
        return f"reverie.v1.{self.name}"

    def decode(self, frame: bytes | str) -> dict[str, Any]:
        """One map, holding only what both encodings can say. Raises `Unreadable`."""
        if self.binary and isinstance(frame, str):
            raise Unreadable(f"{self.subprotocol} takes binary frames, and this one is text")
        try:
            message = self._parse(frame.encode() if isinstance(frame, str) else frame)
        except (ValueError, RecursionError) as error:
            cause = str(error) or type(error).__name__
            raise Unreadable(f"this is not valid {self.name}: {cause}") from None
        if not isinstance(message, dict):
            raise Unreadable("a message must be one map")
        _check_plain(message, MAX_DEPTH)
        return message


def _check_plain(value: Any, depth: int) -> None:
    if depth == 0:
        raise Unreadable(f"a message may be nested {MAX_DEPTH} levels deep at most")
    if isinstance(value, dict):
        if not all(isinstance(key, str) for key in value):
            raise Unreadable("a map's keys must be strings")
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            _check_plain(item, depth - 1)
    elif value is not None and not isinstance(value, str | int | float):
        raise Unreadable(f"a message may not hold a value of type {type(value).__name__}")


MSGPACK = Codec("msgpack", True, msgspec.msgpack.encode, lambda data: msgpack.unpackb(data, max_ext_len=0))
JSON = Codec("json", False, msgspec.json.encode, msgspec.json.decode)

BY_SUBPROTOCOL = {codec.subprotocol: codec for codec in (MSGPACK, JSON)}
