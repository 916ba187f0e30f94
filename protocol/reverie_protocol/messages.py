"""The maps that cross a socket, and the bodies of the HTTP routes."""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from reverie_protocol.action import snake_case
from reverie_protocol.room import Avatar, RoomView

Short = Annotated[str, Meta(min_length=1, max_length=128)]


class Message(Struct, frozen=True, tag_field="t", tag=snake_case):
    pass


class Hello(Message, frozen=True, omit_defaults=True):
    """The first message: with a `token` to return, a `name` to join, or a `role` to watch."""

    name: str | None = None
    secret: Short | None = None
    avatar: Avatar | None = None
    token: Short | None = None
    role: Literal["audience", "screen"] | None = None


class Act(Message, frozen=True, omit_defaults=True):
    id: Short
    action: dict[str, Any]
    at: str | None = None
    seat: int | None = None


class Ping(Message, frozen=True):
    """Asks for a `pong`, since a browser cannot tell a dead socket from a quiet one."""


Inbound = Hello | Act | Ping

Reach = Literal["computer", "network", "anywhere"]


class Link(Struct, frozen=True):
    """How others join by the code that this connection used."""

    code: str
    url: str
    reach: Reach
    """Who can open `url`: this computer, its local network, or anyone."""


class Welcome(Message, frozen=True):
    token: str | None
    """None for a spectator or a screen."""
    link: Link
    build: str
    """Names the server's pages. A page that was built otherwise reloads."""


class Update(Message, frozen=True):
    """`room`, `view` and `you` are each whole when present, and left out when unchanged."""

    log: str
    seq: int
    now_ms: int
    """The room's clock, which stands still while `room.paused`."""
    events: list[Any]
    room: RoomView | UnsetType = UNSET
    view: Any = UNSET
    you: Any = UNSET


class Ack(Message, frozen=True):
    id: str
    log: str
    seq: int


class Error(Message, frozen=True):
    id: str | None
    code: str
    message: str


class Pong(Message, frozen=True):
    pass


Outbound = Welcome | Update | Ack | Error | Pong


class NewRoom(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of `POST /api/rooms`."""

    game: str = "sweet-dreams"
    options: dict[str, Any] | None = None


class RoomCreated(Struct, frozen=True):
    code: str
    audience_code: str
    host_token: str
    join_url: str


class RoomSummary(Struct, frozen=True):
    """The answer to `GET /api/rooms/{code}`: what a visitor needs before they say hello."""

    game: str
    audience: bool
    """Whether this is the audience's code, which seats nobody."""
    locked: bool
    avatars_taken: list[int]


class Problem(Struct, frozen=True):
    """The body of every HTTP error."""

    error: str
    message: str
