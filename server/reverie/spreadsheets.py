"""CSV for spreadsheets to open, in which people's text stays text."""

import re
from collections.abc import Iterable

# A spreadsheet may split at another separator than ours, and quotes in mid-line then protect nothing: so a
# formula may start after any separator. Blanks before it are skipped, and full-width signs count too.
_START = r"(^|[,;\t\r\n])"
_FORMULA = r"""(?=['" \x00-\x08\xa0\u2000-\u200f\u2060\u3000\ufeff]*[-=+@\uff0d\uff1d\uff0b\uff20])"""
_LIVE = re.compile(_START + _FORMULA)
_MARKED = re.compile(_START + "'" + _FORMULA)
_MONTH = (
    r"(?:jan|gen|f[eé][bv]|ma[ryig]|a[pv]r|ju[nil]|giu|lug|aug|ago|aoû|se[pt]|o[ct]t|nov|d[eéi]c)[^\W\d]*"
)
# What a spreadsheet would turn into a number, a date or a truth value, and write back otherwise.
_CONVERTED = re.compile(
    rf"(?![1-9]\d{{0,8}}$)(?=.*\d)(?:[\d\s.,:/%$€£()+-]|e(?=[-+\d])|[ap]m\b|{_MONTH}(?![^\W\d]))+"
    r"|true|false|vrai|faux|vero|falso|wahr|falsch|#.*[!?A]",
    re.IGNORECASE,
)
_NEEDS_QUOTES = re.compile(r'[,;\t\r\n"]')

Cell = str | int | float | None


def inert(text: str) -> str:
    """With an apostrophe wherever a formula could begin. `typed_text` undoes it exactly."""
    return _LIVE.sub(r"\1'", text)


def as_text(cell: str) -> str:
    """With an apostrophe if it would become a number, a date or a truth value. `typed_text` undoes it."""
    return "'" + cell if _would_convert(cell) else cell


def typed_text(cell: str) -> str:
    """Without the apostrophes that keep a cell as text."""
    text = _MARKED.sub(r"\1", cell)
    return text[1:] if text.startswith("'") and _would_convert(text[1:]) else text


def _would_convert(text: str) -> bool:
    return len(text) < 40 and bool(_CONVERTED.fullmatch(text.lstrip("'")))


def csv_bytes(rows: Iterable[Iterable[Cell]], separator: str = ",") -> bytes:
    """UTF-8, with the mark by which Excel knows it. Text is made inert, and numbers stay numbers."""
    lines = (separator.join(_written(cell, separator) for cell in row) + "\r\n" for row in rows)
    return "".join(lines).encode("utf-8-sig")


def _written(cell: Cell, separator: str) -> str:
    if isinstance(cell, str):
        text = inert(cell)
        return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text
    number = "" if cell is None else str(cell)
    # Those who separate with semicolons do so because their decimal mark is the comma.
    return number.replace(".", ",") if separator == ";" else number
