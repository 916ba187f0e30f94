"""Holds a telling against the dream: is it right, where did it go wrong, and whose doing was that."""

from collections.abc import Sequence

from msgspec import Struct

from reverie.games.sweet_dreams.dream import Dream
from reverie.games.sweet_dreams.script import Line, script, wordings


class Slip(Struct, frozen=True):
    at: int
    """The first wrong term; the telling's length when it stopped short."""
    due: int | None
    """The line of the script that was due there; None past the end."""
    eater_fault: bool


def judge(dream: Dream, terms: Sequence[str]) -> Slip | None:
    """None when the telling is right."""
    told, lines = tuple(terms), script(dream)
    wrong = _first_wrong(lines, told)
    if wrong is None:
        return None
    at, due = wrong
    eater_fault = (
        (due < len(lines) and lines[due].twisted)
        or (at < len(told) and told[at].startswith(("word:", "sound:")) and bool(dream.twists))
        or any(_right_past(script(other), told, at) for other in dream.each_without_one_twist())
    )
    return Slip(at, due if due < len(lines) else None, eater_fault)


def _right_past(lines: list[Line], told: tuple[str, ...], at: int) -> bool:
    wrong = _first_wrong(lines, told)
    return wrong is None or wrong[0] > at


def _first_wrong(lines: list[Line], told: tuple[str, ...]) -> tuple[int, int] | None:
    """The furthest term that any reading reaches, and the line due there.

    A word between two cards may belong to either, so every reading is followed at once.
    """
    starts, furthest = {0}, (0, 0)
    for index, line in enumerate(lines):
        ends = set()
        for start in starts:
            for wording in wordings(line):
                end = start
                for term in wording:
                    if end == len(told) or told[end] != term:
                        furthest = max(furthest, (end, index))
                        break
                    end += 1
                else:
                    ends.add(end)
        if not ends:
            return furthest
        starts = ends
    return None if len(told) in starts else max(furthest, (max(starts), len(lines)))
