"""What may be seen. Each view is built by naming its facts, never by copying the table."""

from collections.abc import Sequence

from reverie.games.sweet_dreams import events as ev
from reverie.games.sweet_dreams.deck import Deck
from reverie.games.sweet_dreams.legal import cards_to_add
from reverie.games.sweet_dreams.palette import palette
from reverie.games.sweet_dreams.script import script
from reverie.games.sweet_dreams.table import Listening, Lobby, Placed, Placing, Table, Telling, Verdict
from reverie_protocol.sweet_dreams import views as wire
from reverie_protocol.sweet_dreams.cards import Term

_PHASES: dict[type, wire.Phase] = {
    Lobby: "lobby",
    Placing: "eating",
    Placed: "eating",
    Telling: "telling",
    Listening: "listening",
    Verdict: "verdict",
}


def public_view(table: Table, deck: Deck) -> wire.View:
    phase, dream, holders = table.phase, table.dream, sorted(table.eater_decks)
    return wire.View(
        phase=_PHASES[type(phase)],
        mode=table.options.mode,
        telling=table.options.telling,
        language=table.options.language,
        deck=table.deck,
        round=table.round,
        turn=None if isinstance(phase, Lobby) else table.turn,
        deck_holders=holders,
        deck_sizes=[len(table.eater_decks[seat]) for seat in holders],
        row=[wire.Back(laid.kind, laid.twist is not None) for laid in dream.row],
        head=len(dream.head),
        score=dream.length,
        record=table.best,
        false_alarms=table.false_alarms,
        countdown=table.countdown,
        ready=sorted(table.ready),
        twist=_shown_twist(table),
        shown=_shown_telling(phase, deck) if isinstance(phase, Listening) else None,
        verdict=_verdict(table, phase, deck) if isinstance(phase, Verdict) else None,
        outcome=wire.Outcome(dream.length, dream.length > table.record) if table.over else None,
    )


def seat_view(table: Table, deck: Deck, seat: int | None, events: Sequence[ev.Event]) -> wire.SeatView:
    if seat is None or isinstance(table.phase, Lobby):
        return wire.SeatView(hand=[], adds=[], palette=None, missed=[])
    tells = seat == table.turn and isinstance(table.phase, Telling)
    returns = ev.SeatCameBack(seat) in events and not table.over
    return wire.SeatView(
        hand=[deck.cards[card] for card in table.stock.hands[seat]],
        adds=cards_to_add(table) if tells else [],
        palette=palette(deck, table.stock, table.dream)
        if tells and table.options.telling == "tapped"
        else None,
        missed=list(table.missed.get(seat, ())) if returns else [],
    )


def _shown_twist(table: Table) -> wire.ShownTwist | None:
    match table.phase:
        case Placing(twist):
            return wire.ShownTwist(twist, table.turn, placed=False, target=None)
        case Placed(twist, target):
            return wire.ShownTwist(twist, table.turn, placed=True, target=target)
    return None


def _shown_telling(listening: Listening, deck: Deck) -> wire.ShownTelling:
    cards = [deck.cards[card] for card in listening.cards]
    return wire.ShownTelling(cards, _terms(listening.terms, deck), listening.speaking)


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
        told=_terms(verdict.told, deck),
        wrong_at=verdict.slip.at if verdict.slip else None,
        due=verdict.slip.due if verdict.slip else None,
        right=verdict.right,
        eater_fault=verdict.eater_fault,
        judge=verdict.judge,
    )


def _terms(terms: tuple[str, ...] | None, deck: Deck) -> list[Term] | None:
    return None if terms is None else [deck.terms[term] for term in terms]
