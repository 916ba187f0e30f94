"""Any file to a draft."""

from collections.abc import Sequence
from pathlib import PureWindowsPath
from typing import NamedTuple, get_args

from reverie.decks.cells import LANGUAGE, TITLE, WORD_PREFIX
from reverie.decks.drafts import clean, tidy
from reverie.decks.reading.cards import Harvest, Reaper
from reverie.decks.reading.encodings import decoded
from reverie.decks.reading.header import find_header
from reverie.decks.reading.layout import Layout, lay_out
from reverie.decks.reading.separators import known_words
from reverie.decks.reading.sheet import Remarks, Sheet, a_document, too_large, unreadable
from reverie.decks.reading.text import text_sheet
from reverie.decks.wordlist import sort_of
from reverie.refusal import Refusal, quoted
from reverie_protocol.decks import (
    MAX_FILE_BYTES,
    MAX_NAME_LENGTH,
    Column,
    DeckWarning,
    Draft,
    EaterWord,
    Role,
)

_WORKBOOKS = (b"PK\x03\x04", b"PK\x05\x06", b"\xd0\xcf\x11\xe0")
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff")


class Understood(NamedTuple):
    draft: Draft
    """Tidy, with its repeats still in it."""
    warnings: list[DeckWarning]
    columns: tuple[Column, ...]


def is_workbook(data: bytes) -> bool:
    """Goes by the contents, since people rename files."""
    return data.startswith(_WORKBOOKS)


def read_file(
    data: bytes, name: str = "", chosen: Sequence[Role] = (), encoding: str | None = None
) -> Understood:
    """Raises `Refusal`. `name` is the file's, and gives a title where the file has none."""
    laid, warnings = _deck_sheets(_sheets(data, encoding), chosen)
    harvest, title = Harvest(), ""
    for sheet, layout in laid:
        for row in layout.above:
            text = row.text.rstrip(": ")
            if not title and len(row.filled) == 1:
                title = text
            if text == title:
                sheet.remarks.explain("title", row.number, f"{quoted(text)} was taken for the title.", text)
            else:
                message = f"{quoted(text)} was taken for a note above the list."
                sheet.remarks.explain("note", row.number, message, text)
        Reaper(sheet, layout, harvest).reap()
        warnings += sheet.remarks.warnings()
    if not harvest.cards:
        cause = next((f" {each.message}" for each in warnings if each.code == "no_label"), "")
        raise Refusal("empty_deck", f"There are no cards in this file.{cause}")
    sheet, layout = laid[0]
    settings = harvest.settings
    title = settings.get(TITLE) or title or clean(PureWindowsPath(name).stem)
    words = {word: settings[key] for word in get_args(EaterWord) if (key := WORD_PREFIX + word) in settings}
    draft = Draft(
        tuple(harvest.cards), title[:MAX_NAME_LENGTH], settings.get(LANGUAGE, layout.language), words
    )
    return Understood(tidy(draft), warnings, layout.columns())


def _sheets(data: bytes, encoding: str | None) -> list[Sheet]:
    if len(data) > MAX_FILE_BYTES:
        raise too_large()
    if is_workbook(data):
        from reverie.decks.reading.workbooks import (
            workbook_sheets,  # The server's own process never needs it.
        )

        return [_split_again(sheet) for sheet in workbook_sheets(data)]
    if data.startswith(b"%PDF-"):
        raise a_document("a PDF")
    if data.startswith(_PICTURES):
        raise Refusal("deck_is_picture", "This file is a picture. Type or paste its words instead.")
    if data.startswith(b"\x1f\x8b"):
        raise unreadable("this file is compressed. Unpack it first.")
    remarks = Remarks()
    sheet = _split_again(text_sheet(decoded(data, remarks, encoding), remarks))
    return [sheet] if sheet.rows else []


def _split_again(sheet: Sheet) -> Sheet:
    """A spreadsheet that expects another separator puts each line of a CSV in its first column."""
    if not sheet.rows or sheet.rows[-1].number > 100_000:
        return sheet
    lone = [row.text for row in sheet.rows[:10] if len(row.filled) == 1]
    separator = next((each for text in lone for each in ",;" if known_words(text.split(each)) > 1), None)
    if separator is None or find_header(sheet.rows):
        return sheet
    other, lines = ";" if separator == "," else ",", [""] * sheet.rows[-1].number
    for row in sheet.rows:
        lines[row.number - 1] = other.join(row.cells).strip(other)
    again = text_sheet("\n".join(lines), Remarks(sheet.remarks.place))
    header = find_header(again.rows)
    if not header or len(header.roles) < 2:
        return sheet
    for row in sheet.rows:
        if len(row.filled) > 1:
            message = f"a spreadsheet had cut this row at {other!r}. It was joined again: check its spaces."
            again.remarks.explain("rejoined", row.number, message)
    return Sheet(again.rows, sheet.remarks.followed_by(again.remarks), sheet.name)


def _deck_sheets(
    sheets: list[Sheet], chosen: Sequence[Role]
) -> tuple[list[tuple[Sheet, Layout]], list[DeckWarning]]:
    """Every sheet that is plainly a deck; or, if none is, the longest."""
    laid, refusals = [], []
    for sheet in sheets:
        try:
            laid.append((sheet, lay_out(sheet, chosen)))
        except Refusal as refusal:
            refusals.append(refusal)
    if refusals and not laid:
        raise refusals[0]
    taken = [
        (sheet, layout)
        for sheet, layout in laid
        if layout.body and (layout.recognised or sort_of(sheet.name))
    ]
    taken = taken or sorted(laid, key=lambda each: -len(each[1].body))[:1]
    warnings = [
        DeckWarning("skipped_sheet", f"The sheet {quoted(sheet.name)} was left out.", values=(sheet.name,))
        for sheet in sheets
        if all(sheet is not other for other, _ in taken)
    ]
    return taken, warnings
