"""Text to rows: CSV and its kin, lists typed by hand, and the exports of Quizlet and Anki."""

import html
import re
from collections import Counter
from collections.abc import Iterator

from reverie.decks.drafts import clean, too_many_cards
from reverie.decks.reading.bullets import without_bullets
from reverie.decks.reading.separators import NONE, PAIRING, Record, known_words, paired, records, separator_of
from reverie.decks.reading.sheet import MAX_CELLS, MAX_ROWS, Remarks, Row, Sheet, a_document, unreadable
from reverie.decks.wordlist import sort_of
from reverie.refusal import quoted
from reverie_protocol.decks import Role

_LINE_END = re.compile("\r*\n|[\r\x0b\x0c\x85\u2028\u2029]")
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1e]")
_NOT_A_LIST = {
    re.compile(r"\s*\{\\rtf"): "rich text (RTF)",
    re.compile(r"\s*<(?:!doctype|html|\?xml|table)", re.IGNORECASE): "a web page or XML",
    re.compile(r'\s*(?:\[\s*[\[{"]|\{\s*")'): "JSON",
}
_SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t]*', re.IGNORECASE)
_FENCE = re.compile(r"(?:```|~~~)\w*")
_RULE = re.compile("[-=_]{3}")
_ANKI = re.compile(r"#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)")
_ANKI_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}
_ANKI_MARKUP = re.compile(r"\[sound:[^\]]*\]|<br ?/?>|</?div>|&nbsp;|<img ")
_BREAK = re.compile(r"</?(?:br|div|p|li)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-z][^<>]*>|\[sound:[^\[\]]*\]", re.IGNORECASE)
_CLOZE = re.compile(r"\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}")


def text_sheet(text: str, remarks: Remarks) -> Sheet:
    text = text.lstrip("\ufeff").rstrip("\x00\x1a")
    _check_is_a_list(text)
    # A spreadsheet may write out all its million empty rows.
    if last := _LINE_END.search(text, len(text.rstrip(" \t,;\r\n"))):
        text = text[: last.start()]
    lines = _LINE_END.split(text.replace(NONE, " "))
    if sum(1 for line in lines if line.strip(' \t,;"')) > 2 * MAX_ROWS:
        raise too_many_cards()
    sheet = Sheet([], remarks)
    separator, is_html = _preamble(lines, sheet)
    lines = _undecorated(lines, remarks)
    separator = separator or separator_of(lines)
    if separator == "\t" and _ANKI_MARKUP.search(text) and is_html is None:
        is_html = True
    cells = 0
    for record in _mended(list(records(lines, separator)), separator, remarks):
        if (cells := cells + len(record.cells)) > 10 * MAX_CELLS or len(sheet.rows) > MAX_ROWS:
            raise too_many_cards()
        plain = map(_without_markup, record.cells) if is_html else record.cells
        if (row := Row(record.number, [cell and clean(cell) for cell in plain])).filled:
            sheet.rows.append(row)
    return sheet


def _check_is_a_list(text: str) -> None:
    start = text[:4000]
    for pattern, what in _NOT_A_LIST.items():
        if pattern.match(start):
            raise a_document(what)
    if len(_CONTROLS.findall(start)) > 2 + len(start) / 20:
        raise unreadable("this file is neither text nor a spreadsheet. Save it as CSV, xlsx or ods.")


def _preamble(lines: list[str], sheet: Sheet) -> tuple[str | None, bool | None]:
    """Takes in Excel's `sep=` line and Anki's `#key:value` lines, and blanks them."""
    separator, is_html = None, None
    for at, line in enumerate(lines):
        if told := _SEP_LINE.fullmatch(line):
            separator, lines[at] = told[1], ""
        elif told := _ANKI.fullmatch(line):
            key, value = told[1], told[2].strip()
            lines[at] = told[2] if key == "columns" else ""
            if key == "separator":
                separator = _ANKI_SEPARATORS.get(value.lower(), told[2][:1])
            elif key == "html":
                is_html = value.lower() == "true"
            elif key == "deck":
                sheet.name = clean(value)
            elif key.endswith(" column") and re.fullmatch("[1-9][0-9]?", value):
                role: Role = "kind" if key == "tags column" else "ignored"
                sheet.given[int(value) - 1] = role
        elif line.strip():
            break
    return separator if separator != '"' else None, is_html


