"""The promised part of the protocol, as the one JSON Schema that `reverie schema` prints."""

import json
import re
from typing import Any

from reverie_protocol.descriptions import describe_fields
from reverie_protocol.schema import GAMES, PARTS, schema

Schema = dict[str, Any]

FOR_OUR_PAGES = {
    "room.Welcome": ["build", "restored_ms"],
    "sweet-dreams.View": ["menu", "modes"],
}
"""Fields that travel, and are not promised."""

_REFERENCE = re.compile(r'"#/\$defs/([^"]+)"')


def published() -> Schema:
    """Its root accepts any frame. Each body of a promised route has a name under `$defs`."""
    known = {name: definition for part in PARTS for name, definition in _definitions(part).items()}
    for definition in known.values():
        describe_fields(definition)
    for name, fields in FOR_OUR_PAGES.items():
        for field in fields:
            del known[name]["properties"][field]
            known[name]["required"].remove(field)
    _fill_in_open_fields(known)
    roots = sent() | received()
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "The Reverie protocol, version 1",
        **_one_of("ToServer", "FromServer"),
        "$defs": roots | _reached(roots, known),
    }


def sent() -> dict[str, Schema]:
    """What a program sends, by its promised name."""
    return {
        "ToServer": _named("room.Inbound"),
        "NewRoom": _named("room.NewRoom"),
        "NewHall": _named("room.NewHall"),
        "NewCourse": _named("course.NewCourse"),
        "NewHomework": _named("course.NewHomework"),
        "Poll": _named("room.Poll"),
        "ChatPost": _named("audience.ChatPost"),
        "SaveDeck": _named("decks.Save"),
        **{f"Options.{game}": _named(f"{game}.Options") for game in GAMES},
    }


def received() -> dict[str, Schema]:
    """What a program is sent, by its promised name."""
    return {
        "FromServer": _named("room.Outbound"),
        "RoomCreated": _named("room.RoomCreated"),
        "CourseCreated": _named("course.CourseCreated"),
        "Homework": _named("course.Homework"),
        "PollReply": _named("room.PollReply"),
        "Picture": _named("room.Picture"),
        "Results": _named("hall.Results"),
        "ChatPosted": _named("audience.ChatPosted"),
        "Shelf": _named("decks.Shelf"),
        "Problem": _named("room.Problem"),
    }


def _definitions(part: str) -> dict[str, Schema]:
    """Under names that begin with the part's, since both games have a `View`."""
    text = _REFERENCE.sub(rf'"#/$defs/{part}.\1"', json.dumps(schema(part)["$defs"]))
    return {f"{part}.{name}": definition for name, definition in json.loads(text).items()}


def _fill_in_open_fields(known: dict[str, Schema]) -> None:
    """A room's own types know no game, hall or audience, and say `Any` where those go."""

    def of_each_game(name: str) -> list[str]:
        return [f"{game}.{name}" for game in GAMES if f"{game}.{name}" in known]

    known["room.Act"]["properties"]["action"] = _one_of(
        "room.RoomAction", "hall.HallAction", "audience.AudienceAction", *of_each_game("GameAction")
    )
    known["room.PollReply"]["properties"]["messages"] |= _list_of(_named("FromServer"))
    parts = {
        "events": _list_of(_one_of("room.RoomNews", *of_each_game("GameNews"))),
        "view": _one_of(*of_each_game("View")),
        "you": _named("room.You"),
        "hall": _named("hall.Board"),
        "audience": _named("audience.AudienceView"),
        "quiz": _named("audience.Quiz"),
    }
    for part, schema_of_part in parts.items():
        known["room.Update"]["properties"][part] |= schema_of_part
    you = known["room.You"]["properties"]
    for seat_view in of_each_game("SeatView"):
        you |= known[seat_view]["properties"]
    you |= {"fan": _named("audience.Fan"), "chat_names": _list_of(_named("audience.ChatName"))}
    you["offers"] = _list_of(_named("audience.OfferedLink"))


def _reached(roots: dict[str, Schema], known: dict[str, Schema]) -> dict[str, Schema]:
    reached: dict[str, Schema] = {}
    waiting = list(roots.values())
    while waiting:
        for name in set(_REFERENCE.findall(json.dumps(waiting.pop()))) - reached.keys() - roots.keys():
            reached[name] = known[name]
            waiting.append(known[name])
    return dict(sorted(reached.items()))


def _named(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def _one_of(*names: str) -> Schema:
    return {"anyOf": [_named(name) for name in names]}


def _list_of(item: Schema) -> Schema:
    return {"type": "array", "items": item}
