"""Anyone can be erased from a log that a release wrote, and the rest of it shows what it showed."""

from random import Random

import msgspec
import pytest

from reverie.app import room_machine
from reverie.audience.forgetting import forget
from reverie.decks.library import Library
from reverie.engine.fold import Fold
from reverie.halls.machines import machines
from reverie.rooms import events as ev
from reverie.rooms.directory import Directory
from reverie.store.sqlite import open_sqlite
from reverie_protocol.messages import Act
from tests.harness.files import bytes_in
from tests.harness.tabletop import plain
from tests.recorded import recordings as kept

OPEN = [each for each in kept.recordings() if kept.log_of(each) not in ("closed", "hall-lesson.0")]


def stories(book):
    """Without the links, which are their authors' words."""
    pages = [page["story"] for page in plain(book)["pages"]]
    for line in (line for story in pages for line in story.get("lines", ())):
        line |= {"link": None, "link_id": None, "said": None}
    return pages


@pytest.mark.parametrize("recording", OPEN, ids=kept.log_of)
async def test_everyone_is_erased_in_turn(recording, tmp_path):
    store, log, records = await open_sqlite(tmp_path), kept.log_of(recording), kept.records_of(recording)
    machine_of = machines(room_machine(Library(store.blobs)))
    rooms, machine = Directory(machine_of, store, Random(0), None, forget), machine_of(log)
    try:
        await kept.fill(store, log, [], recording.parent)
        for each in {recording, *recording.parent.glob(f"{log}.0.log.gz")}:
            assert await store.logs.append(kept.log_of(each), *kept.records_of(each))
        events = [event for each in records for event in machine.entries.decode(each.id, each.data).events]
        async with rooms.hold(log) as room:
            host, book = room.state.host, stories((await room.history()).book())
            names = [each for each in events if isinstance(each, ev.Named) and each.who != host]
            for who in dict.fromkeys(each.who for each in names):
                await room.act(host, Act(f"erase-{who}", {"type": "erase", "player": who}))
                # The room's deadlines go on appending, so the log is read only as far as this state.
                state, seq = room.state, room.seq
                assert (await Fold.load(machine, store, log, seq)).state == state
            fold = Fold(machine, store, log)
            async for record in fold.unread(seq):
                await fold.replay(record)
            assert fold.state == state
            # A round that was in play may have ended, and so have a page.
            later = stories((await room.history()).book())
            assert all(story in later for story in book[:40])
        on_disk = bytes_in(tmp_path)
        assert names
        assert not [each for each in names if b"name" + msgspec.msgpack.encode(each.name) in on_disk]
        assert b"Front row" not in on_disk
        assert b"and also" not in on_disk
        after = await store.logs.read(log, 1)
        assert [each[:3] for each in after[: len(records)]] == [each[:3] for each in records]
        told = [
            getattr(event, "told", None)
            for r in after
            for event in machine.entries.decode(r.id, r.data).events
        ]
        assert not any(each and each.text for each in told)
    finally:
        await rooms.close()
        await store.close()
