"""The state of a room."""

from typing import Any

from msgspec import Struct, field

from reverie_protocol.room import Naming, Picture, Strength


class Choice(Struct, frozen=True):
    """The game to start next. Every option is spelled out, so that a new default changes no old room."""

    game: str
    options: dict[str, Any]
    material: str | None


class Participant(Struct, frozen=True):
    id: str
    token_hash: str
    """Empty for a bot or a companion, who have no connection of their own."""
    joined: str
    """The id of the entry that brought them."""
    name: str = ""
    """Empty for a host who has never asked for a seat."""
    avatar: int = 0
    away_since_ms: int | None = None
    bot: Strength | None = None
    """The bot that plays this seat: always, or until its player returns."""
    device: str | None = None
    """For a companion: the participant whose device they share."""
    picture: Picture | None = None
    name_pinned: bool = False
    """Whether the host chose their name."""
    ticket_hash: str = ""
    ticket_until_ms: int = 0
    """By the store's clock, since a pause must not keep a ticket alive."""

    @property
    def is_person(self) -> bool:
        return bool(self.token_hash or self.device)

    @property
    def present(self) -> bool:
        return self.away_since_ms is None


class Room(Struct, frozen=True):
    code: str = ""
    """Empty until the room is created."""
    audience_code: str = ""
    host: str = ""
    participants: dict[str, Participant] = field(default_factory=dict)
    old_codes: tuple[str, ...] = ()
    locked: bool = False
    waiting_room: bool = False
    naming: Naming = "free"
    knocking: tuple[str, ...] = ()
    """Participants in the waiting room. They are not in `line`."""
    banned: tuple[Participant, ...] = ()
    uploads_allowed: bool = True
    closed: bool = False
    """Nothing more can happen, and the log is about to be erased."""

    choice: Choice = Choice("", {}, None)
    line: tuple[str, ...] = ()
    """Everyone who has or wants a seat, in the order of the next start."""
    table: tuple[str | None, ...] = ()
    """Who has each seat of the game in play; None where they left. Empty in the lobby."""
    choice_in_play: Choice | None = None
    """Differs from `choice` when the host chose again after the last start."""
    plays: dict[str, Any] = field(default_factory=dict)
    """The latest state of each game that was chosen here."""
    again: frozenset[str] = frozenset()

    moment: str = ""
    """The id of the entry that last brought something new to decide."""
    moment_ms: int = 0
    moment_before: str = ""

    paused: bool = False
    clock_ms: int = 0
    """The room's clock at the last entry. Every other time in a room or a game is by this clock."""
    clock_read_at_ms: int = 0
    """The store's clock at the last entry."""

    @property
    def play(self) -> Any:
        return self.plays[self.choice.game]

    @property
    def is_open(self) -> bool:
        return bool(self.code) and not self.closed

    @property
    def uploads(self) -> set[str]:
        """The ids of the uploaded pictures in use."""
        return {p.picture.id for p in self.participants.values() if p.picture and p.picture.kind == "upload"}

    @property
    def host_present(self) -> bool:
        return self.participants[self.host].present

    @property
    def people_at_table(self) -> list[Participant]:
        return [p for who in self.table if who and (p := self.participants[who]).is_person]

    @property
    def deserted(self) -> bool:
        """Whether there is nobody to play for. A table of bots plays for the host."""
        if not self.table:
            return False
        return not any(person.present for person in self.people_at_table or [self.participants[self.host]])

    @property
    def clock_runs(self) -> bool:
        return not (self.paused or self.deserted or self.closed)

    def clock_at(self, store_ms: int) -> int:
        return self.clock_ms + (max(store_ms - self.clock_read_at_ms, 0) if self.clock_runs else 0)

    def seat_in_play(self, who: str) -> int | None:
        return self.table.index(who) if who in self.table else None

    def on_device(self, who: str) -> list[str]:
        """A participant, and then their companions."""
        return [who, *(p.id for p in self.participants.values() if p.device == who)]

    def holder_of(self, token_hash: str) -> str | None:
        return next((p.id for p in self.participants.values() if p.token_hash == token_hash), None)
