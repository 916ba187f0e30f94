"""What may be seen. Each view is built by naming its facts, never by copying the table."""

from collections.abc import Sequence

from reverie.games.sweet_dreams import events as ev
from reverie.games.sweet_dreams.deck import Deck
from reverie.games.sweet_dreams.dream import Dream
from reverie.games.sweet_dreams.legal import cards_to_add
from reverie.games.sweet_dreams.modes import MODES
from reverie.games.sweet_dreams.palette import palette
from reverie.games.sweet_dreams.script import script
from reverie.games.sweet_dreams.table import (
    Choosing,
    Listening,
    Lobby,
    Placed,
    Placing,
    Podium,
    Table,
    Telling,
    Verdict,
)
from reverie_protocol.sweet_dreams import views as wire
from reverie_protocol.sweet_dreams.cards import Term

_PHASES: dict[type, wire.Phase] = {
    Lobby: "lobby",
    Placing: "eating",
    Choosing: "eating",
    Placed: "eating",
    Telling: "telling",
    Listening: "listening",
    Verdict: "verdict",
    Podium: "podium",
}
_MODES = [wire.ModeSizes(name, mode.table_sizes[0], mode.table_sizes[-1]) for name, mode in MODES.items()]


def public_view(table: Table, deck: Deck) -> wire.View:
    phase, mode = table.phase, MODES[table.options.mode]
    in_lobby = isinstance(phase, Lobby)
    holders = sorted(table.twists) if table.cooperative else []
    dreams = [_face_down(dream) for dream in table.dreams]
    dream = dreams[table.focus]
    return wire.View(
        phase=_PHASES[type(phase)],
        mode=table.options.mode,
        telling=table.options.telling,
        language=table.options.language,
        deck=table.deck,
        modes=_MODES if in_lobby or table.over else [],
        round=table.round,
        rounds=None if in_lobby else mode.rounds(table),
        turn=None if isinstance(phase, Lobby | Podium) else table.turn,
        deck_holders=holders,
        deck_sizes=[len(table.twists[seat]) for seat in holders],
        eaters=sorted(table.eaters),
        silenced=sorted(table.silenced),
        eater_pile=len(table.twist_pile),
        dreams=dreams,
        dream=table.focus,
        row=dream.row,
        head=dream.head,
        score=dream.score,
        record=table.best,
        false_alarms=table.false_alarms,
        countdown=table.countdown,
        ready=sorted(table.ready),
        twist=_shown_twist(table),
        shown=_shown_telling(phase, deck) if isinstance(phase, Listening) else None,
        verdict=_verdict(table, phase, deck) if isinstance(phase, Verdict) else None,
        outcome=_outcome(table, phase) if isinstance(phase, Verdict) and phase.ended_round else None,
        totals=list(table.totals) if mode.keeps_score and not in_lobby else None,
        winners=list(phase.winners) if isinstance(phase, Podium) else [],
    )


def seat_view(table: Table, deck: Deck, seat: int | None, events: Sequence[ev.Event]) -> wire.SeatView:
    if seat is None or isinstance(table.phase, Lobby):
        return wire.SeatView(hand=[], twists=[], adds=[], palette=None, missed=[])
    tells = seat == table.turn and isinstance(table.phase, Telling)
    taps = tells and table.options.telling == "tapped"
    returns = ev.SeatCameBack(seat) in events and not (table.over or table.round_ended)
    return wire.SeatView(
        hand=[deck.cards[card] for card in table.stock.hands[seat]],
        twists=[] if table.cooperative else list(table.twists.get(seat, ())),
        adds=cards_to_add(table, deck) if tells else [],
        palette=palette(deck, table.stock, table.dreams) if taps else None,
        missed=list(table.missed.get(seat, ())) if returns else [],
    )


def _face_down(dream: Dream) -> wire.FaceDownDream:
    row = [wire.Back(laid.kind, laid.twist is not None) for laid in dream.row]
    return wire.FaceDownDream(row, len(dream.head), dream.length, len(dream.moves) - dream.length)


def _outcome(table: Table, verdict: Verdict) -> wire.Outcome:
    return wire.Outcome(table.dream.length, table.best > table.record, list(verdict.points) or None)


def _shown_twist(table: Table) -> wire.ShownTwist | None:
    match table.phase:
        case Placing(twist):
            return wire.ShownTwist(twist, table.turn, placed=False, target=None)
        case Placed(twist, target):
            return wire.ShownTwist(twist, table.turn, placed=True, target=target)
    return None


def _shown_telling(listening: Listening, deck: Deck) -> wire.ShownTelling:
    told = listening.told
    cards = [deck.cards[card] for card in told.cards]
    return wire.ShownTelling(cards, _terms(told.terms, deck), told.text, listening.speaking)


def _verdict(table: Table, verdict: Verdict, deck: Deck) -> wire.Verdict:
    dream = table.dream
    return wire.Verdict(
        cause=verdict.cause,
        teller=table.turn,
        challenger=verdict.challenger,
        row=[wire.Face(deck.cards[laid.card], laid.twist) for laid in dream.row],
        head=list(dream.head),
        forgotten=[deck.cards[card] for card in dream.forgotten],
        expected=[[deck.terms[term] for term in line.terms] for line in script(dream)],
        told=_terms(verdict.told.terms, deck),
        story=None if verdict.told.text is None else _passages(verdict.told.text, verdict, deck),
        wrong_at=verdict.slip.at if verdict.slip else None,
        due=verdict.slip.due if verdict.slip else None,
        right=verdict.right,
        eater_fault=verdict.eater_fault,
        judge=verdict.judge,
        added=[deck.cards[card] for card in verdict.told.cards if verdict.cause == "challenged"],
        loser=MODES[table.options.mode].loser(table, verdict),
    )


def _passages(text: str, verdict: Verdict, deck: Deck) -> list[wire.Passage]:
    """Cut here, since a browser counts characters differently."""
    wrong_at = verdict.slip.at if verdict.slip else None
    passages, done = [], 0
    for index, mark in enumerate(verdict.marks):
        start = max(mark.start, done)
        passages.append(wire.Passage(text[done:start], None, wrong=False))
        done = max(mark.end, start)
        passages.append(wire.Passage(text[start:done], deck.terms.get(mark.term), index == wrong_at))
    passages.append(wire.Passage(text[done:], None, wrong=False))
    passages.append(wire.Passage("", None, wrong_at == len(verdict.marks)))
    return [passage for passage in passages if passage.text or passage.wrong]


def _terms(terms: tuple[str, ...] | None, deck: Deck) -> list[Term] | None:
    return None if terms is None else [deck.terms[term] for term in terms]
