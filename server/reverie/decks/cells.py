"""A deck as a spreadsheet's cells, written so that opening and saving them again changes no card."""

import re

from reverie.decks.drafts import NAME_SEPARATOR
from reverie.spreadsheets import csv_bytes, revived
from reverie_protocol.decks import Draft

HEADER = ("label", "kind", "other names", "translation", "sound", "emoji")
# In place of a kind, these mark a row that is no card. Sorting the sheet does them no harm.
TITLE, LANGUAGE, WORD_PREFIX = "deck:title", "deck:language", "word:"

_MONTH = (
    r"(?:jan|gen|f[eé][bv]|ma[ryig]|a[pv]r|ju[nil]|giu|lug|aug|ago|aoû|se[pt]|o[ct]t|nov|d[eéi]c)[^\W\d]*"
)
# What a spreadsheet would turn into a number, a date or a truth value, and write back otherwise.
_CONVERTED = re.compile(
    rf"(?![1-9]\d{{0,8}}$)(?=.*\d)(?:[\d\s.,:/%$€£()+-]|e(?=[-+\d])|[ap]m\b|{_MONTH}(?![^\W\d]))+"
    r"|true|false|vrai|faux|vero|falso|wahr|falsch|#.*[!?A]",
    re.IGNORECASE,
)
_NAME_BREAKS = re.compile(r"[,;/\u3001\uff0c\uff1b\u060c]")


def _would_convert(text: str) -> bool:
    return len(text) < 40 and bool(_CONVERTED.fullmatch(text.lstrip("'")))


def typed_text(cell: str) -> str:
    """Without the apostrophe that keeps a cell as text."""
    text = revived(cell)
    return text[1:] if text.startswith("'") and _would_convert(text[1:]) else text


def split_names(cell: str) -> list[str]:
    names = cell.split(NAME_SEPARATOR) if NAME_SEPARATOR in cell else _NAME_BREAKS.split(cell)
    return [name.strip() for name in names if name.strip()]


def _joined_names(names: tuple[str, ...]) -> str:
    lone_with_a_break = len(names) == 1 and _NAME_BREAKS.search(names[0])
    return f" {NAME_SEPARATOR} ".join((*names, "") if lone_with_a_break else names).strip()


def deck_csv(draft: Draft) -> bytes:
    rows: list[tuple[str, ...]] = [
        (card.label, card.kind or "", _joined_names(card.names), card.translation, card.sound, card.emoji)
        for card in draft.cards
    ]
    settings = {TITLE: draft.title, LANGUAGE: draft.language}
    settings |= {WORD_PREFIX + word: text for word, text in draft.words.items()}
    rows += [(text, key, "", "", "", "") for key, text in settings.items() if text]
    kept = (["'" + cell if _would_convert(cell) else cell for cell in row] for row in rows)
    return csv_bytes([HEADER, *kept])
