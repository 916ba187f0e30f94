"""Seat 0 tells a dream of N = 3 with E = 2. Seat 1's has N = 1 and E = 1."""

from tests.games.sweet_dreams.given import Table, dream
from tests.harness.refusals import refused


def duel(**options):
    mine, theirs = dream("horse", "hat", "house", "+midas", "+chaos"), dream("drink", "+slow-motion")
    return (
        Table("duel", 2, **options).given(mine, theirs).rig(twists={0: ("echo", "fog"), 1: ("tiny", "bleep")})
    )


def test_a_teller_who_was_right_scores_n_plus_e_with_the_cards_just_added():
    table = duel()
    table.tell()
    table.do(1, "challenge")
    assert table.points[0] == (3 + 2) + 2


def test_a_teller_who_was_wrong_scores_n_minus_e():
    table = duel()
    table.tell(["hat"], adding=1)
    table.do(1, "challenge")
    assert table.points[0] == (3 + 1) - 2


def test_the_challenger_scores_their_own_n():
    table = duel()
    table.tell()
    table.do(1, "challenge")
    assert table.points[1] == 1


def test_giving_up_scores_as_a_challenged_wrong_telling():
    table = duel()
    table.do(0, "give_up")
    assert table.points == [3 - 2, 1]


def test_a_perfect_dream_gives_each_n_plus_e():
    table = duel().with_empty_hands()
    table.take_turn()
    assert table.points == [3 + 2, 1 + 1]


def test_two_cards_go_to_one_s_own_dream():
    table = duel()
    table.take_turn()
    assert ([each["score"] for each in table.view["dreams"]], table.turn, table.view["dream"]) == (
        [5, 1],
        1,
        1,
    )


def test_one_card_leads_on_to_a_twist_on_the_rival_s_dream_which_is_replaced():
    table = duel()
    table.tell(adding=1)
    table.move_on()
    assert (table.view["dream"], table.seat(0)["legal"]) == (
        1,
        [{"type": "place", "target": 0, "card": "echo"}],
    )
    table.do(0, "place", card="echo", target=0)
    table.move_on()
    assert ([each["twists"] for each in table.view["dreams"]], table.turn) == ([2, 2], 1)
    assert len(table.seat(0)["twists"]) == 2


def test_with_no_twist_to_play_two_different_cards_must_be_added():
    table = Table("duel", 2)
    card = table.seat(0)["hand"][0]["id"]
    for cards in ([card], [card, card]):
        with refused("wrong_card_count", "2"):
            table.do(0, "tell", cards=cards, terms=[])


def test_the_start_alternates_for_as_many_rounds_as_were_agreed():
    table = Table("duel", 2, duel_rounds=3)
    for starter in (0, 1, 0):
        assert table.turn == starter
        table.given(dream("horse"), dream("hat")).do(starter, "give_up")
        table.move_on()
    assert (table.view["totals"], table.view["winners"]) == ([3, 3], [0, 1])


def test_a_leaver_forfeits():
    table = duel().rig(banked=(9, 0))
    table.do(0, "leave")
    assert table.view["winners"] == [1]


def test_a_teller_cannot_pass_their_own_telling_while_the_rival_reloads():
    table = duel()
    table.tell([])
    table.depart(table.players[1])
    assert table.may(0) == []
