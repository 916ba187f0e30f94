"""What a room shows and accepts, whichever game it plays."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from reverie_protocol.action import Action, News

AVATARS = 24
MAX_NAME_LENGTH = 32

Avatar = Annotated[int, Meta(ge=0, lt=AVATARS)]


class RoomOptions(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The options that every game has."""

    grace_seconds: Annotated[float, Meta(gt=0, le=3600)] = 20
    """How long play waits for an away player."""


class Start(Action, frozen=True):
    """Seat those who wait and begin a game, or the next round of a cooperative one."""


class PlayAgain(Action, frozen=True):
    """Vote to start again. It happens once every present player has voted."""


class End(Action, frozen=True):
    """Stop the game and return to the lobby."""


class Skip(Action, frozen=True):
    """Stop waiting for whoever play waits for."""


class Pause(Action, frozen=True):
    pass


class Resume(Action, frozen=True):
    pass


class Lock(Action, frozen=True):
    """Refuse new players, or admit them again. Those who have joined can always return."""

    locked: bool = True


class Kick(Action, frozen=True):
    player: str


class Move(Action, frozen=True):
    """Give a player another place in the seat order, from the next start on."""

    player: str
    to: Annotated[int, Meta(ge=0)]


class Shuffle(Action, frozen=True):
    """Draw a new seat order."""


class Configure(Action, frozen=True):
    """Change the options named, or the game, from the next start on."""

    options: dict[str, Any] = {}  # noqa: RUF012 (msgspec copies it)
    game: str | None = None


class Sit(Action, frozen=True):
    """The host asks for a seat."""

    name: str
    avatar: Avatar | None = None


class Stand(Action, frozen=True):
    """The host gives up their seat."""


class Profile(Action, frozen=True):
    """Change one's own name or avatar."""

    name: str | None = None
    avatar: Avatar | None = None


class Leave(Action, frozen=True):
    """Leave the room for good."""


RoomAction = (
    Start | PlayAgain | End | Skip | Pause | Resume | Lock | Kick | Move | Shuffle | Configure
    | Sit | Stand | Profile | Leave
)  # fmt: skip

Control = Literal[
    "start", "play_again", "end", "skip", "pause", "resume", "lock", "kick", "move", "shuffle", "configure",
    "sit", "stand", "profile", "leave",
]  # fmt: skip

Stage = Literal["lobby", "playing", "over"]


class Player(Struct, frozen=True):
    id: str
    name: str
    avatar: int
    seat: int | None
    """None while they wait for one."""
    present: bool
    host: bool
    wants_again: bool


class Countdown(Struct, frozen=True):
    """A stretch of the room's clock, which an update's `now_ms` reads."""

    from_ms: int
    to_ms: int


class RoomView(Struct, frozen=True):
    game: str
    options: dict[str, Any]
    stage: Stage
    players: list[Player]
    """Everyone who has or wants a seat, in the order of the next start."""
    seats: int
    """The size of the table, counting seats whose player has left."""
    min_players: int
    max_players: int
    locked: bool
    paused: Literal["host", "empty"] | None
    """Why the room's clock stands still: the host paused, or no seated player is present."""
    host_present: bool
    grace: Countdown | None
    """Runs while play waits for an away player, who is skipped at its end."""
    audience_code: str


class You(Struct, frozen=True):
    """The room's part of `you`. The game adds its own fields beside these."""

    id: str | None
    """None for a spectator or a screen."""
    host: bool
    seat: int | None
    at: str
    legal: list[Any]
    """The game's actions that may be sent now, and `start`."""
    controls: list[Control]
    """The room's actions that may be sent now."""
    hand: list[Any]


class PlayerJoined(News, frozen=True):
    player: str


class PlayerLeft(News, frozen=True):
    player: str
    name: str
    kicked: bool


RoomNews = PlayerJoined | PlayerLeft
