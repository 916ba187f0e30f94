"""Kinds that are written once for several cards: as a heading above them, or beside the first."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from reverie.decks.reading.sheet import Remarks, Row
from reverie.decks.wordlist import Sort, sort_of
from reverie.refusal import quoted

_OUTLINED = re.compile(
    r"\(?\d{1,2}(?:[.)]|:| [-\u2013]) ?([^\W\d].*)"
    # Only before a capital: "T. rex" and "1.5 litres" are cards.
    r"|\(?(?:(?:[A-Za-z]|[IVX]{2,4})[.)]|\d{1,2}(?:\.\d{1,2})+[.)]?) ([A-ZÀ-Þ].*)"
    r"|[*_=]+ ?([^\W_].*?) ?[*_=]+"
)


def outline(rows: Sequence[Row]) -> dict[int, str]:
    """By row, the words of headings such as "1. Animals", "B) Verbs" and "**Food**".

    The list must open with one, and each must have plain words under it: cards may be numbered too.
    """
    marked = {row.number: words for row in rows if len(row.filled) == 1 and (words := _outlined(row.text))}
    if not rows or rows[0].number not in marked:
        return {}
    numbered_cards = any(_outlined(below.filled[0]) for row, below in pairwise(rows) if row.number in marked)
    return {} if numbered_cards or rows[-1].number in marked else marked


def _outlined(cell: str) -> str | None:
    match = _OUTLINED.fullmatch(cell[:200])
    return next(filter(None, match.groups())) if match else None


def sections(rows: Sequence[Row], remarks: Remarks) -> dict[int, Sort]:
    """By row, the headings such as "Verbs:", and the kind that each gives to the words under it."""
    lone = [row for row in rows if len(row.filled) == 1]
    under = {row.number: below for row, below in pairwise(rows)}
    openers = _openers(rows)
    marked = _kind_headings([row for row in lone if sort_of(row.text)], under, openers)
    cases = {_case(row) for row in marked.values()}
    styles = {_style(row) for row in marked.values()}
    outlined, found = outline(rows), dict[int, Sort]()
    for row in lone:
        below, opens = under.get(row.number), row.number in openers
        if sort := sort_of(row.text if row.number in marked else outlined.get(row.number, "")):
            found[row.number] = sort
            remarks.explain("kind_heading", row.number, "read as the kind of the words below, not as a card.")
        elif below is None:
            continue
        elif (
            row.text[-1] == ":"
            or row.number in outlined
            or (opens and _case(row) in cases and _stands_out(row, below))
        ):
            found[row.number] = "other"
            message = f"{quoted(row.text)} was taken for a heading. It is no kind, so its words have none."
            remarks.explain("heading", row.number, message, row.text)
        elif found and _style(row) in styles and (opens or _stands_out(row, below)):
            message = "read as a card of the kind above. If it is a heading, end it with a colon."
            remarks.explain("maybe_heading", row.number, message)
    return found


def _openers(rows: Sequence[Row]) -> set[int]:
    """The first row, and each that has an empty row above it and words right under it."""
    numbers = {row.number for row in rows}
    return {n for n in numbers if n == rows[0].number or (n - 1 not in numbers and n + 1 in numbers)}


def _kind_headings(marks: list[Row], under: dict[int, Row], openers: set[int]) -> dict[int, Row]:
    """Of the rows that hold only a word for a kind, those that are no cards: "animal" may well be one."""
    if len(marks) > len(under):  # There is nothing else in the list.
        return {}
    leading = [row for row in marks if row.number in under]
    alike = Counter(map(_style, leading))

    def is_plainly_one(row: Row) -> bool:
        telling = _stands_out(row, under[row.number]) or row.text[-1] in "sx" or alike[_style(row)] > 1
        return row.text[-1] == ":" or (row.number in openers and telling)

    styles = {_style(row) for row in leading if is_plainly_one(row)}
    set_off = {
        row.number
        for row in (leading if styles else ())
        if row.number in openers or _case(row) > _case(under[row.number])
    }
    return {
        row.number: row
        for row in marks
        if row.text[-1] == ":" or _style(row) in styles or row.number in set_off
    }


def _case(row: Row) -> tuple[bool, bool]:
    """The more capitals, the greater."""
    return row.text.isupper(), row.text[0].isupper()


def _style(row: Row) -> tuple[tuple[bool, bool], bool]:
    return _case(row), row.text[-1].isalpha()


def _stands_out(row: Row, below: Row) -> bool:
    return _case(row) > _case(below) or len(below.filled) > 1


def carried_down(rows: list[Row], column: int, label: int, remarks: Remarks) -> list[Row]:
    """With a kind beside every word, if the column has one only where the kind changes."""
    listed = [row.at(column) for row in rows if row.at(column) or row.at(label)]
    written = [cell for cell in listed if cell]
    if not written or not listed[0] or any(a == b for a, b in pairwise(written)):
        return rows
    if len(written) > 1 and all(listed[: len(written)]):
        return rows  # Only the last words have none: they are yet to be sorted.
    filled, kind = [], ""
    for row in rows:
        kind = row.at(column) or kind
        if row.at(label) and not row.at(column) and sort_of(kind):
            message = f"no kind is written, so {quoted(kind)} was carried down from above."
            remarks.explain("carried_kind", row.number, message, kind)
            cells = [kind if at == column else row.at(at) for at in range(max(len(row.cells), column + 1))]
            filled.append(Row(row.number, cells))
        else:
            filled.append(row)
    return filled
