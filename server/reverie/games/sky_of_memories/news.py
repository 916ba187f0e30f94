"""What everyone is told of each event."""

from reverie.games.sky_of_memories import events as ev
from reverie.games.sky_of_memories.sky import Sky
from reverie_protocol.action import News
from reverie_protocol.sky_of_memories import news as wire


def public_events(before: Sky, event: ev.Event) -> list[News]:
    match event:
        case ev.TurnStarted(seat):
            return [wire.TurnStarted(seat)]
        case ev.Stepped(to, over):
            boat = before.boat
            end = boat.goal.point if to == "memory" else to
            return [wire.BoatStepped(boat.seat, to, boat.point, end, over)]
        case ev.TurnEnded(why):
            boat = before.boat
            stuck = [wire.BoatStuck(boat.seat, boat.tile)] if why == "stuck" and boat.tile else []
            taken = [wire.PieceTaken(boat.seat, boat.pieces)] if why == "memory" else []
            return [*stuck, *taken, wire.TurnEnded(boat.seat, why)]
        case ev.BoatRemoved(seat):
            return [wire.BoatRemoved(seat)]
        case ev.GameEnded(winner, why):
            return [wire.GameEnded([winner], why)]
    return []
