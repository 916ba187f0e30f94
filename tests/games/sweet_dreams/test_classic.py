"""`classic` and `advanced`. Seat 0 is the Dream-eater, and seat 1 tells."""

import pytest

from tests.games.sweet_dreams.given import Table, dream
from tests.harness.refusals import refused

RIGHT = ["horse", "word:golden", "hat", "house"]
OWN_SLIP = ["house"]
TWIST_FORGOTTEN = ["horse", "hat", "house"]


def challenged(mode, terms):
    table = Table(mode, 4).given(dream("horse", "hat", "house", "+midas"))
    table.tell(terms)
    table.do(0, "challenge")
    return table


def test_a_false_alarm_gives_every_dreamer_n():
    assert challenged("classic", RIGHT).points == [0, 3, 3, 3]


def test_a_slip_of_the_teller_s_own_gives_the_dream_eater_nothing():
    assert challenged("classic", OWN_SLIP).points == [0, 0, 3, 3]


def test_a_slip_of_the_dream_eater_s_doing_gives_them_five():
    assert challenged("classic", TWIST_FORGOTTEN).points == [5, 0, 3, 3]


def test_in_advanced_a_false_alarm_gives_every_dreamer_twelve():
    assert challenged("advanced", RIGHT).points == [0, 12, 12, 12]


def test_in_advanced_a_slip_of_the_teller_s_own_gives_the_dream_eater_five():
    assert challenged("advanced", OWN_SLIP).points == [5, 0, 3, 3]


def test_in_advanced_a_slip_of_the_dream_eater_s_doing_gives_them_ten():
    assert challenged("advanced", TWIST_FORGOTTEN).points == [10, 0, 3, 3]


@pytest.mark.parametrize("mode", ["classic", "advanced"])
def test_a_perfect_dream_gives_each_dreamer_n_and_the_dream_eater_nothing(mode):
    table = Table(mode, 3).given(dream("horse", "hat")).with_empty_hands()
    table.take_turn()
    assert table.points == [0, 2, 2]


def test_giving_up_needs_no_challenge():
    table = Table("classic", 3).given(dream("horse", "+echo:horse"))
    table.do(1, "give_up")
    assert table.points == [5, 0, 1]


def test_the_dream_eater_has_seven_of_their_own_cards_and_no_dream_cards():
    table = Table("classic", 3)
    assert (len(table.seat(0)["twists"]), table.seat(0)["hand"], table.seat(1)["twists"]) == (7, [], [])
    assert (table.view["eaters"], table.view["eater_pile"], table.turn) == ([0], 10, 1)


def test_only_the_dream_eater_may_challenge_and_only_once_the_telling_is_handed_in():
    table = Table("classic", 3).given(dream("horse"))
    assert table.may(0) == []
    table.tell()
    assert (table.may(0), table.may(2)) == (["challenge", "ready"], ["ready"])


@pytest.mark.parametrize(("telling", "field"), [("tapped", "terms"), ("typed", "text")])
def test_an_unnoticed_slip_passes_and_no_frame_betrays_it(telling, field):
    def frames(*cards):
        table = Table("classic", 3, telling=telling).given(dream("horse", "hat"))
        table.tell(**{field: list(cards) if field == "terms" else " with a ".join(cards)})
        shown = table.view
        del shown["shown"][field]
        listening = [shown, table.room, *map(table.seat, range(3))]
        table.move_on()
        return [listening, table.news, table.view, *map(table.seat, range(3))]

    assert frames("horse", "hat") == frames("hat")


def test_a_room_that_skips_waits_still_leaves_time_to_challenge():
    table = Table("classic", 3, listen_seconds=0).given(dream("horse"))
    table.tell()
    assert "challenge" in table.may(0)


def eater_s_turn(*hand, **options):
    table = (
        Table("classic", 3, **options).given(dream("horse")).rig(twists={0: hand}, twist_pile=("tiny", "fog"))
    )
    table.take_turn()
    table.take_turn()
    return table


def test_on_their_turn_the_dream_eater_plays_one_card_and_draws_one():
    table = eater_s_turn("echo", "bleep")
    assert (table.view["phase"], table.view["twist"], table.may(0)) == ("eating", None, ["place"])
    with refused("not_in_hand"):
        table.do(0, "place", card="fog", target=None)
    table.do(0, "place", card="echo", target=0)
    table.move_on()
    assert (table.seat(0)["twists"], table.turn) == (["bleep", "tiny"], 1)


def test_with_none_playable_the_dream_eater_puts_one_under_the_deck_unseen_and_draws():
    table = eater_s_turn("double-vision").given(dream("horse"))
    assert table.do(0, "discard", card="double-vision")[0] == {"type": "eater_discarded", "seat": 0}
    assert (table.seat(0)["twists"], table.play.twist_pile) == (["tiny"], ("fog", "double-vision"))


def test_with_none_left_the_dream_eater_passes():
    assert eater_s_turn().turn == 1


def test_a_dream_eater_who_runs_out_of_time_passes():
    table = eater_s_turn("echo", turn_seconds=30)
    table.wait(30)
    assert (table.turn, table.seat(0)["twists"]) == (1, ["echo"])


def test_the_role_passes_left_and_the_verdict_is_seen_before_a_podium_where_ties_share():
    table = Table("classic", 3)
    for eater in range(3):
        assert (table.view["eaters"], table.view["round"], table.view["rounds"]) == ([eater], eater + 1, 3)
        table.given(dream("horse", "hat") if eater else dream("horse"))
        table.do(table.turn, "give_up")
        assert table.view["phase"] == "verdict"
        table.move_on()
    assert (table.view["phase"], table.view["totals"], table.view["winners"]) == ("podium", [2, 2, 1], [0, 1])

    table.act(table.host, "start")
    assert (table.view["round"], table.view["totals"]) == (1, [0, 0, 0])


def test_a_leaver_s_round_as_dream_eater_is_void():
    table = Table("classic", 4).given(dream("horse"))
    table.do(0, "leave")
    assert (table.view["eaters"], table.view["totals"], table.view["row"]) == ([1], [0, 0, 0, 0], [])


def test_below_three_players_the_game_ends_on_the_standings():
    table = Table("classic", 3).given(dream("horse"))
    table.do(1, "give_up")
    table.do(0, "leave")
    assert (table.view["phase"], table.view["winners"]) == ("podium", [2])


def test_too_few_players_cannot_start_and_one_too_many_waits():
    with refused("too_few_players", "3"):
        Table("classic", 2)
    assert Table("classic", 7).seat(6)["seat"] is None


@pytest.mark.parametrize(
    ("mode", "terms", "points"),
    [
        ("classic", TWIST_FORGOTTEN, [5, 0, 3, 3]),
        ("classic", RIGHT, [0, 3, 0, 3]),
        ("advanced", RIGHT, [0, 12, 0, 12]),
    ],
)
def test_while_the_dream_eater_is_away_a_dreamer_may_challenge_and_a_false_alarm_scores_nothing(
    mode, terms, points
):
    table = Table(mode, 4).given(dream("horse", "hat", "house", "+midas"))
    table.depart(table.players[0])
    table.tell(terms)
    assert "challenge" not in table.may(1)
    table.do(2, "challenge")
    assert table.points == points


def test_a_dream_eater_who_reloads_keeps_the_chance_to_challenge():
    table = Table("classic", 3).given(dream("horse"))
    table.tell([])
    table.do(2, "ready")
    table.depart(table.players[0])
    table.arrive(table.players[0])
    assert "challenge" in table.may(0)
    assert "challenge" not in table.may(2)
