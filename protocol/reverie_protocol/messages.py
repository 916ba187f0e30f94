"""The maps that cross a socket, and the bodies of the HTTP routes."""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from reverie_protocol.action import snake_case
from reverie_protocol.room import Avatar, Namesake, Naming, RoomView

Short = Annotated[str, Meta(min_length=1, max_length=128)]


class Message(Struct, frozen=True, tag_field="t", tag=snake_case):
    pass


class Hello(Message, frozen=True, omit_defaults=True):
    """The first message: with a `token` to return, a `name` to join, or a `role` to watch.

    A `ticket` from the host takes over a seat. With `health`, the server sends `health` messages.
    """

    name: str | None = None
    """At most 32 characters. One that a player has already gets a number, as in Ben 2."""
    secret: Short | None = None
    """Random, and as private as a token. A hello that is repeated with it is the same player or spectator, on
    any node. A spectator without one is known by their connection, and cannot queue.
    """
    avatar: Avatar | None = None
    token: Short | None = None
    role: Literal["audience", "screen"] | None = None
    """Either of the room's codes will do, except in streamer mode, which takes only the audience's."""
    ticket: Short | None = None
    health: bool = False
    """It also asks for updates that bring only a `draft`, or only the count of a silent audience."""
    abridged: bool = False
    """In a game for crowds, `room` and `view` then have only what a page shows, and may come as changes."""
    table: int | None = None
    """In a hall: the table that its host or a screen would watch."""
    namesake: Namesake | None = None
    """If a player has this `name`: `ask` is refused with `name_taken`, and `claim` knocks for their seat. The
    host's own device cannot be claimed.
    """


class Act(Message, frozen=True, omit_defaults=True):
    """An action, which is answered by an `ack` or an `error` with the same `id`."""

    id: Short
    """One that is repeated is acknowledged again, and not applied again. The last 64 of each sender are kept.
    Of the audience's actions other than `call_fan`, a node remembers a room's last 4,096, so resend those in
    the order of sending.
    """
    action: dict[str, Any]
    at: str | None = None
    """Repeats `you.at`. If there has been something new to decide since, the error is `stale`."""
    seat: int | None = None
    """On a device with companions: which of `you.seats` acts."""
    player: str | None = None
    """In place of `seat`, for a companion who has none."""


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
    """Comes again, with a whole update after it, when the host changes the code."""

    token: str | None
    """None for a spectator or a screen."""
    link: Link
    build: str
    """Names the server's pages. A page that was built otherwise reloads."""
    unix_ms: int
    """The time by which `room.finish_at_ms` goes, since a device's own clock may be wrong."""
    restored_ms: int
    """When this server process last restored a backup, or 0. A page that sees it rise says so."""


class Update(Message, frozen=True):
    """Every part after `events` is whole when present, and left out when unchanged.

    Updates may be combined, and `seq` then skips. Whoever acted has theirs before the `ack`. Anything new to
    decide is sent to players at once, and progress, such as `ready`, within half a second. Spectators and
    screens get up to four a second. One may bring only the audience's parts, with no events and the same
    `seq`.
    """

    log: str
    """Names the history that `seq` counts in. It changes when a pupil goes to a table."""
    seq: int
    """After a restore it can go down."""
    now_ms: int
    """The room's clock, which stands still while `room.paused`."""
    events: list[Any]
    """What has just happened. They are the same for everyone."""
    room: RoomView | UnsetType = UNSET
    view: Any = UNSET
    """What everyone sees of the game."""
    you: Any = UNSET
    hall: Any = UNSET
    """For a hall's host and screens: every table at a glance."""
    audience: Any = UNSET
    """Absent until there is something to show."""
    quiz: Any = UNSET
    headcount: int | UnsetType = UNSET
    """How many have or want a seat and are not `absent`, whether or not `room.players` lists them all."""
    draft: Any = UNSET
    """A telling as it grows. Unlike the other parts, it is in every update for as long as there is one.
    `reached` is how many places of the row have been told, `told` their terms, and `text` a typed story's
    last 280 characters. The last two are null while they would give an answer away: under `tell_along` until
    all on the device have handed in, and while an audience may still answer a question. `text` is also null
    for a stranger in streamer mode, and if the room's filter objects.
    """
    room_changes: Any = UNSET
    """As `view_changes`."""
    view_changes: Any = UNSET
    """In place of `room` or `view`, after a hello with `abridged`: those of its fields that have changed."""


class Ack(Message, frozen=True):
    """The action is stored. A spectator's has the `seq` that they were last sent."""

    id: str
    log: str
    seq: int


