"""Finds a table's header, and what it says that each column holds."""

from collections.abc import Sequence
from typing import NamedTuple, get_args

from reverie.decks.reading.sheet import Row
from reverie.decks.wordlist import Heading, heading_of, reads_as_title, sort_of
from reverie_protocol.decks import DraftKind, Role

KINDS: tuple[DraftKind, ...] = get_args(DraftKind)
LABELS: tuple[Role, ...] = ("label", *KINDS)
"""The roles of columns in which each cell is a card."""

_SEARCHED_ROWS = 30


class Header(NamedTuple):
    at: int
    """Its place among the rows."""
    roles: dict[int, Role]
    """Of the columns whose headings are known."""
    language: str | None = None
    sure: bool = True
    """False where it might be the first card."""


def kind_share(rows: Sequence[Row], column: int) -> float:
    """Of the cells in a column that hold anything."""
    cells = [cell for row in rows[:300] if (cell := row.at(column))]
    return sum(sort_of(cell) is not None for cell in cells) / len(cells) if cells else 0


def find_header(rows: Sequence[Row]) -> Header | None:
    """The row that best fits those below it. No title or card ("name", "place") must pass for it."""
    best: Header | None = None
    for at, row in enumerate(rows[:_SEARCHED_ROWS]):
        header = _by_kind(at, row, rows[at + 1 :]) or _by_role(at, row, rows[at + 1 :])
        if not header or _makes_cards_of_kinds(header, rows):
            continue
        if (best and _was_a_title(best, header, rows)) or (
            _may_stand_there(header, rows) and (not best or _rank(header, rows) > _rank(best, rows))
        ):
            best = header
    return best


def _worth(header: Header) -> int:
    return len(set(header.roles.values()) - {"ignored"})


def _rank(header: Header, rows: Sequence[Row]) -> tuple[bool, int]:
    return _proven_column(header, rows) is not None and "label" in header.roles.values(), _worth(header)


def _proven_column(header: Header, rows: Sequence[Row]) -> int | None:
    """One that is headed as kinds, and does hold them."""
    below = rows[header.at + 1 :]
    return next(
        (c for c, role in header.roles.items() if role == "kind" and kind_share(below, c) > 0.5), None
    )


def _makes_cards_of_kinds(header: Header, rows: Sequence[Row]) -> bool:
    """As "People, places, things" would, above a column that says "action" again and again."""
    below = [row for row in rows[header.at + 1 : header.at + 300] if len(row.filled) > 1]
    suspects = [column for column, role in header.roles.items() if role in LABELS]
    if set(header.roles.values()) & set(KINDS):
        suspects += [column for column in range(max(header.roles)) if column not in header.roles]
    return _proven_column(header, rows) is None and any(
        kind_share(below, column) > 0.5 and repeats(below, column) for column in suspects
    )


def repeats(rows: Sequence[Row], column: int) -> bool:
    """Whether a column says the same things over and over, as a column of words does not."""
    cells = [cell for row in rows if (cell := row.at(column))]
    return 3 * len(set(cells)) <= 2 * len(cells) > 0


def _was_a_title(upper: Header, lower: Header, rows: Sequence[Row]) -> bool:
    """Whether `lower` is a whole header too, with no card between the two, and explains as many columns."""
    row, between, below = rows[lower.at], rows[upper.at + 1 : lower.at], rows[lower.at + 1 : lower.at + 300]
    if (kinds := _proven_column(lower, rows)) is not None:
        repeated = row.text.casefold() == rows[upper.at].text.casefold()
        return not repeated and not any(
            sort_of(r.at(kinds)) and not all(map(sort_of, r.filled)) for r in between
        )
    if not lower.sure or "kind" in lower.roles.values() or _proven_column(upper, rows) is not None:
        return False
    used = {column for other in below for column, cell in enumerate(other.cells) if cell}
    return (
        len(lower.roles) == len(row.filled) > 1
        and all(len(other.filled) == 1 for other in between)
        and len(used & set(lower.roles)) >= max(len(used & set(upper.roles)), 2)
    )


