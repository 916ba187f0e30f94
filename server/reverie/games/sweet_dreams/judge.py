"""Holds a telling against the dream: is it right, where did it go wrong, and whose doing was that."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, count
from operator import ne

from msgspec import Struct

from reverie.games.sweet_dreams.dream import Dream, Laid, Twisted
from reverie.games.sweet_dreams.script import Line, lines_of, right_telling, script, wordings
from reverie.games.sweet_dreams.twists import TWISTS


class Slip(Struct, frozen=True):
    at: int
    """The first wrong term; the telling's length when it stopped short."""
    due: int | None
    """The line of the script that was due there; None past the end."""
    eater_fault: bool


def judge(dream: Dream, terms: Sequence[str]) -> Slip | None:
    """None when the telling is right."""
    if list(terms) == right_telling(dream):  # As most right tellings are.
        return None
    told, lines, starts = tuple(terms), script(dream), [{0}]
    wrong = _first_wrong(lines, told, starts)
    if wrong is None:
        return None
    at, due = wrong
    eater_fault = (
        (due < len(lines) and lines[due].twisted)
        or (at < len(told) and told[at].startswith(("word:", "sound:")) and bool(dream.twists))
        or any(_right_past(at, told, other, dream, starts) for other in _without_one_twist(dream))
    )
    return Slip(at, due if due < len(lines) else None, eater_fault)


def _without_one_twist(dream: Dream) -> Iterator[Dream]:
    """Only a twist that moves cards needs the dream played again; doing so for all takes milliseconds."""
    still = [m for m in dream.moves if isinstance(m, Twisted) and TWISTS[m.twist].effect != "move"]
    lying = {twisted.card: twisted.twist for twisted in still if twisted.card}
    for twisted in still:
        if not twisted.card:
            index = dream.head.index(twisted.twist)
            yield Dream(dream.row, dream.head[:index] + dream.head[index + 1 :])
    for index, laid in enumerate(dream.row):
        if laid.card in lying:
            yield Dream((*dream.row[:index], Laid(laid.card, laid.kind), *dream.row[index + 1 :]), dream.head)
    moves = tuple(
        Laid(move.card, move.kind, lying[move.card])
        if isinstance(move, Laid) and move.card in lying
        else move
        for move in dream.moves
        if isinstance(move, Laid) or TWISTS[move.twist].effect == "move"
    )
    for other in Dream(moves=moves).each_without_one_twist():
        yield Dream(other.row, dream.head)


def _right_past(at: int, told: tuple[str, ...], other: Dream, dream: Dream, starts: list[set[int]]) -> bool:
    """Whether the telling is right for longer of the other dream. What the two share is not read again."""
    shared = 0
    if other.head == dream.head:
        differences = compress(count(), map(ne, other.row, dream.row))
        shared = next(differences, min(len(other.row), len(dream.row)))
    shared_lines = shared + shared // 3 if "hiccups" in dream.head else shared
    if shared_lines >= len(starts):
        return False
    wrong = _first_wrong(lines_of(other.row, other.head, shared), told, [starts[shared_lines]])
    return wrong is None or wrong[0] > at


def _first_wrong(
    lines: Iterable[Line], told: tuple[str, ...], starts: list[set[int]]
) -> tuple[int, int] | None:
    """The furthest term that any reading reaches, and the line due there.

    A word between two cards may belong to either, so every reading is followed at once. `starts` holds where
    the first line may start, and gains the same for each line that is reached.
    """
    furthest, size = (0, 0), len(told)
    for index, line in enumerate(lines):
        ends = set()
        for start in starts[-1]:
            for wording in wordings(line):
                end = start
                for term in wording:
                    if end == size or told[end] != term:
                        if end >= furthest[0]:
                            furthest = end, index
                        break
                    end += 1
                else:
                    ends.add(end)
        if not ends:
            return furthest
        starts.append(ends)
    return None if size in starts[-1] else max(furthest, (max(starts[-1]), len(starts) - 1))
