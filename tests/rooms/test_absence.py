from reverie.rooms import commands as cmd
from tests.harness.refusals import refused
from tests.harness.tabletop import Tabletop
from tests.rooms.test_controls import end_round


def test_an_away_player_s_turn_is_skipped_after_the_grace_time():
    table = Tabletop()
    turn = table.view["turn"]
    table.wait(100)
    table.depart(table.at(turn))
    assert table.wait(19.9) == []
    assert table.wait(0.1)[0] == {"type": "turn_skipped", "seat": turn, "out_of_time": False}
    assert (table.view["turn"], table.room["grace"]) == ((turn + 1) % 3, None)


def test_coming_back_within_the_grace_time_keeps_the_turn():
    table = Tabletop()
    turn = table.view["turn"]
    table.depart(table.at(turn))
    table.wait(19)
    table.arrive(table.at(turn))
    table.wait(600)
    assert table.view["turn"] == turn


def test_a_phone_that_locked_long_ago_still_gets_the_whole_grace_time():
    table = Tabletop(grace_seconds=30)
    table.depart(table.at((table.view["turn"] + 1) % 3))
    table.wait(100)
    table.act(table.host, "skip")
    assert table.deadline_ms == table.now_ms + 30_000


def test_with_nobody_present_the_game_pauses_and_resumes_by_itself():
    table = Tabletop(turn_seconds=10)
    table.wait(4)
    table.depart(*table.players)
    assert (table.room["paused"], table.wait(3600)) == ("empty", [])
    table.arrive(*table.players)
    assert (table.room["paused"], table.deadline_ms) == (None, table.now_ms + 6000)


def test_an_outage_is_not_counted_against_the_teller():
    table = Tabletop(turn_seconds=10)
    table.now_ms += 3_600_000
    table.submit(cmd.HoldClock())
    assert table.deadline_ms == table.now_ms + 10_000


def test_without_the_host_a_player_can_start_the_next_round_until_the_host_returns():
    table = Tabletop()
    table.depart(table.host)
    end_round(table)
    assert table.legal(table.players[0]) == ["start"]
    table.act(table.players[0], "start")

    end_round(table)
    table.arrive(table.host)
    with refused("not_host"):
        table.act(table.players[0], "start")
    table.act(table.host, "start")


def test_players_may_start_from_the_lobby_only_once_the_host_has_been_gone_for_the_grace_time():
    table = Tabletop(start=False)
    table.depart(table.host)
    table.wait(19)
    with refused("not_host"):
        table.act(table.players[0], "start")
    table.wait(1)
    assert (table.legal(table.players[0]), table.deadline_ms) == (["start"], None)


def test_a_tiny_turn_clock_cannot_flood_the_log():
    table = Tabletop(2, game="sky-of-memories", turn_seconds=0.001)
    entries = len(table.log)
    table.wait(2)
    assert len(table.log) - entries == 20


def test_a_host_who_pauses_and_vanishes_does_not_freeze_the_game():
    table = Tabletop()
    table.act(table.host, "pause")
    table.depart(table.host)
    table.act(table.players[0], "resume")
    assert table.room["paused"] is None


def test_with_no_host_and_no_clock_an_idle_player_is_skipped_in_the_end():
    table = Tabletop()
    assert table.deadline_ms is None
    table.depart(table.host)
    assert table.wait(300)[0]["type"] == "turn_skipped"


def test_a_refused_move_does_not_put_the_deadline_back():
    table = Tabletop(turn_seconds=10)
    deadline_ms = table.deadline_ms
    table.wait(9)
    with refused("wrong_card_count"):
        table.act(table.at(table.view["turn"]), "tell", terms=[])
    assert table.deadline_ms == deadline_ms
