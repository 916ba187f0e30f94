"""What players' actions do, and why they are refused."""

from reverie.games.contract import Actor
from reverie.games.sweet_dreams import events as ev
from reverie.games.sweet_dreams import turns, verdicts, waits
from reverie.games.sweet_dreams.judge import judge
from reverie.games.sweet_dreams.legal import cards_to_add, legal
from reverie.games.sweet_dreams.play import Play
from reverie.games.sweet_dreams.table import Listening, Placing, Table
from reverie.refusal import Refusal, quoted
from reverie_protocol.action import Action
from reverie_protocol.sweet_dreams.actions import Challenge, Concede, Done, GiveUp, Place, Ready, Rule, Tell
from reverie_protocol.sweet_dreams.cards import TwistId


def act(play: Play, actor: Actor, action: Action) -> None:
    table = play.table
    offered = legal(table, play.deck, actor)
    if not any(type(each) is type(action) for each in offered):
        raise _not_offered(table, actor, action)
    match action, table.phase:
        case Place(), Placing(twist):
            _place(play, twist, action, offered)
        case Tell(), _:
            _tell(play, action)
        case GiveUp(), _:
            verdicts.forfeit(play, "gave_up")
        case Done(), Listening() as listening:
            turns.finish_speaking(play, listening)
        case Ready(), _ if actor.seat is not None:
            play.emit(ev.Readied(actor.seat))
            waits.end_if_all_ready(play)
        case Challenge(), _ if actor.seat is not None:
            verdicts.challenge(play, actor.seat)
        case Concede(), _:
            verdicts.rule(play, right=False, eater_fault=False, final=True)
        case Rule(), _:
            _rule(play, action, offered)


def _not_offered(table: Table, actor: Actor, action: Action) -> Refusal:
    if actor.seat is None:
        return Refusal("no_seat", "You have no seat in this round.")
    if (
        isinstance(action, Place | Tell | GiveUp | Done | Concede)
        and actor.seat != table.turn
        and not table.over
    ):
        return Refusal("not_your_turn", "It is not your turn.")
    return Refusal("not_now", f"You cannot send `{action.__struct_config__.tag}` now.")


def _place(play: Play, twist: TwistId, action: Place, offered: list[Action]) -> None:
    if action not in offered:
        raise Refusal("bad_target", f"`{twist}` cannot be placed on that target.")
    turns.place(play, twist, action.target)


def _rule(play: Play, action: Rule, offered: list[Action]) -> None:
    if Rule(action.right) not in offered:
        raise Refusal("not_now", "That is the verdict already.")
    verdicts.rule(play, right=action.right, eater_fault=action.eater_fault, final=False)


def _tell(play: Play, action: Tell) -> None:
    table = play.table
    for card in action.cards:
        if card not in table.stock.hands[table.turn]:
            raise Refusal("not_in_hand", f"The card {quoted(card)} is not in your hand.")
    if len(action.cards) not in cards_to_add(table):
        raise Refusal("wrong_card_count", "`cards` must name exactly one card from your hand.")
    if table.options.telling == "spoken":
        turns.show_telling(play, action.cards, None)
        return

    if action.terms is None:
        raise Refusal("no_terms", "A tapped telling needs `terms`: the dream so far, or [] on a first turn.")
    for term in action.terms:
        if term not in play.deck.terms:
            raise Refusal("unknown_term", f"{quoted(term)} is no card, sound or word of this deck.")
    if slip := judge(table.dream, action.terms):
        verdicts.catch(play, action.terms, slip)
    else:
        turns.show_telling(play, action.cards, action.terms)
