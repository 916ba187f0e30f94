import pytest

from tests.games.sweet_dreams.given import Table, dream
from tests.harness.refusals import refused


def holder_next(twist, *moves, **options):
    """Seat 0 is telling, and seat 1 holds a deck with `twist` on top."""
    return Table("coop", 4, **options).given(dream(*moves)).rig(twists={1: (twist, "chaos")})


@pytest.mark.parametrize("players", range(1, 7))
def test_up_to_six_players_one_holds_all_seventeen_and_the_next_starts(players):
    view = Table("coop", players).view
    assert (view["deck_holders"], view["deck_sizes"], view["turn"]) == ([players - 1], [17], 0)


@pytest.mark.parametrize("players", range(7, 14))
def test_from_seven_players_two_opposite_seats_hold_nine_and_eight(players):
    view = Table("coop", players).view
    holder = players - 1
    decks = dict(zip(view["deck_holders"], view["deck_sizes"], strict=True))
    assert (decks, view["turn"]) == ({holder: 9, (holder + players // 2) % players: 8}, 0)


def test_a_new_card_is_shown_then_turned_down_and_play_passes_up_the_seats():
    table = Table("coop", 4)
    card = table.tell()[0]["card"]
    assert (table.view["phase"], table.view["shown"]["cards"], table.view["row"]) == ("listening", [card], [])
    table.move_on()
    assert (table.view["shown"], table.turn) == (None, 1)
    assert table.view["row"] == [{"kind": card["kind"], "covered": False}]


def test_a_longer_dream_stays_up_longer():
    short, long = Table("coop", 4), Table("coop", 4).given(dream("horse", "hat", "house"))
    short.tell()
    long.tell()
    assert 4000 == short.deadline_ms < long.deadline_ms


def test_a_showing_ends_early_once_every_present_listener_is_ready():
    table = Table("coop", 4)
    table.tell()
    table.do(1, "ready")
    table.do(2, "ready")
    assert (table.view["phase"], table.view["ready"], table.may(1)) == ("listening", [1, 2], [])
    table.depart(table.players[3])
    assert table.view["phase"] == "telling"


def test_a_holder_places_their_card_and_then_tells_the_twisted_dream():
    table = holder_next("giant", "horse", "drink")
    table.take_turn()
    assert (table.view["phase"], table.view["twist"]["card"]) == ("eating", "giant")
    assert {"type": "place", "target": 0} in table.seat(1)["legal"]
    for target in (1, None, -1, 99):
        with refused("bad_target"):
            table.do(1, "place", target=target)

    assert table.do(1, "place", target=0) == [
        {"type": "eater_played", "seat": 1, "card": "giant", "target": 0, "crowd": False}
    ]
    table.move_on()
    assert (table.view["phase"], table.turn, table.view["twist"]) == ("telling", 1, None)
    assert (table.view["row"][0]["covered"], table.view["deck_sizes"]) == (True, [1])


def test_a_card_that_moves_the_row_says_how_without_naming_a_card():
    table = holder_next("somersault", "horse", "drink")
    table.take_turn()
    assert table.seat(1)["legal"] == [{"type": "place", "target": None}]
    assert table.do(1, "place", target=None)[1] == {"type": "row_moved", "order": [2, 1, 0], "dream": 0}


def test_a_card_that_cannot_be_placed_goes_to_the_bottom_and_none_is_played():
    table = holder_next("hiccups")
    table.take_turn()
    assert (table.view["phase"], table.play.twists) == ("telling", {1: ("chaos", "hiccups")})


def test_an_empty_deck_gives_nothing():
    table = Table("coop", 4).rig(twists={1: ()})
    table.take_turn()
    assert (table.view["phase"], table.turn) == ("telling", 1)


def test_the_first_slip_ends_the_round_and_its_card_does_not_score():
    table = Table("coop", 4).given(dream("horse", "hat", "banana", "+oblivion:banana", "+giant:hat"))
    assert table.tell(["horse", "hat"])[-1] == {"type": "round_ended", "score": 3}
    verdict = table.view["verdict"]
    assert [[term["id"] for term in line] for line in verdict["expected"]] == [
        ["horse"],
        ["word:giant", "hat"],
    ]
    assert (verdict["wrong_at"], verdict["due"], verdict["eater_fault"]) == (2, 1, True)
    assert table.events("card_added") == []


def test_the_seat_that_slipped_holds_the_deck_next_and_the_record_stands_until_beaten():
    table = Table("coop", 5, listen_seconds=0)
    for turns, record, new in ((2, 2, True), (1, 2, False), (2, 2, False), (3, 3, True)):
        for _ in range(turns):
            table.take_turn()
        slipper = table.turn
        table.do(slipper, "give_up")
        assert (table.view["record"], table.view["outcome"]["new_record"]) == (record, new)
        table.act(table.host, "start")
        assert (table.view["deck_holders"], table.turn) == ([slipper], (slipper + 1) % 5)


def test_running_out_the_clock_is_a_slip_and_the_dream_eater_s_doing_if_a_card_is_in_play():
    table = Table("coop", 4, turn_seconds=30).given(dream("horse", "+echo:horse"))
    assert table.wait(30)[-1] == {"type": "round_ended", "score": 1}
    assert (table.view["verdict"]["cause"], table.view["verdict"]["eater_fault"]) == ("out_of_time", True)


def test_running_out_the_clock_while_away_is_no_slip():
    table = Table("coop", 4, turn_seconds=5).given(dream("horse"))
    table.depart(table.players[0])
    table.wait(5)
    assert (table.view["phase"], table.turn) == ("telling", 1)


def test_a_holder_who_runs_out_of_time_gets_a_random_target():
    table = holder_next("rewind", "drink", "horse", turn_seconds=30)
    table.take_turn()
    assert [event["type"] for event in table.wait(30)] == ["eater_played"]


def test_a_holder_who_is_away_hands_the_deck_to_the_next_present_player_who_has_none():
    table = Table("coop", 7).given(dream("horse")).rig(twists={1: ("echo",), 3: ("bleep",)})
    table.depart(table.players[1], table.players[2])
    table.take_turn()
    table.wait(20)
    assert table.play.twists == {3: ("bleep",), 4: ("echo",)}


def test_a_holder_who_reloads_keeps_the_deck():
    table = Table("coop", 4)
    table.depart(table.players[3])
    table.arrive(table.players[3])
    assert table.view["deck_holders"] == [3]


@pytest.mark.parametrize("placed", [False, True])
def test_nothing_waits_on_a_holder_who_leaves(placed):
    table = holder_next("echo", "horse")
    table.take_turn()
    if placed:
        table.do(1, "place", target=0)
    table.do(1, "leave")
    if placed:
        table.move_on()
    assert (table.turn, table.view["deck_holders"]) == (2, [2])


def test_play_waits_only_once_for_someone_who_stays_away():
    table = Table("coop", 3, listen_seconds=0).rig(twists={})
    table.depart(table.players[0])
    table.wait(20)
    table.take_turn()
    table.take_turn()
    assert table.turn == 1
    table.arrive(table.players[0])
    table.take_turn()
    table.take_turn()
    assert table.turn == 0


def test_what_was_shown_to_an_offline_seat_is_told_once_on_its_return():
    table = holder_next("echo", "horse", listen_seconds=0)
    table.take_turn()
    table.depart(table.players[3])
    table.take_turn()
    table.arrive(table.players[3])
    assert table.seat(3)["missed"] == [table.events("eater_played")[0], table.events("card_added")[1]]
    table.depart(table.players[3])
    table.arrive(table.players[3])
    assert table.seat(3)["missed"] == []
