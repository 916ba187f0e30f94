"""What every kind of file is turned into, and the remarks made along the way."""

from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from reverie.refusal import Refusal
from reverie_protocol.decks import MAX_CARDS, MAX_FILE_BYTES, DeckWarning, Role, WarningCause, WarningCode

MAX_ROWS = 2 * MAX_CARDS
"""That hold anything. Past this, a file is refused without working out which of them are cards."""
MAX_CELLS = 100 * MAX_CARDS
_LISTED_ROWS = 5
_CAUSES: dict[WarningCode, tuple[WarningCause, ...]] = {
    "skipped_row": ("title", "note", "comment", "header", "heading", "too_long", "formula_error"),
    "odd_cell": (
        "rejoined", "open_quote", "one_card", "line_break", "extra_cells", "many_names", "garbled", "cut",
        "no_emoji", "maybe_title", "not_as_typed", "other_separator",
    ),
    "guessed_columns": (
        "column_of_kinds", "row_per_kind", "run_of_words", "label_column", "kind_heading", "maybe_heading",
        "carried_kind",
    ),
}  # fmt: skip
_CODE_OF = {cause: code for code, causes in _CAUSES.items() for cause in causes}


class Row(NamedTuple):
    number: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def width(self) -> int:
        """Up to its last cell that holds anything."""
        return max(column for column, cell in enumerate(self.cells) if cell) + 1

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def text(self) -> str:
        return ", ".join(self.filled)


@dataclass
class Remarks:
    """Warnings in the making. Those that say the same of several rows become one."""

    place: str = ""
    """The sheet's name, where a workbook has several."""
    _rows: dict[DeckWarning, list[int]] = field(default_factory=dict)

    def add(self, code: WarningCode, row: int | None, message: str, *values: str) -> None:
        self._note(DeckWarning(code, message), row, values)

    def explain(self, cause: WarningCause, row: int | None, message: str, *values: str) -> None:
        """For a code that has several causes."""
        self._note(DeckWarning(_CODE_OF[cause], message, cause=cause), row, values)

    def _note(self, warning: DeckWarning, row: int | None, values: tuple[str, ...]) -> None:
        rows = self._rows.setdefault(replace(warning, values=tuple(value[:200] for value in values)), [])
        if row is not None and row not in rows[-1:]:
            rows.append(row)

    def followed_by(self, later: "Remarks") -> "Remarks":
        """For rows that were read again: only what was said of the whole file still holds."""
        whole = {said: rows for said, rows in self._rows.items() if not rows}
        return Remarks(self.place, whole | later._rows)

    def warnings(self) -> list[DeckWarning]:
        return [
            replace(said, message=located(said.message, rows, self.place), rows=tuple(rows))
            for said, rows in self._rows.items()
        ]


@dataclass
class Sheet:
    rows: list[Row]
    """Cleaned, and only those that hold something."""
    remarks: Remarks
    name: str = ""
    given: dict[int, Role] = field(default_factory=dict)
    """Roles that the file states outside its rows, as Anki's do."""


def located(message: str, rows: list[int], place: str = "") -> str:
    listed = ", ".join(map(str, rows[:_LISTED_ROWS]))
    more = f" and {len(rows) - _LISTED_ROWS:,} more" if len(rows) > _LISTED_ROWS else ""
    parts = [f"sheet {place!r}"] if place else []
    parts += [f"row{'s' if len(rows) > 1 else ''} {listed}{more}"] if rows else []
    whole = f"{', '.join(parts)}: {message}" if parts else message
    return whole[0].upper() + whole[1:]


def unreadable(message: str) -> Refusal:
    return Refusal("unreadable_deck", located(message, []))


def a_document(what: str) -> Refusal:
    return Refusal("deck_is_document", f"This file is {what}. Paste its words instead.")


def too_large(how: str = "is larger than") -> Refusal:
    return Refusal("deck_too_large", f"This file {how} {MAX_FILE_BYTES >> 20} MB, the most for a deck.")
