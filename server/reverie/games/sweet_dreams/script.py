"""What must be said to tell a dream rightly."""

from functools import lru_cache
from itertools import combinations, permutations
from typing import NamedTuple

from reverie.games.sweet_dreams.deck import sound_of
from reverie.games.sweet_dreams.dream import Dream, Laid
from reverie.games.sweet_dreams.twists import TWISTS
from reverie_protocol.sweet_dreams.cards import TwistId


class Line(NamedTuple):
    """One card of the dream, or one insertion."""

    name: str
    gained: tuple[str, ...] = ()
    twice: bool = False
    twisted: bool = False
    """Whether a Dream-eater card has a hand in it."""

    @property
    def terms(self) -> tuple[str, ...]:
        """The plainest way to say it."""
        return (*self.gained, *[self.name] * (1 + self.twice))


def script(dream: Dream) -> list[Line]:
    lines = []
    hiccup = TWISTS["hiccups"].word if "hiccups" in dream.head else None
    for place, laid in enumerate(dream.row, start=1):
        lines.append(line(laid, dream.head))
        if hiccup and place % 3 == 0:
            lines.append(Line(hiccup, twisted=True))
    if "recurring-dream" in dream.head:
        lines.append(lines[0]._replace(twisted=True))
    return lines


@lru_cache(maxsize=8192)
def line(laid: Laid, head: tuple[TwistId, ...]) -> Line:
    twists = [TWISTS[t] for t in head if TWISTS[t].scope == "kind" and laid.kind in TWISTS[t].kinds]
    if laid.twist:
        twists.append(TWISTS[laid.twist])  # Last, so that a replacement lying on the card beats `fog`.
    name = laid.card
    for twist in twists:
        if twist.effect == "sound":
            name = sound_of(laid.card)
        elif twist.effect == "replace" and twist.word:
            name = twist.word
    gained = dict.fromkeys(t.word for t in reversed(twists) if t.effect == "gain" and t.word)
    return Line(name, tuple(gained), any(t.effect == "twice" for t in twists), bool(twists))


@lru_cache(maxsize=8192)
def wordings(line: Line) -> frozenset[tuple[str, ...]]:
    """Every right way to say a line: a gained word stands before or after its card, once or both times."""
    if not line.twice:
        return frozenset(permutations((line.name, *line.gained)))
    subsets = [words for size in range(len(line.gained) + 1) for words in combinations(line.gained, size)]
    return frozenset(
        first + second
        for early in subsets
        for late in subsets
        if {*early, *late} == set(line.gained)
        for first in permutations((line.name, *early))
        for second in permutations((line.name, *late))
    )


def right_telling(dream: Dream) -> list[str]:
    return [term for each in script(dream) for term in each.terms]
