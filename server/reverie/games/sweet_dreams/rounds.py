"""Beginning and ending rounds and games."""

from reverie.games.contract import Setup
from reverie.games.sweet_dreams import events as ev
from reverie.games.sweet_dreams import stock, turns
from reverie.games.sweet_dreams.palette import uses_decoys
from reverie.games.sweet_dreams.play import Play
from reverie.games.sweet_dreams.table import Table
from reverie.games.sweet_dreams.twists import TWISTS
from reverie_protocol.sweet_dreams.options import Options


def begin_game(play: Play, setup: Setup[Options]) -> None:
    assert setup.material is not None
    lead = _first_lead(play, play.table, setup)
    play.emit(ev.GameBegan(setup.options, setup.material, setup.players, tuple(sorted(setup.away))))
    _deal(play, lead)


def _first_lead(play: Play, previous: Table, setup: Setup[Options]) -> int:
    if setup.options.mode != "coop":
        return setup.first_seat(play.dice)
    # The deck goes to whoever told last, so that the turn works its way round a big table.
    if previous.cooperative and previous.players and previous.players[previous.turn] in setup.players:
        return setup.players.index(previous.players[previous.turn])
    return (setup.first_seat(play.dice) - 1) % len(setup.players)


def _deal(play: Play, lead: int) -> None:
    table, deck = play.table, play.deck
    opening = play.mode.opening(table, lead, tuple(play.dice.sample(list(TWISTS), len(TWISTS))))
    dreamers = [seat for seat in table.seats if seat not in opening.eaters]
    decoys = uses_decoys(table.options, deck)
    cards = stock.deal(deck, len(table.players), dreamers, table.latest_dream, decoys, play.dice)
    play.emit(
        ev.Dealt(lead, cards, tuple(opening.held.items()), opening.pile, opening.eaters, opening.dreams)
    )
    turns.begin_turn(play, opening.starter)


def next_round(play: Play) -> None:
    """Or the podium, after the last."""
    lead = None if play.mode.is_decided(play.table) else play.mode.next_lead(play.table)
    if lead is None:
        turns.end_game(play)
    else:
        _deal(play, lead)
