"""Keeps each deck once, under the hash of its contents, so that a replay never reads a file that changed."""

import asyncio
import hashlib
from functools import cache

import msgspec

from reverie.decks.built_in import NAMES, built_in
from reverie.decks.document import DeckDocument
from reverie.engine.entries import UnreadableLog
from reverie.games.sweet_dreams.deck import Deck
from reverie.refusal import bad_option
from reverie.store.interface import Blobs
from reverie_protocol.sweet_dreams.options import Options


@cache
def _encoded(name: str) -> tuple[str, bytes]:
    data = msgspec.json.encode(built_in(name))
    return hashlib.sha256(data).hexdigest()[:32], data


class Library:
    def __init__(self, blobs: Blobs) -> None:
        self._blobs = blobs
        self._documents: dict[str, DeckDocument] = {}
        self._decks: dict[tuple[str, str], Deck] = {}
        self._loading = asyncio.Lock()
        self._loaded: set[tuple[str, str]] = set()

    async def stock(self, options: Options) -> str:
        _check_among("deck", options.deck, NAMES)
        document = built_in(options.deck)
        _check_among("language", options.language, tuple(document.languages))
        deck_hash, data = _encoded(options.deck)
        if await self._blobs.get(None, f"deck:{deck_hash}") is None:
            await self._blobs.put(None, f"deck:{deck_hash}", data)
        self._documents[deck_hash] = document
        await self._load_word_forms(deck_hash, options)
        return deck_hash

    async def fetch(self, material: str, options: Options) -> None:
        if await self._document(material) is None:
            raise UnreadableLog(f"its deck {material} is missing from the store")
        await self._load_word_forms(material, options)

    def deck(self, deck_hash: str, language: str) -> Deck:
        """A deck that was stocked or fetched."""
        if (deck := self._decks.get((deck_hash, language))) is None:
            deck = self._decks[deck_hash, language] = self._documents[deck_hash].deck(language)
        return deck

    async def catalogue(self, deck_hash: str) -> msgspec.Struct | None:
        document = await self._document(deck_hash)
        return document.catalogue() if document else None

    async def _load_word_forms(self, deck_hash: str, options: Options) -> None:
        """Left to the first typed story, this would stop every game on the server for a second."""
        key = deck_hash, options.language
        if options.telling != "typed" or key in self._loaded:
            return
        deck = self.deck(*key)
        async with self._loading:  # Or a class of thirty tables would take every thread of the pool.
            await asyncio.to_thread(lambda: deck.lexicon)
            self._loaded.add(key)

    async def _document(self, deck_hash: str) -> DeckDocument | None:
        if deck_hash not in self._documents and (data := await self._blobs.get(None, f"deck:{deck_hash}")):
            self._documents[deck_hash] = msgspec.json.decode(data, type=DeckDocument)
        return self._documents.get(deck_hash)


def _check_among(option: str, value: str, known: tuple[str, ...]) -> None:
    if value not in known:
        raise bad_option(option, value, f"It is one of: {', '.join(known)}")
