from reverie.games.sky_of_memories.board import CENTRE
from reverie.games.sky_of_memories.polls import polls
from tests.games.sky_of_memories.voyage import ADA, BO, CY, MEMORY, given

YES, NO = 0, 1


def asked(table):
    return [
        (poll.about["seat"], "open" if poll.open else "void" if poll.void else poll.answer)
        for poll in polls(table.state.play)
    ]


def test_a_boat_is_bet_on_during_the_turn_before_its_own():
    table = given(CENTRE, CENTRE, CENTRE, holes=[(2, 3)])
    assert asked(table) == [(BO, "open")]
    before = polls(table.state.play)[-1]
    table.skip()
    assert asked(table) == [(BO, None), (CY, "open")]
    table.when((2, 3))
    assert asked(table) == [(BO, NO), (CY, None), (ADA, "open")]
    assert polls(table.state.play)[0].id == before.id
    table.skip()
    assert asked(table) == [(CY, "void"), (ADA, None), (BO, "open")]


def test_a_boat_gets_through_by_taking_its_piece():
    table = given((0, 1))
    table.skip()
    table.skip()
    table.when(MEMORY)
    assert asked(table)[0] == (ADA, YES)


def test_the_holes_make_no_difference_until_a_boat_meets_one():
    first, second = (given(holes=[hole]) for hole in [(2, 3), (4, 3)])
    for table in (first, second):
        table.skip()
    assert polls(first.state.play) == polls(second.state.play)


def test_votes_never_pass_to_another_boat_or_another_game():
    table = given(CENTRE, CENTRE, CENTRE)
    ids = [polls(table.state.play)[-1].id]
    table.act(table.at(BO), "leave")
    ids.append(polls(table.state.play)[-1].id)
    for _ in range(4):
        table.act(table.host, "end")
        assert asked(table) == []
        table.act(table.host, "start")
        ids.append(polls(table.state.play)[-1].id)
    assert len(set(ids)) == len(ids)
