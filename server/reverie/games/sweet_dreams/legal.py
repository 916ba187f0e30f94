"""What each player may do now."""

from reverie.games.contract import Actor
from reverie.games.sweet_dreams.deck import Deck
from reverie.games.sweet_dreams.table import Listening, Placing, Table, Telling, Verdict
from reverie_protocol.action import Action
from reverie_protocol.sweet_dreams.actions import Challenge, Concede, Done, GiveUp, Place, Ready, Rule, Tell


def legal(table: Table, deck: Deck, actor: Actor) -> list[Action]:
    actions = _for_teller(table, deck) if actor.seat == table.turn else _for_listener(table, actor.seat)
    if actor.seat not in table.ready and actor.seat in table.watchers:
        actions.append(Ready())
    if isinstance(table.phase, Verdict):
        actions += _rulings(table.phase, actor)
    return actions


def cards_to_add(table: Table) -> list[int]:
    return [1 if table.stock.hands[table.turn] else 0]


def _for_teller(table: Table, deck: Deck) -> list[Action]:
    match table.phase:
        case Placing(twist):
            return [Place(target) for target in table.dream.targets(twist, deck.has_sound)]
        case Telling():
            return [Tell(), GiveUp()] if table.dream.row else [Tell()]
        case Listening(speaking=True):
            return [Done()]
        case Verdict(right=None):
            return [Concede()]
    return []


def _for_listener(table: Table, seat: int | None) -> list[Action]:
    audible = table.options.telling == "spoken" and isinstance(table.phase, Telling | Listening)
    return [Challenge()] if audible and seat is not None and table.dream.row else []


def _rulings(verdict: Verdict, actor: Actor) -> list[Action]:
    judges = verdict.right is None and actor.seat is not None and actor.seat == verdict.judge
    if verdict.final or not (judges or actor.host):
        return []
    return [Rule(right) for right in (True, False) if right != verdict.right]
