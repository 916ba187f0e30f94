"""Setting up, taking a turn, and winning."""

from reverie.games.contract import Draft, Setup
from reverie.games.sky_of_memories import events as ev
from reverie.games.sky_of_memories.board import CLOUDS, HOLES
from reverie.games.sky_of_memories.refusals import check_turn, illegal_step
from reverie.games.sky_of_memories.sky import MAX_STEPS, Sky
from reverie_protocol.room import Countdown
from reverie_protocol.sky_of_memories.news import Ending
from reverie_protocol.sky_of_memories.options import Options
from reverie_protocol.sky_of_memories.places import Destination

Play = Draft[Sky, ev.Event]


def set_up(play: Play, setup: Setup[Options]) -> None:
    holes = tuple(sorted(play.dice.sample(CLOUDS, HOLES)))
    play.emit(ev.GameBegan(setup.options, len(setup.players), holes))
    _start_turn(play, setup.first_seat(play.dice))


def step(play: Play, seat: int | None, to: Destination) -> None:
    check_turn(play.state, seat)
    if (move := next((move for move in play.state.moves if move.to == to), None)) is None:
        raise illegal_step(play.state, to)
    play.emit(ev.Stepped(to, move.over))
    if to == "memory":
        end_turn(play, "memory")
    elif to in play.state.holes:
        end_turn(play, "stuck")
    elif play.state.turn.steps == MAX_STEPS:
        end_turn(play, "out_of_steps")


def end_turn(play: Play, why: Ending) -> None:
    play.emit(ev.TurnEnded(why))
    _play_on(play)


def leave(play: Play, seat: int) -> None:
    if not play.state.playing:
        return
    play.emit(ev.BoatRemoved(seat))
    if seat == play.state.turn.seat:
        end_turn(play, "left")
    elif len(play.state.fleet) == 1:
        _play_on(play)


def _play_on(play: Play) -> None:
    sky = play.state
    if sky.boat.complete:
        play.emit(ev.GameEnded(sky.boat.seat, "complete"))
    elif len(sky.fleet) == 1:
        play.emit(ev.GameEnded(sky.next_seat, "last_boat"))
    else:
        _start_turn(play, sky.next_seat)


def _start_turn(play: Play, seat: int) -> None:
    seconds = play.state.options.turn_seconds
    countdown = Countdown(play.now_ms, play.now_ms + round(seconds * 1000)) if seconds else None
    play.emit(ev.TurnStarted(seat, countdown))
