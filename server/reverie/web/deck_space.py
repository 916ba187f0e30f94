"""Bounds what saved decks take up. They never expire, since a share link must work next year too."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import msgspec

from reverie.refusal import Refusal
from reverie.store.interface import Blobs
from reverie_protocol.decks import Draft

_USED = "deck-bytes"
_ON_A_SHELF_BYTES = 500


class DeckSpace:
    """Nodes that save at the same moment may miss each other's counts, which a rough bound can bear."""

    def __init__(self, blobs: Blobs, most_bytes: float) -> None:
        self._blobs, self._most_bytes = blobs, most_bytes
        self._counting = asyncio.Lock()

    @asynccontextmanager
    async def taken_by(self, draft: Draft) -> AsyncIterator[None]:
        """Raises `Refusal` if it does not fit. It counts only if the block succeeds."""
        size = len(msgspec.json.encode(draft)) + _ON_A_SHELF_BYTES
        if await self._used_bytes() + size > self._most_bytes:
            raise Refusal(
                "no_space_for_decks",
                "This server has no space left for decks. Whoever runs it can raise REVERIE_MAX_DECK_BYTES.",
            )
        yield
        async with self._counting:
            await self._blobs.put(None, _USED, b"%d" % (await self._used_bytes() + size))

    async def _used_bytes(self) -> int:
        return int(await self._blobs.get(None, _USED) or 0)