class Error(Message, frozen=True):
    """A refusal. After `unavailable` or `too_fast`, send the same again. Any other changed nothing.

    An unreadable frame gets `bad_frame`, and the socket stays open. The wrong sender gets `not_host`,
    `not_a_spectator` or, for a spectator's game action and anything from a screen, `no_seat`.

    A refused hello or a dismissal has a null `id`, and is followed by a close with 1008, or 1013 to try again
    later. With `unknown_room`, `room_closed`, `unreadable_room` and `code_changed`, the code leads nowhere.
    With `locked`, `room_full`, `audience_code`, `banned`, `bad_ticket` and `pupil_code_needed`, it lets no
    such player in. After `blank_name`, `long_name`, `rude_name` and `name_taken`, choose another name. After
    `kicked`, `left`, `seat_moved` and `unknown_token`, the token is worth nothing.

    `players_code` says to watch by the audience's code. `audience_full` is for a quick tunnel, which takes
    150 spectators and 10 screens over all rooms. After `rejoin`, say the same hello again: the token now
    stands for another participant. `too_fast` and `too_many_guesses` are the server's limits.
    """

    id: str | None
    code: str
    message: str
    """For people. It may change."""


class Pong(Message, frozen=True):
    pass


class Health(Message, frozen=True):
    """The server has lost its store, and with it the room's clock stands still; or has it back."""

    store: bool


Outbound = Welcome | Update | Ack | Error | Pong | Health


class Poll(Struct, frozen=True):
    """The body of `POST /api/rooms/{code}/poll`, which stands in for a socket where those are blocked.

    Poll again within 5 s to stay present. To act, abandon the poll in flight, and send a new one with the
    same cursor.
    """

    hello: Hello
    cursor: str | None = None
    """From the last reply, and good for 30 s on any node. With it and no `acts`, the reply waits up to 15 s
    for something new.
    """
    acts: Annotated[tuple[Act, ...], Meta(max_length=16)] = ()


class PollReply(Struct, frozen=True):
    messages: list[Any]
    """What a socket would have carried. The first update is whole, with the events since the cursor."""
    cursor: str | None
    """None where a socket would have been closed."""


class TicketRequest(Struct, frozen=True):
    """The body of `POST /api/rooms/{code}/tickets`: for a `player`'s seat, or else for a new `moderator`."""

    player: str | None = None
    moderator: bool = False


class Ticket(Struct, frozen=True):
    """Hands a seat to whoever first opens `url`. The ticket is in its fragment, which no server is sent."""

    url: str
    qr_svg: str
    good_for_seconds: int | None
    """None for a moderator's link, which works any number of times until they are kicked."""


class NewRoom(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of `POST /api/rooms`."""

    game: str = "sweet-dreams"
    """Or `pass-the-dream`, or `sky-of-memories`."""
    options: dict[str, Any] | None = None
    """As `Options.GAME` describes them. One that is left out, or null, has its default."""
    password: str | None = None
    """The server's key or password. Without it the answer is 403, `password_needed` or `wrong_password`,
    unless the request is from the server's own computer.
    """
    standing: bool = False
    """Whether it is kept for 400 idle days."""


class NewHall(NewRoom, frozen=True, forbid_unknown_fields=True):
    """The body of `POST /api/halls`.

    A hall seats up to 300 at many tables behind one code, which the routes under `/api/rooms` take too. One
    token and one socket serve a pupil throughout. Until they have a table they get the hall's own updates,
    with `room.hall`. From then on they get their table's, beginning with a whole one, in which `log` changes
    and `you.table` and `room.table` are set. The host, moderators and screens stay in the hall, and get the
    part `hall`.

    The host's `start` seats everyone at the fewest tables, as evenly as it can, but keeps tables that were
    arranged by hand. `shuffle` deals them at random, and in play starts all afresh. `pause`, `resume`, `end`
    and `finish` act on every table, and `set_finish` sets a time for `finish`. The door's settings hold at
    every table.

    Those who share a device sit together, and bots make up a table that is too small. A latecomer joins the
    emptiest table at its next round, or gets a new one if all are full. So does a pupil who was `absent` when
    the tables were dealt. A table's first turn clock waits 20 s for pupils to settle, and its next round
    begins by itself after 15 s, or on a pupil's `start`.
    """

    table_size: int | None = None
    """The most at a table. By default 6, or the game's largest table if that is less."""


class RoomCreated(Struct, frozen=True):
    code: str
    audience_code: str
    """It lets people watch and vote, and seats nobody."""
    host_token: str
    join_url: str


class RoomSummary(Struct, frozen=True):
    """The answer to `GET /api/rooms/{code}`: what a visitor needs before they say hello."""

    game: str
    audience: bool
    """Whether this is the audience's code, which seats nobody."""
    locked: bool
    naming: Naming
    avatars_taken: list[int]
    hall: bool
    course: bool = False
    """Whether it is a course's lesson, which pupils enter by their own codes."""
    little: bool = False
    """Whether it is for children who cannot read, no two of whom may have one avatar."""


class Problem(Struct, frozen=True):
    """The body of every HTTP error.

    The status is 400 unless another fits: 401 for a token or a key, 403 for a password, 404 for what does not
    exist, 409 for a full list, 413 for a size, 415 for a picture's format, 429 for a limit, 503 for a server
    that is full or has lost its store, and 507 for a lack of space.
    """

    error: str
    message: str
