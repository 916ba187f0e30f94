"""The library's memory, and the shelves."""

import pytest

from reverie.decks import library, shelves
from reverie.decks.library import Library, encoded
from reverie.decks.own import OwnDeck
from reverie.decks.shelves import Shelves
from reverie.engine.entries import UnreadableLog
from reverie.store.interface import Record
from reverie.store.memory import MemoryBlobs
from reverie.store.sqlite import open_sqlite
from reverie_protocol.decks import Draft, DraftCard, ShelvedDeck
from reverie_protocol.sweet_dreams.options import Options
from tests.harness.refusals import refused

KEY = "k" * 22


def test_a_decks_hash_is_promised():
    draft = Draft((DraftCard(" chat", "character", row=7, id="x", picture="y"),), "Week 1", "fr-CA")
    assert encoded(OwnDeck.of(draft))[1] == (
        b'{"cards":[{"id":"chat","label":"chat","kind":"character"}],'
        b'"title":"Week 1","language":"fr","words":{},"format":2}'
    )


async def test_decks_leave_memory_unless_a_room_has_them_or_is_about_to(monkeypatch):
    monkeypatch.setattr(library, "KEPT_DECKS", 1)
    monkeypatch.setattr(library, "monotonic", lambda: now_s)
    now_s, hashes = 0, []
    kept = Library(MemoryBlobs(), in_use=lambda: hashes[:1])
    for label in "abcd":
        now_s += 1000 if label == "c" else 1
        deck_hash, data = encoded(OwnDeck.of(Draft((DraftCard(label),))))
        await kept.keep(deck_hash, data)
        hashes.append(await kept.stock(Options(deck=deck_hash)))
    assert [list(kept.deck(hashes[nth], "en").cards) for nth in (0, 2, 3)] == [["a"], ["c"], ["d"]]
    with pytest.raises(KeyError):
        kept.deck(hashes[1], "en")
    await kept.fetch(hashes[1], Options())
    assert list(kept.deck(hashes[1], "en").cards) == ["b"]


async def test_a_shelf_outlasts_its_summaries_and_has_a_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(shelves, "_WHOLE_EVERY", 3)
    monkeypatch.setattr(shelves, "MAX_SHELF_DECKS", 4)
    store = await open_sqlite(tmp_path)
    try:
        kept = Shelves(store.logs)
        for add, remove in ("a-", "b-", "ca", "d-", "-c", "e-", "f-", "ge"):
            await kept.change(KEY, ShelvedDeck(add, "", None, 1, 0, 0) if add != "-" else None, remove)
        with refused("shelf_full"):
            await kept.change(KEY, ShelvedDeck("h", "", None, 1, 0, 0))
        assert [each.deck for each in (await kept.read(KEY)).decks] == list("gfdb")
        assert await store.names.logs() == []
    finally:
        await store.close()
    assert not any(KEY.encode() in file.read_bytes() for file in tmp_path.iterdir())


async def test_a_deck_or_a_shelf_of_a_newer_format_is_refused_and_not_misread(tmp_path):
    store = await open_sqlite(tmp_path)
    try:
        await store.blobs.put(None, f"deck:{'0' * 32}", b'{"cards":[],"languages":{},"format":3}')
        await store.logs.append(
            shelves._log_of(KEY), Record(1, "a", "", b'{"added":[],"removed":[],"format":2}')
        )
        with pytest.raises(UnreadableLog, match="format 3"):
            await Library(store.blobs).document("0" * 32)
        with pytest.raises(UnreadableLog, match="format 2"):
            await Shelves(store.logs).read(KEY)
    finally:
        await store.close()
