"""Every right way through a typed telling, followed one term at a time."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, combinations, permutations, product

from reverie.games.sweet_dreams.dream import Dream, Laid
from reverie.games.sweet_dreams.lexicon import Mark
from reverie.games.sweet_dreams.script import line, script, wordings
from reverie.games.sweet_dreams.twists import TWISTS

Wordings = frozenset[tuple[str, ...]]
Place = tuple[int, tuple[str, ...]]
"""A line of the script, and what has been said of it so far."""

START: Place = (0, ())


class Course:
    """The dream's script, with an ending in which the cards being added may be named."""

    def __init__(self, dream: Dream, adding: Sequence[Laid]) -> None:
        self._lines = [wordings(each) for each in script(dream)]
        repeat = self._lines.pop() if "recurring-dream" in dream.head else frozenset({()})
        self._lines.append(_endings(dream, adding, repeat))

    def after(self, place: Place, marks: Sequence[Mark]) -> list[Place]:
        """Nowhere, if these terms are wrong there. A gained word may lead to two places."""
        places = [place]
        for mark in marks:
            before, places = places, []
            for index, said in before:
                if index < len(self._lines):
                    ways, said = self._lines[index], (*said, mark.term)
                    if said in ways:
                        places.append((index + 1, ()))
                    if (len(ways) > 1 or said not in ways) and said in _beginnings(ways):
                        places.append((index, said))
        return places

    def ends_at(self, place: Place) -> bool:
        index, said = place
        return index == len(self._lines) or (index == len(self._lines) - 1 and said in self._lines[index])


@lru_cache(maxsize=4096)
def _beginnings(ways: Wordings) -> Wordings:
    return frozenset(way[:size] for way in ways for size in range(1, len(way)))


def _endings(dream: Dream, adding: Sequence[Laid], repeat: Wordings) -> Wordings:
    """The repeat of `recurring-dream` ends the old dream, or the new one: either is fair."""
    additions = {
        tuple(chain(*said))
        for count in range(len(adding) + 1)
        for cards in permutations(adding, count)
        for said in product(*(_namings(dream, card, nth) for nth, card in enumerate(cards, start=1)))
    }
    return frozenset(way for new in additions for old in repeat for way in (old + new, new + old))


def _namings(dream: Dream, card: Laid, nth: int) -> Iterator[tuple[str, ...]]:
    lasting = [
        twist for twist in dream.head if card.kind in TWISTS[twist].kinds and TWISTS[twist].scope == "kind"
    ]
    hiccup = TWISTS["hiccups"].word if "hiccups" in dream.head and (len(dream.row) + nth) % 3 == 0 else None
    for count in range(len(lasting) + 1):
        for twists in combinations(lasting, count):
            for way in wordings(line(card, twists)):
                yield way
                if hiccup:
                    yield (*way, hiccup)
