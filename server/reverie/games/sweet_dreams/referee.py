"""Judges a typed story. Where its words can be read in several ways, the teller gets the best of them."""

from bisect import bisect_left
from collections.abc import Container, Iterable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from reverie.games.sweet_dreams.course import START, Course, Place
from reverie.games.sweet_dreams.deck import Deck, sound_of
from reverie.games.sweet_dreams.dream import Dream, Laid
from reverie.games.sweet_dreams.judge import Slip, judge
from reverie.games.sweet_dreams.lexicon import Mark, Mention, Passage
from reverie.games.sweet_dreams.storyteller import tell_as_story
from reverie.games.sweet_dreams.twists import TWISTS

__all__ = ["VEIL", "Mark", "Reading", "is_bare_list", "referee", "tell_as_story", "veiled"]

FORGIVEN_NEAR_MISSES = 3
BARE_LIST_CARDS = 3
VEIL = "…"

_NOT_CARDS = {twist.word for twist in TWISTS.values() if twist.effect in ("gain", "insert")}


class Reading(Struct, frozen=True):
    marks: tuple[Mark, ...]
    """In the order of the text, and never overlapping."""
    slip: Slip | None
    """Its `at` indexes `marks`, and is their number when the story stopped short."""


class _Trail(Struct, frozen=True):
    """A way to read the story so far that is still right."""

    marks: tuple[Mark, ...] = ()
    strays: tuple[Mark, ...] = ()


def referee(
    deck: Deck, dream: Dream, text: str, adding: Sequence[str], played: Iterable[str] | None = None
) -> Reading:
    """`adding` are the cards played with this telling, which the story may end by naming.

    With `played`, any card that is neither among those nor these is filler.
    """
    passage = deck.lexicon.read(text, _spoken_for(dream, [*dream.cards, *adding]))
    if played is not None:
        passage = _without(passage, deck.cards.keys() - {*played, *dream.cards, *adding})
    course = Course(dream, [Laid(card, deck.cards[card].kind) for card in adding])
    stop, trails = _follow(course, passage)
    if stop == len(passage.words) and (right := [t for place, t in trails.items() if course.ends_at(place)]):
        return Reading(min(right, key=lambda trail: (len(trail.strays), -len(trail.marks))).marks, None)
    trail = min(trails.values(), key=lambda trail: (-len(trail.marks), len(trail.strays)))
    return _slipped(dream, passage, stop, trail)


def is_bare_list(deck: Deck, dream: Dream, text: str) -> bool:
    """Goes only by which Dream-eater cards were played, which all have seen, so it gives nothing away."""
    passage = deck.lexicon.read(text, _spoken_for(dream, deck.cards))
    list_words = deck.lexicon.list_words(passage.words)
    at = cards = 0
    while at < len(passage.words):
        mention = passage.mentions[at][0] if at in passage.mentions else None
        if mention and mention.marks and (mention.sure or at not in list_words):
            cards += sum(mark.term not in _NOT_CARDS for mark in mention.marks)
            at = mention.end
        elif at in list_words:
            at += 1
        else:
            return False
    return cards >= BARE_LIST_CARDS


def veiled(deck: Deck, dream: Dream, text: str) -> str:
    """A story with nothing in it but the deck's own words. Like `is_bare_list`, it gives nothing away."""
    passage = deck.lexicon.read(text, _spoken_for(dream, deck.cards))
    labels, at = [], 0
    while at < len(passage.words):
        mention = passage.mentions[at][0] if at in passage.mentions else Mention(at + 1, (), sure=False)
        labels += [deck.terms[mark.term].label for mark in mention.marks if mark.term in deck.terms]
        at = mention.end
    return f"{VEIL} {f' {VEIL} '.join(labels)}".strip()


