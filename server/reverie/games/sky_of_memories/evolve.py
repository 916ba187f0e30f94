"""What each event does to the sky."""

from msgspec.structs import replace

from reverie.games.sky_of_memories import events as ev
from reverie.games.sky_of_memories.sky import Boat, Sighting, Sky, Turn
from reverie_protocol.sky_of_memories.places import Destination, Tile


def evolve(sky: Sky, event: ev.Event) -> Sky:
    sky = replace(sky, moment=sky.moment + 1)
    match event:
        case ev.GameBegan(options, seats, holes):
            return replace(
                sky.successor(options), boats=tuple(map(Boat, range(seats))), holes=frozenset(holes)
            )
        case ev.TurnStarted(seat, countdown):
            return replace(sky, turns=(*sky.turns, Turn(seat, (sky.boats[seat].point,))), countdown=countdown)
        case ev.Stepped(to):
            return _step(sky, to)
        case ev.TurnEnded(why):
            return _with_turn(sky, replace(sky.turn, why=why))
        case ev.BoatRemoved(seat):
            return _with_boat(sky, replace(sky.boats[seat], removed=True))
        case ev.GameEnded(winner, why):
            return replace(sky, winner=winner, victory=why, countdown=None)
    return sky


def _step(sky: Sky, to: Destination) -> Sky:
    if to == "memory":
        boat = replace(sky.boat, tile=None, pieces=sky.boat.pieces + 1)
    else:
        boat, sky = replace(sky.boat, tile=to), _watch(sky, to)
    return _with_turn(_with_boat(sky, boat), replace(sky.turn, path=(*sky.turn.path, boat.point)))


def _watch(sky: Sky, tile: Tile) -> Sky:
    times = next((seen.times for seen in sky.sightings if seen.tile == tile), 0) + 1
    earlier = [seen for seen in sky.sightings if seen.tile != tile]
    return replace(sky, sightings=(*earlier, Sighting(tile, tile in sky.holes, times, len(sky.turns))))


def _with_boat(sky: Sky, boat: Boat) -> Sky:
    return replace(sky, boats=tuple(boat if each.seat == boat.seat else each for each in sky.boats))


def _with_turn(sky: Sky, turn: Turn) -> Sky:
    return replace(sky, turns=(*sky.turns[:-1], turn))
