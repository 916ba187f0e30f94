"""Tells a title or a note from the first card, in a list that has no header."""

from reverie.decks.reading.groups import outline
from reverie.decks.reading.separators import known_words
from reverie.decks.reading.sheet import Row
from reverie.decks.wordlist import reads_as_title, sort_of


def stands_above(row: Row, below: list[Row], kinds: int | None) -> bool:
    """Whether it is a title or the like, and no card."""
    text = row.filled[0]
    if kinds is not None and _lists_topics(row, below, kinds):
        return True
    if sort_of(text) and (kinds is None or row.at(kinds)):
        return False
    if len(row.filled) > 1:
        return kinds is not None and not sort_of(row.at(kinds)) and text.endswith(":")
    if (
        reads_as_title(text)
        or list(outline([row, *below])) == [row.number]
        or row.at(kinds if kinds is not None else len(row.cells))
    ):
        return True
    apart = _is_apart(row, below)
    if not _has_lone_cells(below):
        return apart or text[0].isupper() > below[0].filled[0][0].isupper()
    longer = " " in text and text[0].isupper() and sum(" " in other.text for other in below) < len(below) / 2
    stands_out = longer or (_has_more_capitals(row, below) and not any(sort_of(each.text) for each in below))
    return (apart and stands_out) or (text[0].isupper() and below[0].text.endswith(":"))


def may_be_a_title(row: Row, below: list[Row]) -> bool:
    """ "Farm" above "cow" and "hen" may be; but a phone puts a capital on a first card too."""
    if len(row.filled) > 1 or len(below) < 2 or sort_of(row.text) or row.number in outline([row, *below]):
        return False
    return _has_more_capitals(row, below) or _is_apart(row, below) or not _has_lone_cells(below)


def _lists_topics(row: Row, below: list[Row], kinds: int) -> bool:
    """As "People, places, things" does: it is wider than the cards, or words a kind as they do not."""
    written = row.at(kinds)
    if len(row.filled) == 1 or not (sort := sort_of(written)):
        return False
    usual = {other.at(kinds) for other in below[:300]}
    same = {cell.casefold() for cell in usual if sort_of(cell) == sort}
    reworded = written.casefold() not in same and (bool(same) or sort == "other")
    capital = written[0].isupper() and not any(cell[:1].isupper() for cell in usual)
    wider = known_words(row.cells) > 1 and all(other.width < row.width for other in below)
    return wider or (reworded and (capital or all(map(sort_of, row.filled))))


def _has_more_capitals(row: Row, below: list[Row]) -> bool:
    """Than most: a list in small letters may still hold a "Paris"."""
    text, firsts = row.text, [other.filled[0] for other in below[:50]]
    lesser = sum(text[0].isupper() > each[0].isupper() or text.isupper() > each.isupper() for each in firsts)
    return 2 * lesser > len(firsts)


def _is_apart(row: Row, below: list[Row]) -> bool:
    return below[0].number > row.number + 1 and (len(below) < 2 or below[1].number == below[0].number + 1)


def _has_lone_cells(rows: list[Row]) -> bool:
    return any(len(row.filled) == 1 for row in rows[:20])