def _by_kind(at: int, row: Row, below: Sequence[Row]) -> Header | None:
    """A column for each kind; or "Verb, Translation"."""
    sorts = {column: sort for column, cell in enumerate(row.cells) if cell and (sort := sort_of(cell))}
    headings = {
        c: h for c, cell in enumerate(row.cells) if cell and c not in sorts and (h := heading_of(cell))
    }
    kinds = set(sorts.values()) - {"other"}
    if not kinds or (len(kinds) < 3 and any(kind_share(below, column) > 0.5 for column in sorts)):
        return None
    if any(each.role == "kind" or (each.role == "label" and each.sure) for each in headings.values()):
        return None
    roles: dict[int, Role] = {column: "label" if sort == "other" else sort for column, sort in sorts.items()}
    roles |= {c: "translation" if each.language else each.role for c, each in headings.items()}
    roles = {column: role for column, role in roles.items() if column in sorts or role != "label"}
    return Header(at, roles) if len(set(roles.values())) > 1 and 2 * len(roles) >= len(row.filled) else None


def _by_role(at: int, row: Row, below: Sequence[Row]) -> Header | None:
    headings = {column: each for column, cell in enumerate(row.cells) if cell and (each := heading_of(cell))}
    if any(
        sort_of(cell) and c not in headings and kind_share(below, c) > 0.5 for c, cell in enumerate(row.cells)
    ):
        return None  # "object, card" is a card.
    labels = [column for column, each in headings.items() if each.role == "label"]
    labels.sort(key=lambda column: (not headings[column].sure, not headings[column].language))
    roles = {column: each.role for column, each in headings.items()}
    for column in labels[1:]:
        if row.cells[column].casefold() != row.cells[labels[0]].casefold():
            roles[column] = _beside_the_label(row.cells[column], headings[column], roles)
    _keep_one_kind(roles, headings, below)
    languages = {each.language for each in headings.values()}
    if len(labels) == len(row.filled) > 1 and len(languages) == 1 and None not in languages:
        return None  # "anglais, English" is a card too.
    if not {"label", "kind", "translation"} & set(roles.values()):
        return None
    proven = any(kind_share(below, column) > 0.5 for column, cell in enumerate(row.cells) if cell)
    if set(roles.values()) <= {"kind", "ignored"} and not proven:
        return None  # And so is "tipo, guy".
    distinct = len({(each.role, each.language) for each in headings.values()})
    return Header(at, roles, headings[labels[0]].language if labels else None, proven or distinct > 1)


def _beside_the_label(cell: str, heading: Heading, roles: dict[int, Role]) -> Role:
    if cell.casefold() in ("names", "nomi", "noms"):
        return "names"
    return (
        "translation"
        if (heading.sure or heading.language) and "translation" not in roles.values()
        else "ignored"
    )


def _keep_one_kind(roles: dict[int, Role], headings: dict[int, Heading], below: Sequence[Row]) -> None:
    """Of "Type, Category", the one that holds kinds."""
    kinds = [column for column, role in roles.items() if role == "kind"]
    if len(kinds) > list(roles.values()).count("label"):
        kinds.sort(key=lambda column: (-kind_share(below, column), not headings[column].sure))
        roles.update(dict.fromkeys(kinds[1:], "ignored"))


def _may_stand_there(header: Header, rows: Sequence[Row]) -> bool:
    row, above, below = rows[header.at], rows[: header.at], rows[header.at + 1 : header.at + 4]
    named = {each.role for cell in row.filled if (each := heading_of(cell)) and each.sure}
    if (len(named - {"ignored"}) > 1 and named & {"label", "kind"}) or _worth(header) > 2:
        return True
    kinds = _proven_column(header, rows)
    if kinds is not None and (_worth(header) > 1 or not any(sort_of(other.at(kinds)) for other in above)):
        return True
    if not above and list(header.roles.values()) == ["kind"]:
        return True
    if not below and len(header.roles) < len(row.filled):
        return False
    if len(row.filled) == 1 and (
        "label" not in header.roles.values() or any(len(r.filled) > 1 for r in below)
    ):
        return False  # A title: "Vocabulary".
    if not above:
        return True
    apart = above[-1].number < row.number - 1 and bool(below) and below[0].number == row.number + 1
    narrower = all(len(other.filled) < len(row.filled) for other in above)
    return (apart and len(above) <= 5) or narrower or all(map(_is_title, above))


def _is_title(row: Row) -> bool:
    return len(row.filled) == 1 and reads_as_title(row.text)
