"""Finds the names of someone's own list in a story, in any language and script."""

import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

import regex

from reverie.language.dictionary import Dictionary
from reverie.language.forms import POSSIBLE, SURE, TYPO, Forms
from reverie.language.grammar import UNSURE, Entry, Grammar
from reverie.language.letters import bare, spelled
from reverie.language.lexicon import Lexicon, Mark, Mention, Passage
from reverie.language.spelling import PAUSE
from reverie.language.vocabulary import MAX_NAMESAKES

# These are written without spaces, or with endings run on: there a name may start at any character.
_RUN_ON = r"\p{Han}\p{Hiragana}\p{Katakana}\u30fc\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}"
_UNIT = regex.compile(
    rf"(?=[{_RUN_ON}\p{{Extended_Pictographic}}])\X|(?:(?![{_RUN_ON}])[\p{{L}}\p{{M}}\p{{N}}\u200c\u200d])+"
)
_SYLLABLE = regex.compile(rf"(?!\p{{Han}})(?=[{_RUN_ON}])\X")
_LETTER = regex.compile(r"[\p{L}\p{M}]")
_IS_RUN_ON = regex.compile(f"[{_RUN_ON}]")
_PUNCTUATION = regex.compile(r"[\p{P}\s]+")
_PHRASE_REACH, _PREFIX_REACH, _MAX_ALIKE = 3, 8, 100


class _Name(NamedTuple):
    term: str
    words: tuple[str, ...]
    """Without its articles and particles."""
    card: bool
    sure: bool
    paused: bool
    """Whether it has punctuation inside it."""
    reach: int
    """How many other words may stand between two of its own."""


def units_of(text: str) -> tuple[str, ...]:
    return tuple(bare(spelled(unit, "")) for unit in _UNIT.findall(text))


def _unit_among(names: Iterable[str]) -> regex.Pattern[str]:
    """A symbol is read only in a list that has it for a name: "€"."""
    wordless = "".join(name for name in names if not _UNIT.search(name)).replace(" ", "")
    spellings = (wordless, wordless.upper(), wordless.lower(), unicodedata.normalize("NFD", wordless))
    symbols = "".join(sorted(set().union(*spellings)))
    return regex.compile(rf"{_UNIT.pattern}|(?=[{regex.escape(symbols)}])\X") if symbols else _UNIT


class ListedReader(Lexicon):
    def __init__(
        self, entries: Iterable[Entry], language: str, grammar: Grammar, dictionary: Dictionary, accents: bool
    ) -> None:
        super().__init__({entry.term: entry for entry in entries if entry.term}, grammar)
        self._language = language
        self._little_words = frozenset(spelled(f"{grammar.articles} {grammar.particles}", language).split())
        self._unit = _unit_among(name for entry in self._entries.values() for name in entry.names)
        self._names: dict[str, list[_Name]] = {}
        """By their first word."""
        for entry in self._entries.values():
            for name in (name for written in entry.names for name in self._wordings(entry, written)):
                alike = self._names.setdefault(name.words[0], [])
                namesakes = sum(other.words == name.words for other in alike)
                if not name.card or (namesakes < MAX_NAMESAKES and len(alike) < _MAX_ALIKE):
                    alike.append(name)
        words = (word for alike in self._names.values() for name in alike for word in name.words)
        self._forms = Forms(words, language, grammar, dictionary, accents)

    def _wordings(self, entry: Entry, written: str) -> Iterator[_Name]:
        words = [spelled(unit, self._language) for unit in self._unit.findall(written)]
        card = entry.kind not in ("word", "sound")
        kept = [word for word in words if not card or word not in self._little_words] or words
        if not kept:
            return
        phrase = card and not _IS_RUN_ON.search(written)
        reach = max(_PHRASE_REACH if phrase else 0, len(words) - len(kept))
        sure = not (written.startswith(UNSURE) or _PUNCTUATION.fullmatch(written))
        sure &= not (card and self._little_words.issuperset(words))  # A list may have "der" for a card.
        paused = bool(PAUSE.search(written))
        yield (name := _Name(entry.term, tuple(kept), card, sure, paused, reach))
        if phrase and len(kept) == 2:  # "Fußball spielen", "ich spiele Fußball".
            yield name._replace(words=(kept[1], kept[0]), sure=False)
        if phrase and len(kept) == 1 and entry.kind in ("action", "other"):  # "Abfahren", "er fährt ab".
            for prefix in filter(kept[0].startswith, self._grammar.prefixes.split()):
                if len(verb := kept[0].removeprefix(prefix)) > 3:
                    yield name._replace(words=(verb, prefix), sure=False, reach=_PREFIX_REACH)

    def read(self, text: str, in_force: Collection[str]) -> Passage:
        units = list(self._unit.finditer(text))
        typed = [spelled(unit[0], self._language) for unit in units]
        story = _Story(text, units, typed, list(map(self._forms.of, typed)))
        mentions: dict[int, list[Mention]] = {}
        near_misses: dict[int, Mark] = {}
        for at, fits in enumerate(story.fits):
            names = (name for word in fits for name in self._names.get(word, ()))
            counting = (name for name in names if name.card or name.term in in_force)
            if found := list(filter(None, (self._mention(story, at, name) for name in counting))):
                longest = max((mention.end for mention in found if mention.sure), default=0)
                kept = (mention for mention in dict.fromkeys(found) if mention.end >= longest)
                mentions[at] = sorted(kept, key=lambda mention: (not mention.sure, -mention.end))
                if max(fits.values()) == TYPO:
                    near_misses[at] = mentions[at][0].marks[0]
        return Passage(list(map(bare, typed)), mentions, near_misses)

    def _mention(self, story: "_Story", first: int, name: _Name) -> Mention | None:
        last, fit, apart = first, story.fits[first][name.words[0]], False
        for word in name.words[1:]:
            ahead = range(last + 1, min(last + 2 + name.reach, len(story.fits)))
            if (place := next((at for at in ahead if word in story.fits[at]), None)) is None:
                return None
            apart |= not self._little_words.issuperset(story.words[last + 1 : place])
            last, fit = place, min(fit, story.fits[place][word])
        start, end = story.units[first].start(), story.units[last].end()
        if not name.paused and PAUSE.search(story.text, start, end):
            return None
        if apart:  # Its first word stands for it, and those in between keep their own meaning.
            last, end, fit = first, story.units[first].end(), min(fit, POSSIBLE)
        sure = name.sure and fit == SURE and _stands_out(story.text, start, end)
        return Mention(last + 1, (Mark(start, end, name.term),), sure)


class _Story(NamedTuple):
    text: str
    units: list[regex.Match[str]]
    words: list[str]
    fits: list[dict[str, int]]


def _stands_out(text: str, start: int, end: int) -> bool:
    """One kana or Korean syllable is part of many a word, so inside one it counts only where it is due."""
    if not _SYLLABLE.fullmatch(text, start, end):
        return True
    return not _LETTER.search(text[max(start - 1, 0) : start] + text[end : end + 1])


def contains(words: Sequence[str], part: Sequence[str]) -> bool:
    return bool(part) and any(words[at : at + len(part)] == part for at in range(len(words)))
