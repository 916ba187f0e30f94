"""What each event does to the table."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec.structs import replace

from reverie.games.sweet_dreams import events as ev
from reverie.games.sweet_dreams.deck import Deck
from reverie.games.sweet_dreams.dream import Dream
from reverie.games.sweet_dreams.table import (
    Choosing,
    Listening,
    Phase,
    Placed,
    Placing,
    Podium,
    Showing,
    Table,
    Telling,
    Verdict,
)  # fmt: skip
from reverie_protocol.room import Countdown
from reverie_protocol.sweet_dreams.cards import TwistId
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
    if not table.offline:
        return table
    missed = {seat: (*table.missed.get(seat, ()), shown) for seat in table.offline}
    return replace(table, missed=table.missed | missed)


def _with_dream(table: Table, dream: Dream) -> Table:
    return replace(table, dreams=(*table.dreams[: table.focus], dream, *table.dreams[table.focus + 1 :]))


def _without_twist(table: Table, twist: TwistId) -> Table:
    held = list(table.twists[table.turn])
    held.remove(twist)
    return replace(table, twists=table.twists | {table.turn: tuple(held)})


def _with_twist(table: Table, seat: int, twist: TwistId) -> Table:
    return replace(table, twists=table.twists | {seat: (*table.twists.get(seat, ()), twist)})


@_on(ev.GameBegan)
def _(table: Table, event: ev.GameBegan, deck: Deck) -> Table:
    return Table(
        options=event.options,
        deck=event.deck,
        record=table.best,
        last_dream=table.latest_dream,
        moment=table.moment,
        players=event.players,
        round=table.round if table.cooperative and event.options.mode == "coop" else 0,
        banked=(0,) * len(event.players),
        offline=frozenset(event.away),
        away=frozenset(event.away),
    )


@_on(ev.Dealt)
def _(table: Table, event: ev.Dealt, deck: Deck) -> Table:
    return replace(
        table,
        last_dream=table.latest_dream,
        round=table.round + 1,
        leads=(*table.leads, event.lead),
        banked=table.totals,
        stock=event.stock,
        twists=dict(event.twists),
        twist_pile=event.twist_pile,
        eaters=frozenset(event.eaters),
        dreams=(Dream(),) * event.dreams,
        false_alarms=0,
        missed={},
        phase=Telling(),
    )


@_on(ev.TurnStarted)
def _(table: Table, event: ev.TurnStarted, deck: Deck) -> Table:
    return replace(table, turn=event.seat, silenced=table.silenced - {event.seat})


@_on(ev.TurnSkipped)
def _(table: Table, event: ev.TurnSkipped, deck: Deck) -> Table:
    return replace(table, passed_over=table.passed_over | (table.away & {table.turn}))


@_on(ev.TwistTurnedUp)
def _(table: Table, event: ev.TwistTurnedUp, deck: Deck) -> Table:
    return _enter(table, Placing(event.twist), event.countdown)


@_on(ev.ChoosingBegan)
def _(table: Table, event: ev.ChoosingBegan, deck: Deck) -> Table:
    return _enter(table, Choosing(), event.countdown)


@_on(ev.TwistPassed)
def _(table: Table, event: ev.TwistPassed, deck: Deck) -> Table:
    return _with_twist(_without_twist(table, event.twist), table.turn, event.twist)


@_on(ev.TwistDiscarded)
def _(table: Table, event: ev.TwistDiscarded, deck: Deck) -> Table:
    table = _without_twist(table, event.twist)
    return replace(table, twist_pile=(*table.twist_pile, event.twist)) if event.under_pile else table


@_on(ev.TwistDrawn)
def _(table: Table, event: ev.TwistDrawn, deck: Deck) -> Table:
    return _with_twist(replace(table, twist_pile=table.twist_pile[1:]), event.seat, event.twist)


@_on(ev.TwistPlayed)
def _(table: Table, event: ev.TwistPlayed, deck: Deck) -> Table:
    table = _with_dream(_without_twist(table, event.twist), table.dream.play(event.twist, event.target))
    table = _show(table, EaterPlayed(table.turn, event.twist, event.target))
    return _enter(table, Placed(event.twist, event.target), event.countdown)


@_on(ev.DeckHandedOver)
def _(table: Table, event: ev.DeckHandedOver, deck: Deck) -> Table:
    decks = dict(table.twists)
    decks[event.to] = decks.get(event.to, ()) + decks.pop(event.seat)
    return replace(table, twists=decks)


@_on(ev.TellingBegan)
def _(table: Table, event: ev.TellingBegan, deck: Deck) -> Table:
    return _enter(table, Telling(), event.countdown)


@_on(ev.CardPlayed)
def _(table: Table, event: ev.CardPlayed, deck: Deck) -> Table:
    table = replace(table, stock=table.stock.after(table.turn, event.card, event.drawn, event.decoy))
    return _show(table, CardAdded(table.turn, deck.cards[event.card]))


@_on(ev.TellingShown)
def _(table: Table, event: ev.TellingShown, deck: Deck) -> Table:
    return _enter(table, Listening(event.told, event.speaking, event.at_ms), event.countdown)


@_on(ev.FinishedSpeaking)
def _(table: Table, event: ev.FinishedSpeaking, deck: Deck) -> Table:
    # The same moment: a challenge that is on its way is still meant for this telling.
    return replace(table, phase=replace(table.phase, speaking=False), countdown=event.countdown)


@_on(ev.Readied)
def _(table: Table, event: ev.Readied, deck: Deck) -> Table:
    return replace(table, ready=table.ready | {event.seat})


@_on(ev.CardLaid)
def _(table: Table, event: ev.CardLaid, deck: Deck) -> Table:
    return _with_dream(table, table.dream.add(event.card, deck.cards[event.card].kind))


@_on(ev.RowTurnedUp)
def _(table: Table, event: ev.RowTurnedUp, deck: Deck) -> Table:
    verdict = Verdict(
        event.cause, event.challenger, event.told, event.marks, event.slip, judge=event.challenger
    )
    return _enter(table, verdict, event.countdown)


@_on(ev.VerdictFellToHost)
def _(table: Table, event: ev.VerdictFellToHost, deck: Deck) -> Table:
    return _enter(table, replace(table.phase, judge=None), event.countdown)


@_on(ev.Ruled)
def _(table: Table, event: ev.Ruled, deck: Deck) -> Table:
    verdict = replace(
        table.phase,
        right=event.right,
        eater_fault=event.eater_fault,
        final=event.final,
        ended_round=False,
        points=(),
    )
    return _enter(table, verdict, event.countdown)


@_on(ev.FalseAlarmCounted)
def _(table: Table, event: ev.FalseAlarmCounted, deck: Deck) -> Table:
    return replace(table, false_alarms=table.false_alarms + 1)


@_on(ev.RoundEnded)
def _(table: Table, event: ev.RoundEnded, deck: Deck) -> Table:
    return _enter(table, replace(table.phase, ended_round=True, points=event.points), event.countdown)


@_on(ev.RoundVoided)
def _(table: Table, event: ev.RoundVoided, deck: Deck) -> Table:
    return table


@_on(ev.BecameEater)
def _(table: Table, event: ev.BecameEater, deck: Deck) -> Table:
    return replace(table, eaters=table.eaters | {event.seat}, stock=table.stock.without_hand(event.seat))


@_on(ev.Silenced)
def _(table: Table, event: ev.Silenced, deck: Deck) -> Table:
    return replace(table, silenced=table.silenced | {event.seat})


@_on(ev.GameEnded)
def _(table: Table, event: ev.GameEnded, deck: Deck) -> Table:
    return _enter(replace(table, banked=table.totals), Podium(event.winners), None)


@_on(ev.SeatWentAway)
def _(table: Table, event: ev.SeatWentAway, deck: Deck) -> Table:
    seat = event.seat
    return replace(
        table, offline=table.offline | {seat}, away=table.away | {seat}, missed=table.missed | {seat: ()}
    )


@_on(ev.SeatCameBack)
def _(table: Table, event: ev.SeatCameBack, deck: Deck) -> Table:
    return _attended(replace(table, offline=table.offline - {event.seat}), event.seat)


@_on(ev.SeatStoodIn)
def _(table: Table, event: ev.SeatStoodIn, deck: Deck) -> Table:
    return _attended(table, event.seat)


def _attended(table: Table, seat: int) -> Table:
    return replace(table, away=table.away - {seat}, passed_over=table.passed_over - {seat})


@_on(ev.SeatLeft)
def _(table: Table, event: ev.SeatLeft, deck: Deck) -> Table:
    return replace(table, left=table.left | {event.seat})
