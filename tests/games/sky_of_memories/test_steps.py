"""Ada's squares, in order: North 2, South 4, East 1, West 3, North 5, South 6."""

from itertools import combinations

import pytest

from reverie.games.sky_of_memories import sailing
from reverie.games.sky_of_memories.board import CENTRE, CLOUDS, ROUTES
from tests.games.sky_of_memories.voyage import ADA, BO, MEMORY, ON_SQUARE, given, kinds
from tests.harness.refusals import refused


def test_a_boat_steps_up_down_left_or_right():
    assert given(CENTRE).moves == {"up": (2, 3), "right": (3, 4), "down": (4, 3), "left": (3, 2)}


def test_a_boat_cannot_sail_off_the_board():
    assert given((6, 6)).moves == {"up": (5, 6), "left": (6, 5)}


@pytest.mark.parametrize("tile", [(0, 1), (0, 2)])
def test_the_next_square_is_reached_from_either_tile_that_it_touches(tile):
    assert given(tile).moves["up"] == MEMORY


def test_squares_are_taken_in_order():
    assert MEMORY not in given((6, 3)).moves.values()
    assert given((6, 3), pieces=1).moves["down"] == MEMORY


def test_a_square_already_taken_is_not_entered_again():
    assert MEMORY not in given((0, 1), pieces=1).moves.values()


def test_a_boat_never_enters_another_colours_square():
    assert MEMORY not in given((2, 6)).moves.values()


def test_a_step_onto_a_boat_jumps_it():
    table = given((2, 1), (2, 2))
    assert table.view["moves"][1] == {"to": [2, 3], "end": [2, 3], "direction": "right", "over": [[2, 2]]}
    assert table.when((2, 3)) == [
        {"type": "boat_stepped", "seat": ADA, "to": [2, 3], "start": [2, 1], "end": [2, 3], "over": [[2, 2]]}
    ]


def test_a_jump_goes_over_two_or_three_boats_in_a_row_and_is_one_step():
    assert given((2, 0), (2, 1), (2, 2)).moves["right"] == (2, 3)
    table = given((2, 0), (2, 1), (2, 2), (2, 3))
    table.when((2, 4))
    assert table.view["steps_left"] == 47


def test_a_jump_lands_in_the_first_gap():
    assert given((2, 0), (2, 1), (2, 3)).moves["right"] == (2, 2)


def test_a_jumped_hole_is_not_touched():
    assert kinds(given((2, 1), (2, 2), holes=[(2, 2)]).when((2, 3))) == ["boat_stepped"]


def test_a_jump_can_land_on_a_hole():
    assert "boat_stuck" in kinds(given((2, 1), (2, 2), holes=[(2, 3)]).when((2, 3)))


def test_a_jump_may_end_on_the_next_square():
    table = given((1, 2), (0, 2))
    assert table.moves["up"] == MEMORY
    assert table.when(MEMORY)[0]["over"] == [[0, 2]]
    assert table.boat(ADA)["pieces"] == 1


def test_a_jump_over_several_boats_may_end_on_the_next_square():
    assert given((3, 1), (2, 1), (1, 1), (0, 1)).moves["up"] == MEMORY


def test_a_jump_off_the_board_anywhere_else_is_illegal():
    assert "up" not in given((1, 3), (0, 3)).moves


def test_only_the_last_tile_jumped_counts_as_touching_the_square():
    assert "left" not in given((0, 3), (0, 2), (0, 1), (0, 0)).moves


def test_a_jump_along_the_edge_keeps_its_direction_and_passes_the_square():
    assert given((0, 3), (0, 2)).moves == {"right": (0, 4), "down": (1, 3), "left": (0, 1)}


def test_a_jump_over_a_corner_reaches_a_square_on_its_other_side():
    assert given((2, 6), (1, 6), (0, 6), pieces=2).moves["up"] == MEMORY


def test_a_square_within_both_a_step_and_a_jump_is_offered_once_as_the_step():
    assert given((1, 6), (0, 6), pieces=2).moves == {"right": MEMORY, "down": (2, 6), "left": (1, 5)}


def test_from_a_square_a_boat_steps_to_either_tile_that_it_touches():
    assert given(ON_SQUARE, pieces=1).moves == {"left": (0, 1), "right": (0, 2)}
    assert given(ON_SQUARE, pieces=2).moves == {"left": (6, 2), "right": (6, 3)}
    assert given(ON_SQUARE, pieces=3).moves == {"up": (0, 6), "down": (1, 6)}
    assert given(ON_SQUARE, pieces=4).moves == {"up": (3, 0), "down": (4, 0)}


def test_a_jump_from_a_square_goes_straight_inward():
    assert given(ON_SQUARE, (0, 1), (1, 1), (0, 2), pieces=1).moves == {"left": (2, 1), "right": (1, 2)}
    assert given(ON_SQUARE, (0, 6), pieces=3).moves["up"] == (0, 5)


def test_the_centre_holds_any_number_of_boats_and_is_never_jumped():
    assert given((3, 2), CENTRE, CENTRE, CENTRE).moves["right"] == CENTRE


def test_a_jump_stops_on_the_centre_though_a_boat_is_there():
    assert given((3, 1), (3, 2), CENTRE).moves["right"] == CENTRE


def test_the_centre_can_be_crossed():
    table = given((3, 2))
    table.when(CENTRE, (3, 4))
    assert table.view["turn"] == ADA


def test_three_boats_can_never_leave_another_without_a_step():
    for tile in (*CLOUDS, CENTRE):
        in_line = [
            other for other in CLOUDS if other != tile and (other[0] == tile[0] or other[1] == tile[1])
        ]
        for others in combinations(in_line, 3):
            assert sailing.moves(tile, frozenset(others), ROUTES[0][0])


@pytest.mark.parametrize(
    ("to", "cause"),
    [
        ((1, 1), "diagonal"),
        ((4, 2), "too far"),
        ((2, 2), "already"),
        ((2, 3), "Another boat"),
        ((-1, 2), "off the board"),
        ((2, 7), "off the board"),
        (MEMORY, "out of reach"),
    ],
)
def test_an_illegal_step_is_refused_with_its_cause_and_changes_nothing(to, cause):
    table = given((2, 2), (2, 3), holes=[(1, 1)])
    before = table.state
    with refused("illegal_step", cause):
        table.when(to)
    assert table.state == before


@pytest.mark.parametrize("to", [None, "north", [1], [1, 2, 3], [2.5, 3], ["2", "3"], [True, 3], {}])
def test_a_destination_of_the_wrong_shape_is_refused(to):
    with refused("bad_action", "to"):
        given().when(to)


def test_only_the_player_whose_turn_it_is_may_step():
    table = given()
    with refused("not_your_turn"):
        table.when((2, 3), by=BO)
    with refused("no_seat"):
        table.act(table.host, "step", to=(2, 3))
