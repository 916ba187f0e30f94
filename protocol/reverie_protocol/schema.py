"""The protocol as one JSON Schema, from which the TypeScript types are generated.

Run `python -m reverie_protocol.schema` to print it.
"""

import json
from typing import Any

import msgspec

from reverie_protocol import messages, room
from reverie_protocol.sweet_dreams import actions, cards, news, options, views

_ROOM: dict[str, Any] = {
    "Inbound": messages.Inbound,
    "Outbound": messages.Outbound,
    "NewRoom": messages.NewRoom,
    "RoomCreated": messages.RoomCreated,
    "RoomSummary": messages.RoomSummary,
    "Problem": messages.Problem,
    "You": room.You,
    "RoomAction": room.RoomAction,
    "RoomNews": room.RoomNews,
}

_SWEET_DREAMS: dict[str, Any] = {
    "Options": options.Options,
    "GameAction": actions.GameAction,
    "GameNews": news.GameNews,
    "View": views.View,
    "SeatView": views.SeatView,
    "Catalogue": cards.Catalogue,
}

PARTS = {"room": _ROOM, "sweet-dreams": _SWEET_DREAMS}


def schema(part: str) -> dict[str, Any]:
    """The named types of one part, and all that they refer to, under `$defs`."""
    types = PARTS[part]
    roots, definitions = msgspec.json.schema_components(types.values())
    return {"title": part, "$defs": dict(zip(types, roots, strict=True)) | definitions}


if __name__ == "__main__":
    print(json.dumps({part: schema(part) for part in PARTS}, indent=2))
