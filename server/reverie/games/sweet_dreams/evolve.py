"""What each event does to the table."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec.structs import replace

from reverie.games.sweet_dreams import events as ev
from reverie.games.sweet_dreams.deck import Deck
from reverie.games.sweet_dreams.table import (
    Listening,
    Phase,
    Placed,
    Placing,
    Showing,
    Table,
    Telling,
    Verdict,
)  # fmt: skip
from reverie_protocol.room import Countdown
from reverie_protocol.sweet_dreams.news import CardAdded, EaterPlayed

E = TypeVar("E", bound=ev.Event)
_STEPS: dict[type[ev.Event], Callable[[Table, Any, Deck], Table]] = {}


def evolve(table: Table, event: ev.Event, deck: Deck) -> Table:
    return _STEPS[type(event)](table, event, deck)


def _on(kind: type[E]) -> Callable[[Callable[[Table, E, Deck], Table]], None]:
    return lambda step: _STEPS.__setitem__(kind, step)


def _enter(table: Table, phase: Phase, countdown: Countdown | None) -> Table:
    return replace(table, phase=phase, countdown=countdown, ready=frozenset(), moment=table.moment + 1)


def _show(table: Table, shown: Showing) -> Table:
    if not table.away:
        return table
    missed = {seat: (*table.missed.get(seat, ()), shown) for seat in table.away}
    return replace(table, missed=table.missed | missed)


@_on(ev.Dealt)
def _(table: Table, event: ev.Dealt, deck: Deck) -> Table:
    return Table(
        options=event.options,
        deck=event.deck,
        record=table.best,
        last_dream=table.latest_dream,
        round=table.round + 1,
        players=event.players,
        away=frozenset(event.away),
        stock=event.stock,
        eater_decks=dict(event.eater_decks),
        moment=table.moment,
    )


@_on(ev.TurnStarted)
def _(table: Table, event: ev.TurnStarted, deck: Deck) -> Table:
    return replace(table, turn=event.seat)


@_on(ev.TurnSkipped)
def _(table: Table, event: ev.TurnSkipped, deck: Deck) -> Table:
    return replace(table, passed_over=table.passed_over | (table.away & {table.turn}))


@_on(ev.TwistTurnedUp)
def _(table: Table, event: ev.TwistTurnedUp, deck: Deck) -> Table:
    return _enter(table, Placing(event.twist), event.countdown)


@_on(ev.TwistPassed)
def _(table: Table, event: ev.TwistPassed, deck: Deck) -> Table:
    cards = (*table.eater_decks[table.turn][1:], event.twist)
    return replace(table, eater_decks=table.eater_decks | {table.turn: cards})


@_on(ev.TwistPlayed)
def _(table: Table, event: ev.TwistPlayed, deck: Deck) -> Table:
    table = replace(
        table,
        dream=table.dream.play(event.twist, event.target),
        eater_decks=table.eater_decks | {table.turn: table.eater_decks[table.turn][1:]},
    )
    table = _show(table, EaterPlayed(table.turn, event.twist, event.target))
    return _enter(table, Placed(event.twist, event.target), event.countdown)


@_on(ev.DeckHandedOver)
def _(table: Table, event: ev.DeckHandedOver, deck: Deck) -> Table:
    decks = dict(table.eater_decks)
    decks[event.to] = decks.get(event.to, ()) + decks.pop(event.seat)
    return replace(table, eater_decks=decks)


@_on(ev.TellingBegan)
def _(table: Table, event: ev.TellingBegan, deck: Deck) -> Table:
    return _enter(table, Telling(), event.countdown)


@_on(ev.CardPlayed)
def _(table: Table, event: ev.CardPlayed, deck: Deck) -> Table:
    table = replace(table, stock=table.stock.after(table.turn, event.card, event.drawn, event.decoy))
    return _show(table, CardAdded(table.turn, deck.cards[event.card]))


@_on(ev.Told)
def _(table: Table, event: ev.Told, deck: Deck) -> Table:
    return _enter(table, Listening(event.cards, event.terms, event.speaking, event.at_ms), event.countdown)


@_on(ev.FinishedSpeaking)
def _(table: Table, event: ev.FinishedSpeaking, deck: Deck) -> Table:
    # The same moment: a challenge that is on its way is still meant for this telling.
    return replace(table, phase=replace(table.phase, speaking=False), countdown=event.countdown)


@_on(ev.Readied)
def _(table: Table, event: ev.Readied, deck: Deck) -> Table:
    return replace(table, ready=table.ready | {event.seat})


@_on(ev.CardLaid)
def _(table: Table, event: ev.CardLaid, deck: Deck) -> Table:
    return replace(table, dream=table.dream.add(event.card, deck.cards[event.card].kind))


@_on(ev.RowTurnedUp)
def _(table: Table, event: ev.RowTurnedUp, deck: Deck) -> Table:
    verdict = Verdict(event.cause, event.challenger, event.told, event.slip, judge=event.challenger)
    return _enter(table, verdict, event.countdown)


@_on(ev.VerdictFellToHost)
def _(table: Table, event: ev.VerdictFellToHost, deck: Deck) -> Table:
    return _enter(table, replace(table.phase, judge=None), event.countdown)


@_on(ev.Ruled)
def _(table: Table, event: ev.Ruled, deck: Deck) -> Table:
    verdict = replace(
        table.phase, right=event.right, eater_fault=event.eater_fault, final=event.final, ended_round=False
    )
    return _enter(table, verdict, event.countdown)


@_on(ev.FalseAlarmCounted)
def _(table: Table, event: ev.FalseAlarmCounted, deck: Deck) -> Table:
    return replace(table, false_alarms=table.false_alarms + 1)


@_on(ev.RoundEnded)
def _(table: Table, event: ev.RoundEnded, deck: Deck) -> Table:
    return _enter(table, replace(table.phase, ended_round=True), None)


@_on(ev.SeatWentAway)
def _(table: Table, event: ev.SeatWentAway, deck: Deck) -> Table:
    return replace(table, away=table.away | {event.seat}, missed=table.missed | {event.seat: ()})


@_on(ev.SeatCameBack)
def _(table: Table, event: ev.SeatCameBack, deck: Deck) -> Table:
    return replace(table, away=table.away - {event.seat}, passed_over=table.passed_over - {event.seat})


@_on(ev.SeatLeft)
def _(table: Table, event: ev.SeatLeft, deck: Deck) -> Table:
    return replace(table, left=table.left | {event.seat}, away=table.away - {event.seat})
