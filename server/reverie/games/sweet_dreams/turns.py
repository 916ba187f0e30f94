"""Whose turn comes next, and what it begins with."""

from reverie.games.sweet_dreams import events as ev
from reverie.games.sweet_dreams.modes import coop
from reverie.games.sweet_dreams.play import Play


def begin_turn(play: Play, seat: int) -> None:
    play.emit(ev.TurnStarted(seat))
    table = play.table
    held = table.twists.get(seat)
    if seat in table.eaters:
        if held:
            play.emit(ev.ChoosingBegan(play.turn_clock()))
        else:
            next_turn(play)
    elif not (held and table.cooperative):
        begin_telling(play)
    elif table.dream.targets(held[0], play.deck.has_sound):
        play.emit(ev.TwistTurnedUp(held[0], play.turn_clock()))
    else:
        play.emit(ev.TwistPassed(held[0]))
        begin_telling(play)


def begin_telling(play: Play) -> None:
    play.emit(ev.TellingBegan(play.turn_clock()))


def next_turn(play: Play) -> None:
    if play.mode.is_decided(play.table):
        end_game(play)
    else:
        begin_turn(play, play.table.taking_turns[0])


def skip_turn(play: Play) -> None:
    play.emit(ev.TurnSkipped())
    if play.table.turn in play.table.away:
        hand_over(play, play.table.turn)
    next_turn(play)


def hand_over(play: Play, seat: int) -> None:
    table = play.table
    if table.cooperative and seat in table.twists and (heir := coop.heir(table, seat)) is not None:
        play.emit(ev.DeckHandedOver(seat, heir))


def end_game(play: Play) -> None:
    play.emit(ev.GameEnded(tuple(play.mode.winners(play.table))))
