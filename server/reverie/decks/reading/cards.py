"""Rows to cards. Whatever does not end up on a card is named in a warning."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import get_args

from reverie.decks.cells import HEADER, LANGUAGE, TITLE, WORD_PREFIX, split_names
from reverie.decks.drafts import MAX_EMOJI_LENGTH, check_count
from reverie.decks.reading.groups import carried_down, sections
from reverie.decks.reading.header import KINDS, LABELS
from reverie.decks.reading.layout import Layout, is_emoji, letter
from reverie.decks.reading.sheet import Row, Sheet
from reverie.decks.wordlist import Sort, sort_of, tagged_sort
from reverie.refusal import quoted
from reverie.spreadsheets import typed_text
from reverie_protocol.decks import (
    MAX_NAME_LENGTH,
    MAX_NAMES,
    MAX_TRANSLATION_LENGTH,
    DraftCard,
    DraftKind,
    EaterWord,
    Role,
)

_SETTINGS = (TITLE, LANGUAGE, *(WORD_PREFIX + word for word in get_args(EaterWord)))
_ORDER: tuple[Role, ...] = (*KINDS, "label")
_ERROR = re.compile(r"#(?:N/A|N/D|[A-Z/0]{3,8}[!?])|Err:\d{3}")
_DAMAGED = re.compile(r"\ufffd|\?\?|[^\W\d]\?[^\W\d]|</?[a-z]+ ?/?>|&[a-z]+;")
_KIND_AFTER = re.compile(r"(.+?) ?[(\[]([^()\[\]]+)[)\]]")


@dataclass
class Harvest:
    cards: list[DraftCard] = field(default_factory=list)
    settings: dict[str, str] = field(default_factory=dict)
    """From the rows in which a downloaded deck keeps its title, language and Dream-eater words."""


class Reaper:
    def __init__(self, sheet: Sheet, layout: Layout, harvest: Harvest) -> None:
        self._layout, self._harvest, self._remarks = layout, harvest, sheet.remarks
        self._sheet_sort, self._tagged = sort_of(sheet.name), bool(sheet.given)

    def reap(self) -> None:
        layout = self._layout
        body = [row for row in layout.body if not self._repeats_the_header(row)]
        headings = {} if set(layout.roles) & {"kind", *KINDS} else sections(body, self._remarks)
        for label, others in self._blocks():
            role, sort = layout.roles[label], self._sheet_sort
            for row in self._with_group_kinds(body, label, others):
                if row.number in headings and len(row.filled) == 1:
                    sort = headings[row.number]
                else:
                    self._take(row, label, others, _as_kind(role) or _as_kind(sort))
        for column, role in enumerate(layout.roles):
            if role == "ignored" and (rows := [row.number for row in body if row.at(column)]):
                heading = layout.header.at(column) if layout.header else ""
                message = f"column {quoted(heading) if heading else letter(column)} was left out."
                for number in rows if 2 * len(rows) < len(body) and not heading else (None,):
                    self._remarks.add("ignored_column", number, message, heading or letter(column))

    def _repeats_the_header(self, row: Row) -> bool:
        header = self._layout.header
        return header is not None and len(row.filled) > 1 and row.text.casefold() == header.text.casefold()

    def _blocks(self) -> Iterator[tuple[int, list[int]]]:
        """Each column of labels, with the columns that describe it: lists may stand side by side."""
        roles = self._layout.roles
        labels = [column for column, role in enumerate(roles) if role in LABELS]
        used = [column for column, role in enumerate(roles) if role != "ignored"]
        lead = labels[0] - used[0] if labels else 0
        starts = [0, *(label - lead for label in labels[1:]), len(roles)]
        for nth, label in sorted(enumerate(labels), key=lambda each: _ORDER.index(roles[each[1]])):
            yield label, [c for c in used if starts[nth] <= c < starts[nth + 1] and c not in labels]

    def _with_group_kinds(self, body: list[Row], label: int, others: list[int]) -> list[Row]:
        """In Anki's tags and in a deck that was downloaded, an empty cell does mean no kind."""
        layout = self._layout
        column = next((other for other in others if layout.roles[other] == "kind"), None)
        if column is None or self._tagged or (layout.header and tuple(layout.header.filled) == HEADER):
            return body
        return carried_down(body, column, label, self._remarks)

    def _take(self, row: Row, column: int, others: list[int], kind: DraftKind | None) -> None:
        label = typed_text(row.at(column))
        cells: dict[Role, list[str]] = {}
        for other in others:
            if cell := typed_text(row.at(other)):
                cells.setdefault(self._layout.roles[other], []).append(cell)
        written = cells.get("kind", [""])[0]
        if not self._is_a_label(row.at(column), row, bool(cells)):
            return
        if written in _SETTINGS:
            self._harvest.settings[written] = label
            return
        if written:
            kind = self._kind(written, row) or kind
        elif not self._layout.header and (ending := _KIND_AFTER.fullmatch(label)) and sort_of(ending[2]):
            label, kind = ending[1], _as_kind(sort_of(ending[2]))
        names = [name for cell in cells.get("names", ()) for name in split_names(cell)]
        if len(names) > MAX_NAMES:
            message = f"only the first {MAX_NAMES} other names of {quoted(label)} were kept."
            self._remarks.explain("many_names", row.number, message, label)
        card = DraftCard(
            label,
            kind,
            tuple(self._cut([name], MAX_NAME_LENGTH, row) for name in names[:MAX_NAMES]),
            self._cut(cells.get("translation", []), MAX_TRANSLATION_LENGTH, row),
            self._cut(cells.get("sound", []), MAX_NAME_LENGTH, row),
            self._emoji("".join(cells.get("emoji", ())), row),
            row.number,
        )
        self._harvest.cards.append(card)
        check_count(len(self._harvest.cards) - len(self._harvest.settings))

    def _is_a_label(self, label: str, row: Row, described: bool) -> bool:
        remarks = self._remarks
        if not label:
            if described:
                remarks.add(
                    "no_label", row.number, f"{quoted(row.text)} has no word, so it is no card.", row.text
                )
            return False
        if len(typed_text(label)) > MAX_NAME_LENGTH:
            message = f"{quoted(label)} is longer than {MAX_NAME_LENGTH} characters, and was left out."
            remarks.explain("too_long", row.number, message, label)
            return False
        if _ERROR.fullmatch(label):
            message = f"{quoted(label)} is a spreadsheet's error, and was left out."
            remarks.explain("formula_error", row.number, message, label)
            return False
        if _DAMAGED.search(label):
            remarks.explain("garbled", row.number, f"{quoted(label)} seems to have been garbled.", label)
        return True

    def _kind(self, written: str, row: Row) -> DraftKind | None:
        if (kind := _as_kind(sort_of(written) or tagged_sort(written))) is None:
            message = f"{quoted(written)} is not an action, character, object or place, so it gives no kind."
            self._remarks.add("unknown_kind", row.number, message, written)
        return kind

    def _cut(self, cells: list[str], most: int, row: Row) -> str:
        if len(text := "; ".join(cells)) <= most:
            return text
        self._remarks.explain("cut", row.number, f"{quoted(text)} was cut to {most} characters.", text)
        return text[: most - 1] + "…"

    def _emoji(self, cell: str, row: Row) -> str:
        if not cell or (is_emoji(cell) and len(cell) <= MAX_EMOJI_LENGTH):
            return cell
        self._remarks.explain("no_emoji", row.number, f"{quoted(cell)} is no emoji, and was left out.", cell)
        return ""


def _as_kind(said: Role | Sort | None) -> DraftKind | None:
    return next((kind for kind in KINDS if kind == said), None)
