"""What the routes and sessions of one server process share."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from msgspec import Struct

from reverie.pictures.darkroom import Darkroom
from reverie.rooms.directory import Directory
from reverie.store.interface import Store
from reverie.web.fanout import Fanouts
from reverie.web.links import Links
from reverie.web.metrics import Metrics
from reverie.web.pages import Pages


@dataclass
class Node:
    store: Store
    rooms: Directory
    catalogue: Callable[[str], Awaitable[Struct | None]]
    """A deck's pictures and labels, by its hash."""
    links: Links
    pages: Pages
    metrics: Metrics
    fanouts: Fanouts = field(default_factory=Fanouts)
    darkroom: Darkroom = field(default_factory=Darkroom)
