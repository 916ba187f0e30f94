"""What viewers see of a room, and are told of an entry."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from reverie.engine.entries import Entry
from reverie.games.contract import Actor
from reverie.rooms import absence, evolve, seating
from reverie.rooms import events as ev
from reverie.rooms.controls import controls
from reverie.rooms.games import Games
from reverie.rooms.room import Participant, Room
from reverie_protocol.action import News
from reverie_protocol.room import Door, Outsider, Player, PlayerJoined, PlayerLeft, RoomView, Start, You

_ONLOOKER = You(
    id=None, host=False, seat=None, at="", legal=[], controls=[], hand=[], seats=[], knocking=False, door=None
)


def room_view(games: Games, room: Room) -> RoomView:
    status, sizes = games.status(room), games.table_sizes(room)
    seats = seating.seats(room, sizes[-1])
    return RoomView(
        game=room.choice.game,
        options=room.choice.options,
        stage=status.stage,
        players=[_player(room, room.participants[who], seats.get(who)) for who in room.line],
        seats=len(room.table or seats),
        min_players=sizes[0],
        max_players=sizes[-1],
        locked=room.locked,
        waiting_room=room.waiting_room,
        naming=room.naming,
        uploads_allowed=room.uploads_allowed,
        paused="host" if room.paused else "empty" if room.deserted and status.stage == "playing" else None,
        host_present=room.host_present,
        grace=absence.grace(room, status),
        audience_code=room.audience_code,
    )


def _player(room: Room, p: Participant, seat: int | None) -> Player:
    wants_again = (p.device or p.id) in room.again
    return Player(
        p.id, p.name, p.avatar, seat, p.present, p.id == room.host, wants_again, p.bot, p.device, p.picture
    )


def game_view(games: Games, room: Room) -> Struct:
    return games.of(room).public_view(room.play)


def you(games: Games, room: Room, who: str | None, events: Sequence[Struct] = ()) -> dict[str, Any]:
    """`who` is None for a spectator or a screen. `events` are those that just happened."""
    if who is None:
        return asdict(_ONLOOKER) | dict(games.of(room).seat_view(room.play, None, ()))
    offered = controls(room, games.status(room).stage, who)
    seats = [_seat(games, room, each, who == room.host, events) for each in room.on_device(who)]
    own = seats[0]
    # With nothing to decide `at` stands still, so that a waiting seat needs no frame of its own.
    decides = (
        who == room.host or "play_again" in offered or "start" in offered or any(s["legal"] for s in seats)
    )
    can_start = "start" in offered and len(room.line) >= games.table_sizes(room)[0]
    mine = You(
        id=who,
        host=who == room.host,
        seat=own["seat"],
        at=room.moment if decides else room.participants[who].joined,
        legal=[Start(), *own["legal"]] if can_start else own["legal"],
        controls=offered,
        hand=own.get("hand", []),
        seats=[seat for seat in seats if seat["id"] in room.line] if len(seats) > 1 else [],
        knocking=who in room.knocking,
        door=_door(room) if who == room.host else None,
    )
    return own | asdict(mine)


def _door(room: Room) -> Door:
    knocking = map(room.participants.__getitem__, room.knocking)
    return Door(*([Outsider(p.id, p.name, p.avatar) for p in each] for each in (knocking, room.banned)))


def _seat(games: Games, room: Room, who: str, host: bool, events: Sequence[Struct]) -> dict[str, Any]:
    game, seat = games.of(room), room.seat_in_play(who)
    legal = game.legal(room.play, Actor(seat, host)) if room.table and not room.paused else []
    shown_seat = seat if room.table else seating.seats(room, games.table_sizes(room)[-1]).get(who)
    return {"id": who, "seat": shown_seat, "legal": legal, **game.seat_view(room.play, seat, events)}


def news(games: Games, before: Room, entry: Entry[Struct]) -> list[News]:
    told: list[News] = []
    for room, event in zip(evolve.steps(games, before, entry), entry.events, strict=False):
        if not isinstance(event, ev.Event):
            told += games.of(room).public_events(room.play, event)
        elif isinstance(event, ev.Admitted) or (isinstance(event, ev.Joined) and not event.knocking):
            told.append(PlayerJoined(event.who))
        elif isinstance(event, ev.Removed) and event.who in room.line:
            told.append(PlayerLeft(event.who, room.participants[event.who].name, event.kicked))
    return told
