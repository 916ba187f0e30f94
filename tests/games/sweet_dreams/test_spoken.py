"""Tellings that the server cannot hear."""

from tests.games.sweet_dreams.given import Table, dream
from tests.harness.refusals import refused


def spoken(mode="coop", *moves, **options):
    return Table(mode, 4, telling="spoken", **options).given(dream("horse", "hat", *moves))


def test_the_card_stays_up_until_the_teller_is_done_and_a_little_longer():
    table = spoken()
    table.tell()
    table.wait(120)
    assert (table.view["shown"]["speaking"], table.may(0), table.may(1)) == (True, ["done"], ["challenge"])
    table.do(0, "done")
    assert table.may(1) == ["challenge", "ready"]
    table.wait(2)
    assert (table.turn, table.view["score"]) == (1, 3)


def test_an_empty_dream_cannot_be_challenged():
    table = Table("coop", 4, telling="spoken")
    with refused("not_now"):
        table.do(1, "challenge")


def test_a_challenge_may_interrupt_and_the_challenger_rules_with_the_row_face_up():
    table = spoken()
    table.do(2, "challenge")
    assert [face["card"]["id"] for face in table.view["verdict"]["row"]] == ["horse", "hat"]
    assert [table.may(seat) for seat in range(4)] == [["concede"], [], ["rule"], []]
    assert table.do(2, "rule", right=False)[-1] == {"type": "round_ended", "score": 2}


def test_the_teller_may_concede():
    table = spoken()
    table.do(2, "challenge")
    assert table.do(0, "concede")[-1]["type"] == "round_ended"


def test_after_a_first_false_alarm_play_goes_on_without_the_card_and_a_second_ends_the_round():
    table = spoken()
    table.tell()
    table.do(2, "challenge")
    table.do(2, "rule", right=True)
    table.move_on()
    assert (table.view["verdict"], table.turn, table.view["score"]) == (None, 1, 2)

    table.do(3, "challenge")
    assert table.do(3, "rule", right=True)[-1] == {"type": "round_ended", "score": 2}


def test_the_host_may_overrule_a_slip_and_the_round_and_record_are_as_before():
    table = spoken()
    table.do(2, "challenge")
    table.do(2, "rule", right=False)
    assert (table.room["stage"], table.view["record"]) == ("over", 2)
    table.act(table.host, "rule", right=True)
    table.move_on()
    assert (table.room["stage"], table.view["record"], table.turn) == ("playing", 0, 1)


def test_a_double_or_late_challenge_is_refused():
    table = spoken()
    at = table.seat(3)["at"]
    table.do(2, "challenge")
    with refused("too_late"):
        table.do(3, "challenge")
    table.do(2, "rule", right=True)
    table.move_on()
    with refused("stale"):
        table.do(3, "challenge", at=at)


def test_a_verdict_that_its_challenger_does_not_give_falls_to_the_host():
    table = spoken()
    table.do(2, "challenge")
    table.do(2, "leave")
    assert (table.view["verdict"]["judge"], table.legal(table.host)) == (None, ["rule", "rule"])


def test_a_challenge_on_which_nobody_rules_is_dropped():
    table = spoken()
    table.do(2, "challenge")
    table.wait(180)
    assert (table.view["phase"], table.turn, table.view["false_alarms"]) == ("telling", 1, 0)


def test_the_dream_eater_also_says_whose_fault_it_was():
    table = spoken("classic", "+midas")
    table.do(0, "challenge")
    table.do(0, "rule", right=False, eater_fault=True)
    assert table.points == [5, 0, 2, 2]
    table.act(table.host, "rule", right=False, eater_fault=False)
    assert table.points == table.view["totals"] == [0, 0, 2, 2]


def test_a_challenge_that_crosses_the_teller_s_card_still_counts():
    table = spoken()
    at = table.seat(2)["at"]
    table.tell()
    assert table.do(2, "challenge", at=at)[0]["type"] == "challenged"


def test_a_holder_who_leaves_before_an_overruling_does_not_take_the_deck_along():
    table = spoken()
    table.do(2, "challenge")
    table.do(2, "rule", right=False)
    table.do(3, "leave")
    table.act(table.host, "rule", right=True)
    assert table.view["deck_holders"] == [0]