def _undecorated(lines: list[str], remarks: Remarks) -> list[str]:
    """Without fences, rules, bullets and numbering. Every line keeps its place."""
    lines = ["" if line and _is_decoration(line.strip()) else line for line in lines]
    written = [line for line in lines if line.strip()]
    if len(written) == 1 and (cards := _quizlet_cards(written[0])):
        return cards
    if 2 * sum(line.lstrip().startswith("|") for line in written) > len(written):
        return [line.strip().removeprefix("|").removesuffix("|") for line in lines]
    lines = without_bullets(lines)
    started = sectioned = False
    for at, line in enumerate(lines):
        remark = re.match(r"(?:#+|//) +(?=[^\s,;|])", line)
        started = started or bool(line.strip() and not remark)
        if remark and not (started and re.search("[,;\t]", line)):
            said = clean(line[remark.end() :])
            sectioned = sectioned or bool(sort_of(said))
            is_heading = sort_of(said) or (sectioned and line[0] == "#" and not re.search("[,;:]", said))
            lines[at] = f"{said.rstrip(':')}:" if is_heading else ""
            if not lines[at]:
                remarks.explain("comment", at + 1, f"{quoted(said)} was taken for a comment.", said)
    return lines


def _is_decoration(line: str) -> bool:
    return bool(_FENCE.fullmatch(line) or (not line.strip("-=_*|:+ ") and _RULE.search(line)))


def _quizlet_cards(line: str) -> list[str] | None:
    """Quizlet can put a semicolon between cards, and so a whole set on one line."""
    cards = line.rstrip("; ").split(";")
    if len(cards) > 1 and any(all(between in card for card in cards) for between in ("\t", ",", " - ")):
        return cards
    return None


def _mended(found: list[Record], separator: str, remarks: Remarks) -> Iterator[Record]:
    """Puts right what hands and spreadsheets do to quotes, and says where it had to guess."""
    width = _width(found)
    # Above the first pair, "Unit 4 - Animals" is a title.
    first_pair = next((record.number for record in found if len(record.cells) > 1), 0)
    for record in found:
        number, cells, line, bad_quote = record
        if bad_quote and any(cell.lstrip().startswith('"') for cell in cells):
            message = f"a quotation mark in {quoted(line)} is never closed, and was kept as it stands."
            remarks.explain("open_quote", number, message, line)
        elif len(cells) == 1 and width > 1 and line.startswith('"') and separator in cells[0]:
            # A spreadsheet that expected another separator has saved the whole row as one cell.
            inner = next(records(cells, separator), record).cells
            cells = inner if len(inner) == width and '""' in line else cells
        elif separator in (",", ";") and any(cell.strip() for cell in cells[width:]):
            cells = _rejoined(record, separator, width, remarks)
        elif len(cells) < width == 2 and separator in PAIRING and number > first_pair:
            if len(cells := paired(cells[0])) > 1:
                word, meaning = map(clean, cells)
                message = f"written unlike the rest, and read as {quoted(word)}, meaning {quoted(meaning)}."
                remarks.explain("other_separator", number, message, word, meaning)
        elif separator == NONE and not line.startswith('"') and re.search("[,;]", line):
            remarks.explain("one_card", number, f"{quoted(line)} was read as one card, not as several.", line)
        for cell in cells:
            if "\n" in cell.strip():
                message = f"{quoted(cell)} runs over several lines, which were joined."
                remarks.explain("line_break", number, message, clean(cell))
        yield record._replace(cells=cells)


def _width(found: list[Record]) -> int:
    """That of the header, or of most rows. A title may look like a header, but fewer rows are as wide."""
    widths = Counter(len(record.cells) for record in found if len(record.cells) > 1)
    headers = [len(record.cells) for record in found[:30] if known_words(record.cells) > 1]
    if headers:
        return max(headers, key=widths.__getitem__)
    return min(widths, key=lambda width: (-widths[width], width), default=1)


def _rejoined(record: Record, separator: str, width: int, remarks: Remarks) -> list[str]:
    """`object,salt, pepper`: of a row's commas, those with a space after them are its text's."""
    cells = re.split(f"{separator}(?! )", record.line)
    if len(cells) != width or '"' in record.line:
        return record.cells
    whole = clean(next(cell for cell in cells if separator in cell))
    message = f"there are more cells than columns, so {quoted(whole)} was read as one. Put it in quotes."
    remarks.explain("extra_cells", record.number, message, whole)
    return cells


def _without_markup(cell: str) -> str:
    return html.unescape(_TAG.sub("", _BREAK.sub(" ", _CLOZE.sub(r"\1", cell))))
