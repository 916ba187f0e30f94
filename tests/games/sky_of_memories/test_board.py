from reverie.games.sky_of_memories.board import CENTRE, ROUTES, Square
from tests.games.sky_of_memories.voyage import GAME, Voyage
from tests.harness.refusals import refused


def test_squares_are_numbered_clockwise_and_each_touches_two_edge_tiles():
    assert Square("north", 1).touches == ((0, 0), (0, 1))
    assert Square("east", 1).touches == ((0, 6), (1, 6))
    assert Square("south", 1).touches == ((6, 6), (6, 5))
    assert Square("west", 1).touches == ((6, 0), (5, 0))
    assert Square("west", 6).touches == ((1, 0), (0, 0))


def test_the_first_route_is_as_ruled_and_the_next_is_a_quarter_turn_on():
    assert ROUTES[0] == (("north", 2), ("south", 4), ("east", 1), ("west", 3), ("north", 5), ("south", 6))
    assert ROUTES[1] == (("east", 2), ("west", 4), ("south", 1), ("north", 3), ("east", 5), ("west", 6))


def test_the_four_routes_share_out_all_twenty_four_squares():
    assert len({square for route in ROUTES for square in route}) == 24


def test_the_lobby_shows_the_board_and_no_boats():
    view = Voyage(2, game=GAME, start=False).view
    assert (view["phase"], view["turn"], view["boats"]) == ("lobby", None, [])
    assert view["routes"][0][0] == {"piece": 1, "side": "north", "at": [-1, 1.5], "touches": [[0, 1], [0, 2]]}
    assert [square["at"] for square in view["routes"][0][1:4]] == [[7, 2.5], [0.5, 7], [3.5, -1]]


def test_a_game_starts_with_sixteen_holes_and_every_boat_on_the_safe_centre():
    table = Voyage(4, game=GAME)
    assert len(table.state.play.holes - {CENTRE}) == 16
    assert [(boat["at"], boat["pieces"]) for boat in table.view["boats"]] == [([3, 3], 0)] * 4


def test_the_host_picks_who_starts_or_leaves_it_to_chance():
    assert {Voyage(3, game=GAME, seed=seed).view["turn"] for seed in range(15)} == {0, 1, 2}
    for seed in range(5):
        table = Voyage(3, game=GAME, seed=seed, start=False)
        table.configure(first_player=table.players[2])
        table.act(table.host, "start")
        assert table.view["turn"] == 2


def test_it_takes_two_to_four_players():
    with refused("too_few_players"):
        Voyage(1, game=GAME)
    assert [player["seat"] for player in Voyage(5, game=GAME).room["players"]] == [0, 1, 2, 3, None]


def test_a_room_switches_game_and_keeps_its_people():
    table = Voyage(3, start=False)
    table.configure(GAME)
    table.act(table.host, "start")
    assert (table.view["phase"], list(table.state.table)) == ("sailing", table.players)
