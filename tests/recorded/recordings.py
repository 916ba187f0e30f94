"""Logs as past versions stored them, a folder for each format. A recording is never made again.

`NAME.log.gz` is the msgpack array of a log's `[id, data]`, and `NAME.json` what it shows at its end.
"""

import gzip
from pathlib import Path

import msgspec

from reverie.rooms import views
from reverie.store.interface import Record
from tests.harness.tabletop import MACHINE, plain

HERE = Path(__file__).parent
SQLITE_CODE, SQLITE_TOKENS = "BCDFGH", ("Ada's token", "Bo's token")


def recordings(pattern="format-*"):
    return sorted(HERE.glob(f"{pattern}/*.log.gz"))


def ending_of(recording):
    return recording.with_name(recording.name.replace(".log.gz", ".json"))


def pack(path, data):
    path.write_bytes(gzip.compress(data, mtime=0))


def unpack(path):
    return gzip.decompress(path.read_bytes())


def chained(entries):
    previous = ["", *(entry_id for entry_id, _ in entries)]
    return [Record(at + 1, entry_id, previous[at], data) for at, (entry_id, data) in enumerate(entries)]


def records_of(recording):
    return chained(msgspec.msgpack.decode(unpack(recording)))


def event_types_in(records):
    return {type(event) for each in records for event in MACHINE.entries.decode(each.id, each.data).events}


async def fill(store, log, records, folder):
    """Stores the log, and the decks of its `folder`."""
    for deck in folder.glob("deck-*.json.gz"):
        await store.blobs.put(None, deck.name.split(".")[0].replace("-", ":"), unpack(deck))
    for record in records:
        assert await store.logs.append(log, record)


def shown(games, room):
    you = {who: views.you(games, room, who) for who in room.participants}
    seen = {"room": views.room_view(games, room), "view": views.game_view(games, room), "you": you}
    return plain({"open": room.is_open, "code": room.code, **seen})
