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
from reverie.rooms.room import Room
from reverie_protocol.action import Action, News
from reverie_protocol.room import Player, PlayerJoined, PlayerLeft, RoomView, Start, You

_ONLOOKER = You(id=None, host=False, seat=None, at="", legal=[], controls=[], hand=[])


def room_view(games: Games, room: Room) -> RoomView:
    status, sizes = games.status(room), games.table_sizes(room)
    seats = seating.seats(room, sizes[-1])
    return RoomView(
        game=room.choice.game,
        options=room.choice.options,
        stage=status.stage,
        players=[
            Player(p.id, p.name, p.avatar, seats.get(p.id), p.present, p.id == room.host, p.id in room.again)
            for p in map(room.participants.__getitem__, room.line)
        ],
        seats=len(room.table or seats),
        min_players=sizes[0],
        max_players=sizes[-1],
        locked=room.locked,
        paused="host" if room.paused else "empty" if room.deserted and status.stage == "playing" else None,
        host_present=room.host_present,
        grace=absence.grace(room, status),
        audience_code=room.audience_code,
    )


def game_view(games: Games, room: Room) -> Struct:
    return games.of(room).public_view(room.play)


def you_in_room(games: Games, room: Room, who: str) -> You:
    offered = controls(room, games.status(room).stage, who)
    legal: list[Action] = [Start()] if "start" in offered else []
    seat = room.seat_in_play(who)
    if not room.table:
        seat = seating.seats(room, games.table_sizes(room)[-1]).get(who)
    elif not room.paused:
        legal += games.of(room).legal(room.play, Actor(seat, who == room.host))
    # With nothing to decide `at` stands still, so that a waiting seat needs no frame of its own.
    decides = bool(legal) or who == room.host or "play_again" in offered
    at = room.moment if decides else room.participants[who].joined
    return You(who, who == room.host, seat, at, legal, offered, hand=[])


def you(games: Games, room: Room, who: str | None, events: Sequence[Struct] = ()) -> dict[str, Any]:
    """`who` is None for a spectator or a screen. `events` are those that just happened."""
    mine = you_in_room(games, room, who) if who else _ONLOOKER
    seat = mine.seat if room.table else None
    return asdict(mine) | dict(games.of(room).seat_view(room.play, seat, events))


def news(games: Games, before: Room, entry: Entry[Struct]) -> list[News]:
    told: list[News] = []
    for room, event in zip(evolve.steps(games, before, entry), entry.events, strict=False):
        if not isinstance(event, ev.Event):
            told += games.of(room).public_events(room.play, event)
        elif isinstance(event, ev.Joined):
            told.append(PlayerJoined(event.who))
        elif isinstance(event, ev.Removed):
            told.append(PlayerLeft(event.who, room.participants[event.who].name, event.kicked))
    return told
