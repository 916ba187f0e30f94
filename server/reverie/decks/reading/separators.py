"""Splits lines into cells, and works out what separates them."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from reverie.decks.wordlist import Heading, heading_of, sort_of

_QUOTING = ("\t", ";", ",", "|", "\uff0c", "\uff1b", "\u3001", "\u060c")
_DASH = r" +[-\u2013\u2014]+ +|\s*\u2014\s*"
_EQUALS = r"(?<=\S)\s*(?:=>?|->|\u2192)\s*"
# With a space on one side only. Not that of "Vor- und Nachteile", nor of "Hund -e".
_LOOSE_DASH = r"(?<=\w)[-\u2013] +(?!(?:und|oder|and|or) )| +[-\u2013](?=\w{3}|\w+ \w)"
# What people type between a word and its meaning, which may itself hold another.
_BY_HAND = {
    "dash": re.compile(_DASH),
    "equals": re.compile(_EQUALS),
    "colon": re.compile(r"\s*(?::\s+|\uff1a)|(?<=\D):(?=[^\s/])"),
    "spaces": re.compile(r"(?<=\S) {2,}(?=\S)"),
    "mixed": re.compile(rf"\t|{_DASH}|{_EQUALS}|{_LOOSE_DASH}|: +"),
}
PAIRING = ("\t", "dash", "equals", "colon")
"""A list that has one of these between word and meaning may have another on some lines."""
NONE = "\x1f"
"""Stands for the separator of a list that has one column."""
_SAMPLE_LINES, _LINES_A_CELL = 200, 20


class Record(NamedTuple):
    number: int
    cells: list[str]
    line: str
    bad_quote: bool = False


def records(lines: Sequence[str], separator: str) -> Iterator[Record]:
    """Those that hold anything. A quote that is never closed spoils no line but its own."""
    at = 0
    while at < len(lines):
        line, taken, bad_quote = lines[at], 1, False
        if separator in _BY_HAND:
            cells = _BY_HAND[separator].split(line.strip(), maxsplit=0 if separator == "spaces" else 1)
        elif '"' not in line and "\u201c" not in line:
            cells = line.split(separator)
        elif parsed := _quoted(lines[at : at + _LINES_A_CELL], separator):
            cells, taken = parsed
        else:
            cells, bad_quote = line.split(separator), line.count('"') % 2 == 1
        if "".join(cells).strip().strip(",; "):
            yield Record(at + 1, cells, line, bad_quote)
        at += taken


def paired(line: str) -> list[str]:
    """A word and its meaning, whatever was typed between them; or the line alone."""
    cells = _BY_HAND["mixed"].split(line.strip(), maxsplit=1)
    return cells if all(cells) and not sort_of(cells[0]) else [line]


def _quoted(lines: Sequence[str], separator: str) -> tuple[list[str], int] | None:
    mark = re.escape(separator)
    spaced = re.compile(f'" +(?={mark}|$)')
    curly = re.compile(f'(?:^|(?<={mark})) *\u201c([^\u201d"]*)\u201d *(?={mark}|$)')

    def straightened(line: str) -> str:
        if '"' in line:
            return line
        return curly.sub(lambda cell: f'"{cell[1]}"' if f"{separator} " in cell[1] else cell[0], line)

    for attempt in (lines, (spaced.sub('"', line) for line in lines)):
        ended = (straightened(line) + "\n" for line in attempt)
        reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            return next(reader), reader.line_num
        except csv.Error:
            continue
    return None


def separator_of(lines: Sequence[str]) -> str:
    """The one that brings out headings or kinds; or else the one that splits most lines alike."""
    sample = list(islice((line[:2000] for line in lines if line.strip()), _SAMPLE_LINES))
    scores = {separator: _score(sample, separator) for separator in (*_QUOTING, *_BY_HAND)}
    mixed = scores.pop("mixed")
    best = max(scores, key=scores.__getitem__)
    if scores[best] > 0:
        return best
    if mixed > 0:
        return "mixed"
    # Nobody types a tab inside a word, however few of the lines have one.
    return "\t" if any(len(record.cells) > 1 for record in records(sample, "\t")) else NONE


def _score(sample: list[str], separator: str) -> float:
    rows = [record.cells for record in records(sample, separator)]
    split = [cells for cells in rows if len(cells) > 1]
    if not split:
        return 0
    known = max(known_words(cells) for cells in split[:30])
    with_kinds = sum(any(map(sort_of, cells[:8])) for cells in split)
    sorted_out = 2 * with_kinds > len(rows) or with_kinds == len(split) > 1
    share = len(split) / len(rows)
    header_of_one = len(rows[0]) == 1 and heading_of(rows[0][0]) == Heading("label")
    if known < 2 and not sorted_out and (share <= 0.5 or (header_of_one and separator in (",", ";"))):
        return 0
    alike = Counter(map(len, split)).most_common(1)[0][1] / len(rows)
    # "chat - cat, tomcat": a comma is as often part of a cell as not.
    prose = separator in ",;" and all(cell[:1] == " " for cells in split for cell in cells[1:])
    rank = 1 if separator == "\t" else -0.2 if prose or separator == "spaces" else 0
    return 0.75 * (known >= 2) + 2 * sorted_out + share + alike + rank


def known_words(cells: list[str]) -> int:
    """How many of the cells are kinds, or headings of a column that a deck has."""
    headings = ((heading_of(cell.strip()), sort_of(cell.strip())) for cell in cells[:50])
    return sum(bool(sort or (heading and heading.role != "ignored")) for heading, sort in headings)
