"""What the web layer may ask about decks, without knowing the game that they belong to."""

from typing import Annotated, Protocol

from msgspec import Meta, Struct

from reverie_protocol.decks import Check, Draft, Excerpt, Players, Preview, Role, Save, Shelf


class Query(Struct, frozen=True):
    """What the address of a deck's route may say."""

    players: Players = 6
    language: str | None = None
    name: Annotated[str, Meta(max_length=500)] = ""
    columns: tuple[Role, ...] = ()
    encoding: Annotated[str, Meta(pattern=r"^[\w-]{1,30}$")] | None = None


class DeckService(Protocol):
    """Each raises `Refusal`. A `deck` is a hash, or the name of a built-in one."""

    async def read(self, data: bytes, query: Query) -> Preview: ...

    async def check(self, check: Check) -> Preview: ...

    async def open(self, deck: str, query: Query) -> Preview: ...

    async def excerpt(self, deck: str, wanted: Excerpt) -> Preview: ...

    async def draft(self, deck: str, language: str | None) -> Draft: ...

    async def shelf(self, key: str) -> Shelf: ...

    async def save(self, key: str, save: Save) -> Shelf: ...

    async def remove(self, key: str, deck: str) -> Shelf: ...
