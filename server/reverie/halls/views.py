"""What is seen of a hall itself. Its tables are seen as any room is."""

from typing import Any

from msgspec.structs import replace

from reverie.halls.controls import controls
from reverie.halls.hall import Hall
from reverie.halls.seating import is_settled
from reverie.halls.table import HallTable
from reverie.rooms import views
from reverie.rooms.games import Games
from reverie_protocol.controls import Start
from reverie_protocol.hall import Board, Pupil, TableGlance
from reverie_protocol.room import HallFacts, RoomView

STUCK_AFTER_MS = 30_000
STUCK_A_CARD_MS = 3000


def room_view(games: Games, hall: Hall) -> RoomView:
    """It has no roster: sending the whole class to every pupil would swamp a big hall."""
    return replace(
        views.room_view(games, replace(hall, line=())),
        stage="playing" if hall.running else "lobby",
        hall=HallFacts(len(hall.expected), hall.table_size, hall.announcement),
    )


def with_own_players(view: RoomView, hall: Hall, who: str | None) -> RoomView:
    if who and hall.runs(who):
        return views.for_its_hosts(view, hall)
    if who is None or hall.moderates(who) or who in hall.knocking:
        return view
    return replace(view, players=[views.player(hall, each, None) for each in hall.on_device(who)])


def you(games: Games, hall: Hall, who: str | None) -> dict[str, Any]:
    as_in_a_room = views.you(games, hall, who)
    if who is None:
        return as_in_a_room
    offered = controls(hall, who)
    return as_in_a_room | {
        "seat": None,
        "place": None,
        "table": hall.places.get(who),
        "controls": offered,
        "legal": [Start()] if "start" in offered and hall.expected else [],
        "seats": [seat | {"seat": None} for seat in as_in_a_room["seats"]],
    }


def board(
    games: Games, hall: Hall, tables: list[HallTable], store_ms: int | None, *, for_host: bool
) -> Board:
    """Every pupil and table. Only the host's says who is away, or who is taking their time.

    `store_ms` is None in an outage, which is no pupil's fault.
    """
    shown = (
        hall.listed
        if for_host
        else [who for who in hall.listed if who in hall.places or who not in hall.absent]
    )
    pupils = [
        Pupil(
            p.id,
            p.name,
            p.avatar,
            hall.places.get(p.id),
            p.device,
            p.present if for_host else None,
            views.picture(hall, p.id) if for_host else None,
        )
        for p in map(hall.participants.__getitem__, shown)
    ]
    glances = [_glance(games, table, store_ms, for_host) for table in tables]
    tonight = (table for table in tables if table.evening_open or table.ending == "finale")
    total = sum(games.of(table).glance(table.play).total for table in tonight)
    uneven = for_host and bool(hall.tables) and not hall.running and not is_settled(hall)
    return Board(pupils, [glance for glance in glances if glance.number < hall.tables], total, uneven)


def _glance(games: Games, table: HallTable, store_ms: int | None, for_host: bool) -> TableGlance:
    status, glance = games.status(table), games.of(table).glance(table.play)
    awaited = [table.participants[who] for seat in status.waiting_on if (who := table.table[seat])]
    waited_ms = 0 if store_ms is None else table.clock_at(store_ms) - table.moment_ms
    slow = waited_ms > STUCK_AFTER_MS + STUCK_A_CARD_MS * len(glance.row)
    stuck = table.deserted or any(slow or not (p.present or p.bot) for p in awaited)
    return TableGlance(
        number=table.assignment.number,
        stage=status.stage,
        length=glance.length,
        best=glance.best,
        row=list(glance.row),
        turn=awaited[0].name if awaited and for_host else None,
        stuck=stuck and for_host and not table.paused,
        bots=sum(not table.participants[who].is_person for who in table.line),
        at=table.moment,
    )
