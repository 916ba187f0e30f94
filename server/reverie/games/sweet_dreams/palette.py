"""The terms that a teller taps from."""

from collections.abc import Sequence

from reverie.games.sweet_dreams.deck import Deck, sound_of
from reverie.games.sweet_dreams.dream import Dream
from reverie.games.sweet_dreams.stock import Stock
from reverie.games.sweet_dreams.twists import WORDS
from reverie_protocol.sweet_dreams.cards import Term
from reverie_protocol.sweet_dreams.options import Options

SMALL_DECK = 30


def uses_decoys(options: Options, deck: Deck) -> bool:
    return (options.telling == "tapped" or options.tell_along) and len(deck.cards) > SMALL_DECK


def listed_cards(deck: Deck, stock: Stock) -> set[str]:
    return set(deck.cards) if len(deck.cards) <= SMALL_DECK else {*stock.played, *stock.decoys}


def palette(deck: Deck, stock: Stock, dreams: Sequence[Dream]) -> list[Term]:
    cards = listed_cards(deck, stock)
    twists = [twist for dream in dreams for twist in dream.twists]
    words = WORDS if twists else ()
    sounds = [sound_of(card) for card in cards if deck.has_sound(card)] if "onomatopoeia" in twists else []
    return deck.in_order((*cards, *words, *sounds))
