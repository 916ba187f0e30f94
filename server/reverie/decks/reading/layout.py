"""Works out which rows are cards and what each column holds, with a header or without."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from reverie.decks.drafts import check_count
from reverie.decks.reading.header import KINDS, LABELS, find_header, kind_share, repeats
from reverie.decks.reading.sheet import Row, Sheet, located
from reverie.decks.reading.titles import may_be_a_title, stands_above
from reverie.decks.wordlist import heading_of, sort_of, tagged_sort
from reverie.refusal import Refusal, quoted
from reverie_protocol.decks import Column, Role

_NUMBER = re.compile(r"#?\d+[.)]?")
_MAX_COLUMNS = 200


@dataclass
class Layout:
    body: list[Row]
    roles: list[Role]
    header: Row | None = None
    above: list[Row] = field(default_factory=list)
    language: str | None = None
    recognised: bool = False
    """Whether headings or kinds show this to be a deck."""

    def columns(self) -> tuple[Column, ...]:
        return tuple(
            Column(
                self.header.at(column)[:80] if self.header else "",
                role,
                next((cell[:80] for row in self.body if (cell := row.at(column))), ""),
            )
            for column, role in enumerate(self.roles)
        )


def is_emoji(cell: str) -> bool:
    return not cell.isascii() and not any(c.isalpha() and c != "\u2139" for c in cell)


def lay_out(sheet: Sheet, chosen: Sequence[Role] = ()) -> Layout:
    """`chosen` are roles that a person gave, after seeing the guess."""
    rows = _upright(sheet, chosen)
    if (width := max(row.width for row in rows)) > _MAX_COLUMNS:
        message = f"There are more than {_MAX_COLUMNS} columns. Put each card on a row of its own."
        raise Refusal("too_many_columns", message)
    if header := find_header(rows):
        layout = Layout(rows[header.at + 1 :], [], rows[header.at], rows[: header.at], header.language, True)
        known = _with_unheaded_kinds(header.roles, layout, sheet)
        if not header.sure:
            text = rows[header.at].text
            sheet.remarks.explain(
                "header", rows[header.at].number, f"{quoted(text)} was taken for a header.", text
            )
    else:
        layout, known = _without_header(rows, sheet), {}
    if chosen:
        layout.roles = [chosen[column] if column < len(chosen) else "ignored" for column in range(width)]
    else:
        _give_roles(layout, sheet, known, width)
    if layout.body and not set(layout.roles) & set(LABELS):
        number = (layout.header or layout.body[0]).number
        message = "no column holds the words themselves. Head that column `label` or `word`."
        raise Refusal("no_word_column", located(message, [number]))
    return layout


def _with_unheaded_kinds(roles: dict[int, Role], layout: Layout, sheet: Sheet) -> dict[int, Role]:
    """A column with nothing but the kinds in it holds kinds, though it be headed "Back" or "Notes"."""
    if set(roles.values()) & {"kind", *KINDS}:
        return roles
    for column, role in roles.items():
        sorts = {sort_of(cell) for row in layout.body[:300] if (cell := row.at(column))}
        if role != "label" and None not in sorts and len(sorts) > 2 and repeats(layout.body, column):
            message = f"column {letter(column)} holds only kinds, and was read so in spite of its heading."
            sheet.remarks.explain(
                "column_of_kinds", layout.header.number if layout.header else None, message, letter(column)
            )
            return roles | {column: "kind"}
    return roles


def _upright(sheet: Sheet, chosen: Sequence[Role]) -> list[Row]:
    """With a card on each row, where the file has them side by side."""
    rows = sheet.rows
    wide = [row for row in rows if len(row.filled) > 1]
    if sheet.given or not wide or len(wide) > 300:
        return rows
    check_count(max(len(row.filled) for row in wide) - 1)
    firsts = [heading_of(row.filled[0]) for row in wide]
    if (
        all(firsts)
        and {"label", "kind"} <= {each.role for each in firsts if each}
        and _has_kinds_across(wide)
    ):
        columns = zip_longest(*(row.cells for row in wide), fillvalue="")
        turned = [row for cells in columns if (row := Row(wide[0].number, list(cells))).filled]
        return [*(row for row in rows if row not in wide), *turned]
    if find_header(rows):
        return rows
    if _is_row_per_kind(wide):
        sheet.remarks.explain("row_per_kind", None, "each row was read as a kind, and then its words.")
        return [new for row in rows for new in _words_of_a_kind(row)]
    if len(chosen) <= 1 and _is_run_of_words(rows, wide):
        message = "there is no header, so each word was read as a card."
        for row in wide if len(wide) > 1 else ():
            sheet.remarks.explain("run_of_words", row.number, message)
        return [Row(row.number, [cell]) for row in rows for cell in row.filled]
    return rows


def _has_kinds_across(wide: list[Row]) -> bool:
    return any(2 * sum(bool(sort_of(cell)) for cell in row.filled[1:]) >= len(row.filled) > 2 for row in wide)


def _is_row_per_kind(wide: list[Row]) -> bool:
    """ "Verbs: run, jump" has been split at its colon or at its commas."""
    kinds = [sort_of(row.filled[0].partition(":")[0]) for row in wide]
    if not all(kinds) or len({row.filled[0] for row in wide}) < len(wide):
        return False
    with_colon = all(":" in row.filled[0] for row in wide)
    listed = 2 * sum(len(row.filled) > 2 or "," in row.filled[1] for row in wide) > len(wide)
    plural = 2 * sum(row.filled[0].rstrip(":")[-1] in "sxiSXI" for row in wide) > len(wide)
    long = len(wide) > 1 and all(len(row.filled) > 4 or "," in row.filled[1] for row in wide)
    return with_colon or long or (listed and plural)


def _words_of_a_kind(row: Row) -> list[Row]:
    if len(row.filled) == 1:
        return [row]
    kind, _, first = row.filled[0].partition(":")
    words = row.filled[1].split(",") if len(row.filled) == 2 and not first else [first, *row.filled[1:]]
    return [Row(row.number, [kind, word.strip()]) for word in words if word.strip()]


def _is_run_of_words(rows: list[Row], wide: list[Row]) -> bool:
    """ "cat, dog, horse", on one line or on several."""
    width = max(row.width for row in wide)
    if any(kind_share(wide, column) > 0.5 for column in range(min(width, 3))) and width <= 6 + len(wide):
        return len(wide) == 1 and width > 3
    if len(wide) == 1 and len(rows) <= 2:
        return width > 2
    cells = [cell for row in wide for cell in row.filled]
    gapless = all(len(row.filled) == row.width for row in wide)
    mixed = any(is_emoji(cell) or _NUMBER.fullmatch(cell) for cell in cells)
    if mixed or not gapless or any(repeats(wide, column) for column in range(min(width, 10))):
        return False
    # A table's rows are all as long, if only with empty cells. Lines that were typed end anywhere.
    ragged = len({len(row.cells) for row in rows[rows.index(wide[0]) :]}) > 1
    return len(cells) >= (2.5 if ragged else 4) * len(wide) and 2 * len(wide) > len(rows)


def _without_header(rows: list[Row], sheet: Sheet) -> Layout:
    width = max(row.width for row in rows)
    kinds = next((column for column in range(width) if kind_share(rows, column) > 0.5 and width > 1), None)
    start = 0
    while start < min(len(rows) - 1, 10) and stands_above(rows[start], rows[start + 1 :], kinds):
        start += 1
    first, rest = rows[start], rows[start + 1 :]
    if (
        kinds is not None
        and first.at(kinds)
        and not sort_of(first.at(kinds))
        and kind_share(rest, kinds) == 1
    ):
        message = f"{quoted(first.text)} was taken for a header, since {quoted(first.at(kinds))} is no kind."
        sheet.remarks.explain("header", first.number, message, first.text)
        return Layout(rest, [], first, rows[:start])
    if may_be_a_title(first, rest):
        message = f"{quoted(first.text)} was read as a card. If it is a title, end it with a colon."
        sheet.remarks.explain("maybe_title", first.number, message, first.text)
    return Layout(rows[start:], [], None, rows[:start])


def _give_roles(layout: Layout, sheet: Sheet, known: dict[int, Role], width: int) -> None:
    """To the columns that no heading explains, by what they hold."""
    body = layout.body
    roles = {
        c: role for c, role in sheet.given.items() if role != "kind" or _has_tagged_kinds(body, c)
    } | known
    cells = {column: [cell for row in body if (cell := row.at(column))] for column in range(width)}
    free = [column for column in range(width) if cells[column] and column not in (roles | sheet.given)]
    labelled = bool(set(roles.values()) & set(LABELS))
    if len(free) > 1 or labelled:
        free = [column for column in free if not all(map(_NUMBER.fullmatch, cells[column]))] or free[:1]
    shares = {column: kind_share(body, column) for column in free}
    likeliest = max(shares, key=shares.__getitem__, default=None)
    if likeliest is not None and shares[likeliest] > 0.5 and (labelled or len(free) > 1):
        if not set(roles.values()) & {"kind", *LABELS[1:]}:
            roles[likeliest] = "kind"
        free.remove(likeliest)
    for column in free if len(free) > 1 or labelled else ():
        if all(map(is_emoji, cells[column])) and "emoji" not in roles.values():
            roles[column] = "emoji"
    free = [column for column in free if column not in roles]
    if free and not labelled:
        # A column that says "Unit 3" all the way down holds no words.
        variety = {column: len(set(cells[column])) for column in free}
        label = next(column for column in free if 2 * variety[column] > max(variety.values()))
        roles[label] = "label"
        free = [column for column in free if column > label]
        if free and "translation" not in roles.values() and not (layout.header and known):
            roles[free[0]] = "translation"
        if len(variety) > 1:
            message = f"no heading says which column holds the words, so column {letter(label)} was taken."
            sheet.remarks.explain("label_column", None, message, letter(label))
    layout.roles = [roles.get(column, "ignored") for column in range(width)]
    layout.recognised |= "kind" in layout.roles


def _has_tagged_kinds(body: list[Row], column: int) -> bool:
    return any(tagged_sort(row.at(column)) for row in body)


def letter(column: int) -> str:
    """As a spreadsheet names it."""
    return (letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
