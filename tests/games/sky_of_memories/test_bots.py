from collections import Counter

from msgspec.structs import replace

from reverie.games.sky_of_memories.board import CLOUDS
from reverie.games.sky_of_memories.recall import Watched, recall
from reverie.games.sky_of_memories.sky import Sighting
from tests.games.sky_of_memories.voyage import ADA, GAME, Voyage, given


def bot_plays_a_turn(table, strength="sharp", safe=(), holes=()):
    """Gives where Ada's bot landed, having just watched boats land on `safe` and `holes`."""
    seen = tuple(Sighting(tile, tile in holes, 1, 1) for tile in (*safe, *holes))
    table.state = replace(table.state, plays={GAME: replace(table.state.play, sightings=seen)})
    table.depart(table.at(ADA))
    table.act(table.host, "stand_in", player=table.at(ADA), strength=strength)
    while table.view["turn"] == ADA:
        table.reach_deadline()
    return [tuple(step["end"]) for step in table.events("boat_stepped")]


def remembered(strength, turns_later, *, times=1, hole=False):
    watched = Watched(1 + turns_later, tuple(Sighting(tile, hole, times, 1) for tile in CLOUDS))
    return set(recall(watched, ADA, strength))


def test_a_bot_that_knows_nothing_takes_a_shortest_way():
    assert len(bot_plays_a_turn(given())) == 5


def test_a_bot_goes_round_a_hole_that_it_watched():
    holes = [(1, 2)]
    path = bot_plays_a_turn(given((2, 2), holes=holes), safe=[(2, 1), (1, 1), (0, 1), (0, 2)], holes=holes)
    assert path == [(2, 1), (1, 1), (0, 1), (-1, 1.5)]


def test_a_bot_jumps_a_boat_to_spare_itself_a_cloud():
    assert bot_plays_a_turn(given((2, 2), (1, 2))) == [(0, 2), (-1, 1.5)]


def test_a_bot_cannot_see_a_hole_that_nobody_has_found():
    assert bot_plays_a_turn(given((2, 2), holes=[(1, 2)])) == [(1, 2)]


def test_a_bot_sails_through_a_hole_when_there_is_no_way_round():
    holes = [(0, 1), (0, 2)]
    assert bot_plays_a_turn(given((1, 2), holes=holes), holes=holes) == [(0, 2)]


def test_a_bot_hurries_to_beat_a_short_clock():
    assert bot_plays_a_turn(given(turn_seconds=2))[-1] == (-1, 1.5)


def test_memories_fade_and_do_not_come_back_by_themselves():
    assert set(CLOUDS) == remembered("steady", 0) > remembered("steady", 3) > remembered("steady", 9)


def test_what_was_seen_often_or_was_a_hole_is_remembered_longer():
    assert len(remembered("steady", 8, times=6)) > len(remembered("steady", 8))
    assert remembered("steady", 8, hole=True) > remembered("steady", 8)


def test_stronger_bots_win_more():
    strengths, wins = ("forgetful", "steady", "sharp"), Counter()
    for seed in range(40):
        table = Voyage(0, game=GAME, seed=seed, start=False)
        for strength in strengths:
            table.act(table.host, "add_bot", strength=strength)
        table.act(table.host, "start")
        while table.state.play.playing:
            table.reach_deadline()
        wins[strengths[table.state.play.winner]] += 1
    assert wins["forgetful"] < wins["steady"] < wins["sharp"]
