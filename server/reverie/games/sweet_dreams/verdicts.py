"""Turning the row up: slips, challenges and what follows from them."""

from reverie.games.sweet_dreams import coop, turns
from reverie.games.sweet_dreams import events as ev
from reverie.games.sweet_dreams.judge import Slip
from reverie.games.sweet_dreams.play import RULING_SECONDS, Play
from reverie.games.sweet_dreams.table import Verdict
from reverie_protocol.sweet_dreams.views import Cause

# In multiples of `listen_seconds`.
FALSE_ALARM_SHOWN = 2.5


def catch(play: Play, told: tuple[str, ...], slip: Slip) -> None:
    play.emit(ev.RowTurnedUp("caught", told=told, slip=slip))
    rule(play, right=False, eater_fault=slip.eater_fault, final=True)


def forfeit(play: Play, cause: Cause) -> None:
    """Giving up, or running out the clock."""
    play.emit(ev.RowTurnedUp(cause))
    rule(play, right=False, eater_fault=True, final=True)


def challenge(play: Play, challenger: int) -> None:
    play.emit(ev.RowTurnedUp("challenged", challenger, countdown=play.countdown(RULING_SECONDS)))


def rule(play: Play, *, right: bool, eater_fault: bool, final: bool) -> None:
    table = play.table
    goes_on = right and table.false_alarms < coop.FALSE_ALARMS_FORGIVEN
    countdown = play.showing(FALSE_ALARM_SHOWN) if goes_on else None
    play.emit(ev.Ruled(right, eater_fault and not right and bool(table.dream.twists), final, countdown))
    if not goes_on:
        play.emit(ev.RoundEnded(table.dream.length))
    elif countdown is None:
        move_on(play)


def move_on(play: Play) -> None:
    """Stop waiting at a verdict that has not ended the round."""
    verdict = play.table.phase
    assert isinstance(verdict, Verdict)
    if verdict.right is None and verdict.judge is not None:
        play.emit(ev.VerdictFellToHost(play.countdown(RULING_SECONDS)))
        return
    # A challenge on which nobody ruled is dropped, and counts against no one.
    if verdict.right:
        play.emit(ev.FalseAlarmCounted())
    turns.next_turn(play)
