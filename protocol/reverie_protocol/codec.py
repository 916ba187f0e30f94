"""The two encodings of the socket, chosen by subprotocol."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import msgpack
import msgspec

MAX_DEPTH = 16
_KEYS, _SCALARS = {str}, {str, int, float, bool, type(None)}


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


def _check_plain(container: dict[Any, Any] | list[Any], depth: int) -> None:
    if depth == 1 and container:
        raise Unreadable(f"a message may be nested {MAX_DEPTH} levels deep at most")
    if isinstance(container, dict) and not _KEYS.issuperset(map(type, container)):
        raise Unreadable("a map's keys must be strings")
    for value in container.values() if isinstance(container, dict) else container:
        if (kind := type(value)) in _SCALARS:
            continue
        if kind is not dict and kind is not list:
            raise Unreadable(f"a message may not hold a value of type {kind.__name__}")
        _check_plain(value, depth - 1)


MSGPACK = Codec("msgpack", True, msgspec.msgpack.encode, lambda data: msgpack.unpackb(data, max_ext_len=0))
JSON = Codec("json", False, msgspec.json.encode, msgspec.json.decode)

BY_SUBPROTOCOL = {codec.subprotocol: codec for codec in (MSGPACK, JSON)}
