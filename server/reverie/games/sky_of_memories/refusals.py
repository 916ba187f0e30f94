"""Why a step is refused. No cause depends on what lies under a cloud."""

from reverie.games.sky_of_memories.board import CENTRE, SIZE, is_on_board
from reverie.games.sky_of_memories.sky import Sky
from reverie.refusal import Refusal
from reverie_protocol.sky_of_memories.places import Destination


def check_turn(sky: Sky, seat: int | None) -> None:
    if seat is None:
        raise Refusal("no_seat", "You have no boat in this game.")
    if not sky.playing:
        raise Refusal("not_now", "The game is over.")
    if seat != sky.turn.seat:
        raise Refusal("not_your_turn", "It is not your turn.")


def illegal_step(sky: Sky, to: Destination) -> Refusal:
    return Refusal("illegal_step", _cause(sky, to))


def _cause(sky: Sky, to: Destination) -> str:
    tile = sky.boat.tile
    if to == "memory":
        return "Your next memory square is out of reach: sail to a cloud that touches it."
    if not is_on_board(to):
        return f"That is off the board: rows and columns go from 0 to {SIZE - 1}."
    if to == tile:
        return "Your boat is on that cloud already."
    if to in sky.others and to != CENTRE:
        return "Another boat is on that cloud. To jump it, name the place where you land."
    if tile is None:
        return "From a memory square, a boat steps to one of the two clouds that it touches."
    if abs(to[0] - tile[0]) == abs(to[1] - tile[1]) == 1:
        return "A diagonal step is only for reaching a memory square."
    return "That cloud is too far: a boat moves one cloud up, down, left or right, and jumps only boats."
