"""What a room shows and accepts, whichever game it plays."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from reverie_protocol.action import Action, News

AVATARS = 24
MAX_NAME_LENGTH = 32

Avatar = Annotated[int, Meta(ge=0, lt=AVATARS)]
Strength = Literal["forgetful", "steady", "sharp"]
"""How well a bot remembers."""
Naming = Literal["free", "filtered", "generated"]
"""Whether newcomers pick any name, any name that is not rude, or are given one."""
Slug = Annotated[str, Meta(max_length=32, pattern=r"^[a-z0-9][a-z0-9_-]*$(?!\n)")]


class RoomOptions(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The options that every game has."""

    grace_seconds: Annotated[float, Meta(gt=0, le=3600)] = 20
    """How long play waits for an away player."""
    first_player: Annotated[str, Meta(max_length=64)] | None = None
    """The id of whoever starts, or is the first Dream-eater. If they have no seat, chance decides."""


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
    """Remove a player, or turn away one who is knocking. They may join again."""

    player: str


class Ban(Action, frozen=True):
    """Kick a player, and refuse their token and their `secret` from then on."""

    player: str


class Unban(Action, frozen=True):
    player: str


class Rename(Action, frozen=True):
    """The host gives a player a name that they cannot change; with None, a generated one."""

    player: str
    name: str | None = None


class SetDoor(Action, frozen=True):
    """How newcomers get in. What is left out stays as it is."""

    waiting_room: bool | None = None
    naming: Naming | None = None


class Admit(Action, frozen=True):
    """Let in one who is knocking; with None, all of them."""

    player: str | None = None


class NewCode(Action, frozen=True):
    """Replace the players' code. The old one still serves those who have a token, and nobody else."""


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
    """Change one's own name or avatar, or those of a `player` who shares this device."""

    name: str | None = None
    avatar: Avatar | None = None
    player: str | None = None


class Leave(Action, frozen=True):
    """Leave the room for good, with everyone who shares this device."""


class AddBot(Action, frozen=True):
    """A bot joins the line. It gives up its seat to a person, and `kick` removes it."""

    strength: Strength = "steady"


class StandIn(Action, frozen=True):
    """A bot plays for an away player until they return."""

    player: str
    strength: Strength = "steady"


class AddCompanion(Action, frozen=True):
    """One more player, who shares this device."""

    name: str
    avatar: Avatar | None = None


class RemoveCompanion(Action, frozen=True):
    player: str


class SetPicture(Action, frozen=True):
    """Choose a built-in picture, or none, for oneself or a `player` who shares this device.

    The server does not know which pictures a page has. Photos and drawings go by HTTP.
    """

    picture: Slug | None
    player: str | None = None


class RemovePicture(Action, frozen=True):
    """The host takes a player's picture down."""

    player: str


class AllowUploads(Action, frozen=True):
    """Accept new photos and drawings, or refuse them. Those already here stay."""

    allowed: bool


class CloseRoom(Action, frozen=True):
    """Send everyone away, and delete the room and all that it holds, for good."""


RoomAction = (
    Start | PlayAgain | End | Skip | Pause | Resume | Lock | Kick | Move | Shuffle | Configure
    | Sit | Stand | Profile | Leave | AddBot | StandIn | AddCompanion | RemoveCompanion
    | SetPicture | RemovePicture | AllowUploads | CloseRoom | Ban | Unban | Rename | SetDoor | Admit
    | NewCode
)  # fmt: skip

Control = Literal[
    "start", "play_again", "end", "skip", "pause", "resume", "lock", "kick", "move", "shuffle", "configure",
    "sit", "stand", "profile", "leave", "add_bot", "stand_in", "add_companion", "remove_companion",
    "set_picture", "remove_picture", "allow_uploads", "close_room", "ban", "unban", "rename", "set_door",
    "admit", "new_code",
]  # fmt: skip

Stage = Literal["lobby", "playing", "over"]


class Picture(Struct, frozen=True):
    """A page draws a `built_in` one itself. An `upload` is at `/api/rooms/{code}/pictures/{id}`."""

    kind: Literal["built_in", "upload"]
    id: str


class Player(Struct, frozen=True):
    id: str
    name: str
    avatar: int
    seat: int | None
    """None while they wait for one."""
    present: bool
    host: bool
    wants_again: bool
    bot: Strength | None
    """Set for a bot, which is always `present`, and for an away player for whom a bot stands in."""
    device: str | None
    """The id of the participant whose device this companion shares."""
    picture: Picture | None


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
    waiting_room: bool
    naming: Naming
    uploads_allowed: bool
    paused: Literal["host", "empty"] | None
    """Why the room's clock stands still: the host paused, or no seated player is present."""
    host_present: bool
    grace: Countdown | None
    """Runs while play waits for an away player, who is skipped at its end."""
    audience_code: str


class Outsider(Struct, frozen=True):
    id: str
    name: str
    avatar: int


class Door(Struct, frozen=True):
    knocking: list[Outsider]
    banned: list[Outsider]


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
    seats: list[Any]
    """Empty unless this device has companions: then `id`, `seat`, `legal` and the game's fields for each
    player on it, its owner too. An `act` names one in `seat`."""
    knocking: bool
    """Whether they are in the waiting room, where nobody but the host sees their name."""
    door: Door | None
    """For the host alone."""


class PlayerJoined(News, frozen=True):
    player: str


class PlayerLeft(News, frozen=True):
    player: str
    name: str
    kicked: bool


RoomNews = PlayerJoined | PlayerLeft
