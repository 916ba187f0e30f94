"""The everyday words of people's own lists. Each file in `wordlists/` is a language."""

import re
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal, NamedTuple

import msgspec
from msgspec import Struct

from reverie_protocol.decks import DraftKind, Role

Sort = DraftKind | Literal["other"]
"""What a word in a column of kinds may say. `other` is understood, and gives no kind: "adjective"."""

_ASIDE = re.compile(r"\([^()]*\)")
_WORD = re.compile(r"[^\W_]+")
_LONGEST = 60


class WordList(Struct, frozen=True, forbid_unknown_fields=True):
    """Tables are split at commas, and the rest at spaces. Case, accents and punctuation do not matter."""

    headings: dict[Role, str] = {}
    """What a column may be called. One that starts with `?` gives way to any other."""
    kinds: dict[Sort, str] = {}
    languages: dict[str, str] = {}
    """By code. A column may be called after its language."""
    titles: str = ""
    """Words that a list's title tends to have."""
    linking: str = ""
    """Words that a story can hardly do without, and which therefore make poor cards."""
    clauses: tuple[str, ...] = ()
    """How a bot brings in a card that has no kind."""


class Heading(NamedTuple):
    role: Role
    sure: bool = True
    language: str | None = None


@cache
def word_lists() -> dict[str, WordList]:
    found = sorted((files("reverie.decks") / "wordlists").iterdir(), key=lambda file: file.name)
    return {
        file.name.removesuffix(".toml"): msgspec.toml.decode(file.read_bytes(), type=WordList)
        for file in found
    }


@lru_cache(4096)
def plain(text: str) -> str:
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return " ".join(_WORD.findall("".join(letters).casefold()))


def _keys(cell: str) -> list[str]:
    """The whole cell, then without what is in brackets: "Word (French)", "Verb(s)"."""
    return [plain(cell), plain(_ASIDE.sub("", cell))] if len(cell) <= _LONGEST else []


@cache
def _headings() -> dict[str, Heading]:
    known: dict[str, Heading] = {}
    for each in word_lists().values():
        for role, words in each.headings.items():
            for word in words.split(","):
                known.setdefault(plain(word), Heading(role, sure="?" not in word))
        for code, words in each.languages.items():
            known |= {plain(word): Heading("label", False, code) for word in words.split(",")}
    return known


@cache
def _sorts() -> dict[str, Sort]:
    lists = word_lists().values()
    return {plain(w): sort for each in lists for sort, words in each.kinds.items() for w in words.split(",")}


def heading_of(cell: str) -> Heading | None:
    """Also "Word / Mot", "French word" and "Synonym 2"."""
    known = _headings()
    for key in _keys(cell):
        if key in known:
            return known[key]
    parts = [known.get(key) for part in cell[:_LONGEST].split("/") for key in _keys(part)[1:]]
    if not all(parts):
        words = plain(cell[:_LONGEST]).split()
        parts = [known.get(word) for word in words if word != "in" and not word.isdigit()]
    roles = {part.role for part in parts if part and not part.language}
    if not all(parts) or len(roles) != 1:
        return None
    return Heading(roles.pop(), True, next((part.language for part in parts if part and part.language), None))


def sort_of(cell: str) -> Sort | None:
    """Also "person / animal"."""
    known = _sorts()
    for key in _keys(cell):
        if key in known:
            return known[key]
    sorts = {known.get(plain(part)) for part in re.split(r"[/&]| (?:or|and|ou|et|o|e) ", cell[:_LONGEST])}
    return sorts.pop() if len(sorts) == 1 else None


def tagged_sort(cell: str) -> Sort | None:
    """The one kind among several words: "irregular verb", or Anki's tags."""
    words = plain(cell[: 3 * _LONGEST]).split()
    sorts = {_sorts().get(word) for word in words if len(word) > 3} - {None, "other"}
    return sorts.pop() if len(sorts) == 1 else None


@cache
def _title_words() -> frozenset[str]:
    return frozenset(plain(" ".join(each.titles for each in word_lists().values())).split())


def reads_as_title(cell: str) -> bool:
    """As "Week 12" and "Our words:" do, but not "week" or "shopping list"."""
    words = plain(cell[: 2 * _LONGEST]).split()
    hits = len(_title_words().intersection(words))
    numbered = any(word[-1].isdigit() for word in words)
    return cell.endswith(":") or (hits > 0 and len(words) > 1 and (numbered or hits > 1 or cell[0].isupper()))