def _without(passage: Passage, cards: Container[str]) -> Passage:
    mentions = {
        at: [replace(each, marks=tuple(m for m in each.marks if m.term not in cards)) for each in readings]
        for at, readings in passage.mentions.items()
    }
    near_misses = {at: mark for at, mark in passage.near_misses.items() if mark.term not in cards}
    return Passage(passage.words, mentions, near_misses)


def _spoken_for(dream: Dream, cards: Iterable[str]) -> set[str]:
    """The words and sounds that are no longer filler."""
    twists = dream.twists
    words = {word for twist in twists if (word := TWISTS[twist].word)}
    return words | set(map(sound_of, cards)) if "onomatopoeia" in twists else words


def _follow(course: Course, passage: Passage) -> tuple[int, dict[Place, _Trail]]:
    """The furthest word that any right reading reaches, and the readings that reach it."""
    stops = [*sorted(passage.mentions), len(passage.words)]
    # By the index of the stop, since the words between two stops change nothing.
    reached: dict[int, dict[Place, _Trail]] = {0: {START: _Trail()}}
    while True:
        nth = min(reached)
        at, trails = stops[nth], reached.pop(nth)
        for end, place, trail in _steps(course, passage, at, trails) if at < stops[-1] else ():
            rivals = reached.setdefault(bisect_left(stops, end, nth), {})
            if place not in rivals or len(trail.strays) < len(rivals[place].strays):
                rivals[place] = trail
        if not reached:
            return at, trails


def _steps(
    course: Course, passage: Passage, at: int, trails: dict[Place, _Trail]
) -> Iterator[tuple[int, Place, _Trail]]:
    mentions = passage.mentions[at]
    for place, trail in trails.items():
        for mention in mentions:
            for new in course.after(place, mention.marks):
                yield mention.end, new, _Trail(trail.marks + mention.marks, trail.strays)
        if mentions[0].sure:
            continue
        if at not in passage.near_misses:
            yield at + 1, place, trail
        elif len(trail.strays) < FORGIVEN_NEAR_MISSES:
            yield at + 1, place, _Trail(trail.marks, (*trail.strays, passage.near_misses[at]))


def _slipped(dream: Dream, passage: Passage, stop: int, trail: _Trail) -> Reading:
    rest = list(_sure_marks(passage, stop))
    sprayed = stop in passage.near_misses and not passage.mentions[stop][0].sure
    if sprayed:
        rest.insert(0, replace(passage.near_misses[stop], term=""))
    marks = [*trail.marks, *rest]
    slip = _slip(dream, [mark.term for mark in marks], len(trail.marks))
    if not slip.eater_fault and not sprayed and trail.strays and dream.twists:
        # A mistyped card is filler where it is not due; but it would have been due, but for a twist.
        meant = judge(dream, [mark.term for mark in _in_order([*marks, *trail.strays])])
        slip = replace(slip, eater_fault=bool(meant and meant.at == slip.at and meant.eater_fault))
    if sprayed:
        wrong = marks[slip.at]
        marks = _in_order([*marks, *(replace(stray, term="") for stray in trail.strays)])
        slip = replace(slip, at=marks.index(wrong))
    return Reading(tuple(marks), slip)


def _slip(dream: Dream, terms: list[str], fair: int) -> Slip:
    """The first `fair` terms are right. Any of them past the dream's end name the cards being added."""
    slip = judge(dream, terms)
    if slip and slip.due is None and slip.at < fair < len(terms):
        later = judge(dream, terms[: slip.at] + terms[fair:])
        return Slip(fair, None, bool(later and later.eater_fault))
    return slip or Slip(min(fair, len(terms)), None, False)


def _sure_marks(passage: Passage, at: int) -> Iterator[Mark]:
    while at < len(passage.words):
        mentions = passage.mentions.get(at)
        if mentions and mentions[0].sure:
            yield from mentions[0].marks
            at = mentions[0].end
        else:
            at += 1


def _in_order(marks: list[Mark]) -> list[Mark]:
    return sorted(marks, key=lambda mark: mark.start)
