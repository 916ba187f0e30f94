"""The terms that a teller taps from."""

from reverie.games.sweet_dreams.deck import Deck, sound_of
from reverie.games.sweet_dreams.dream import Dream
from reverie.games.sweet_dreams.stock import Stock
from reverie.games.sweet_dreams.twists import WORDS
from reverie_protocol.sweet_dreams.cards import Term

SMALL_DECK = 30


def palette(deck: Deck, stock: Stock, dream: Dream) -> list[Term]:
    cards = set(deck.cards) if len(deck.cards) <= SMALL_DECK else {*stock.played, *stock.decoys}
    twists = dream.twists
    words = WORDS if twists else ()
    sounds = [sound_of(card) for card in cards if deck.has_sound(card)] if "onomatopoeia" in twists else []
    return deck.in_order((*cards, *words, *sounds))
