"""What may be seen. The holes and earlier turns' paths are named in `_reveal` alone."""

from reverie.games.sky_of_memories.board import CENTRE, ROUTES, SIZE
from reverie.games.sky_of_memories.sky import MAX_STEPS, Boat, Sky
from reverie_protocol.sky_of_memories import views as wire

_ROUTES = [
    [wire.MemorySquare(piece, each.side, each.point, each.touches) for piece, each in enumerate(route, 1)]
    for route in ROUTES
]


def public_view(sky: Sky) -> wire.View:
    turn = sky.turn if sky.playing else None
    return wire.View(
        phase="sailing" if turn else "over" if sky.boats else "lobby",
        turn=turn.seat if turn else None,
        size=SIZE,
        centre=CENTRE,
        routes=_ROUTES,
        boats=[_boat(boat) for boat in sky.boats],
        path=list(turn.path) if turn else [],
        moves=list(sky.moves),
        steps_left=MAX_STEPS - turn.steps if turn else 0,
        countdown=sky.countdown,
        previous=_previous(sky) if turn and not turn.steps else None,
        winners=[] if sky.winner is None else [sky.winner],
        reveal=_reveal(sky),
    )


def _boat(boat: Boat) -> wire.Boat:
    goal = None if boat.complete or boat.removed else _ROUTES[boat.seat][boat.pieces]
    return wire.Boat(boat.seat, None if boat.removed else boat.point, boat.pieces, goal)


def _previous(sky: Sky) -> wire.PastTurn | None:
    return next((wire.PastTurn(turn.seat, turn.why) for turn in sky.turns[-2:-1] if turn.why), None)


def _reveal(sky: Sky) -> wire.Reveal | None:
    if sky.victory is None:
        return None
    voyages: list[list[wire.Leg]] = [[] for _ in sky.boats]
    for number, turn in enumerate(sky.turns, 1):
        if turn.steps:
            voyages[turn.seat].append(wire.Leg(number, list(turn.path), turn.why))
    return wire.Reveal(sky.victory, sorted(sky.holes), voyages)
