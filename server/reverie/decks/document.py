"""A deck as it is stored: its cards, and their words in each language."""

from msgspec import Struct

from reverie.games.sweet_dreams.deck import Deck, sound_of
from reverie_protocol.sweet_dreams.cards import Catalogue, Kind, Wording


class CardArt(Struct, frozen=True):
    id: str
    kind: Kind
    picture: str


class Words(Struct, frozen=True, omit_defaults=True):
    label: str
    names: tuple[str, ...] = ()
    """Other names that count as this card."""
    sound: str | None = None


class Language(Struct, frozen=True):
    cards: dict[str, Words]
    words: dict[str, Words]
    """The Dream-eater's."""

    def labels(self) -> dict[str, str]:
        """By term id."""
        return (
            {card: words.label for card, words in self.cards.items()}
            | {sound_of(card): words.sound for card, words in self.cards.items() if words.sound}
            | {f"word:{word}": words.label for word, words in self.words.items()}
        )


class DeckDocument(Struct, frozen=True):
    cards: tuple[CardArt, ...]
    languages: dict[str, Language]
    format: int = 1

    def deck(self, language: str) -> Deck:
        return Deck({card.id: card.kind for card in self.cards}, self.languages[language].labels())

    def catalogue(self) -> Catalogue:
        return Catalogue(
            pictures={card.id: card.picture for card in self.cards},
            languages={code: Wording(language.labels()) for code, language in self.languages.items()},
        )
