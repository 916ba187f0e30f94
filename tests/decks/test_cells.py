"""A deck that is downloaded, saved again by a spreadsheet and brought back."""

import csv
import io
import re
from random import Random

import pytest

from reverie.decks.built_in import built_in
from reverie.decks.cells import deck_csv
from reverie.decks.filling import draft_of
from reverie.decks.own import OwnDeck
from reverie.decks.reading.file import read_file
from reverie_protocol.decks import Draft, DraftCard
from tests.decks.workbooks import xlsx

AWKWARD = [
    "=1+1", "+33", "-ing", "@home", "'=x", "'tis", "'90s", "007", "'007", "1/2", "3.10", "1e5", "May 5",
    "TRUE", "1984", "a;=b", 'say "hi"', "sel, poivre; huile", "# one", "1. first", "- dash", "#N/A",
    "label", "verb",
    "“a, b”", "clÃ©", "sep=;", "<b>x</b>", "cat (animal)", "---", "| x", "قطة", "猫", "deck:title", ";",
]  # fmt: skip
DECK = OwnDeck.of(
    Draft(
        tuple(
            DraftCard(text, "character" if nth % 2 else None, (f"{text}, too",), text, text, "🐴")
            for nth, text in enumerate(AWKWARD)
        ),
        "=Week 12",
        "de",
        {"giant": "riesig", "hic": "-hicks"},
    )
).draft()


def as_shown(cell):
    """What a spreadsheet makes of a cell that it takes for something other than text."""
    assert not cell.startswith(("=", "+", "-", "@"))
    if re.fullmatch(r"[\d.]+(e\d+)?", cell):
        return f"{float(cell):g}"
    return "05-Jan" if re.fullmatch(r"\d+/\d+|May \d+", cell) else {"TRUE": "VRAI"}.get(cell, cell)


def opened(data):
    return [list(map(as_shown, row)) for row in csv.reader(io.StringIO(data.decode("utf-8-sig")))]


def saved(rows, separator, encoding):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue().encode(encoding)


def stored(data):
    return OwnDeck.of(read_file(data).draft).draft()


@pytest.mark.parametrize(
    "again",
    [
        lambda data: data,
        lambda data: saved(opened(data), ";", "utf-8-sig"),
        lambda data: saved(opened(data), "\t", "utf-16"),
        lambda data: xlsx({"deck": opened(data)}),
    ],
    ids=["untouched", "semicolons", "Unicode text", "xlsx"],
)
def test_it_is_the_same_deck(again):
    assert stored(again(deck_csv(DECK))) == DECK


@pytest.mark.parametrize("language", ["en", "it", "fr"])
def test_a_built_in_deck_comes_back_with_every_card_and_no_remark(language):
    draft = OwnDeck.of(draft_of(built_in("grand"), language)).draft()
    assert len(draft.cards) == len(built_in("grand").cards)
    assert (stored(deck_csv(draft)), read_file(deck_csv(draft)).warnings) == (draft, [])


def test_a_spreadsheet_that_expects_semicolons_and_keeps_each_line_whole_loses_nothing():
    draft = OwnDeck.of(Draft((DraftCard("clé", "object", (), "key"), DraftCard("a, b", "place")))).draft()
    lines = [[line] for line in deck_csv(draft).decode("utf-8-sig").splitlines()]
    assert stored(saved(lines, ";", "cp1252")) == draft


def test_any_text_comes_back():
    dice = Random(1)
    pieces = [*"'\"=+-@,;|#/. 01é“”", "may", "word", "verb", "e"]

    def text():
        return "".join(dice.choices(pieces, k=dice.randint(1, 4))).strip() or "x"

    for _ in range(300):
        cards = (
            DraftCard(text(), None, (text(),) * dice.randint(0, 1), text()) for _ in range(dice.randint(1, 3))
        )
        draft = OwnDeck.of(Draft(tuple(cards))).draft()
        assert stored(deck_csv(draft)) == draft
