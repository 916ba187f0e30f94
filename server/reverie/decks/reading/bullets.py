"""Takes the bullets and the numbering off a typed list."""

import re
from itertools import pairwise

from reverie.decks.reading.separators import paired

_MARK = r"[-*+\u2013](?: \[[ xX]\])?(?=\s)|[•·▪◦●☐\uf0b7]|\(?\d{1,4}[.)](?!\d)|\(?[a-z]\)(?=\s)"
_BULLET = re.compile(rf"\s*(?:{_MARK})(\s*)(?=[^\s,;])")
_COUNT = re.compile(r" *(\d{1,4})(?: ?[-\u2013])?( +)(?=[^\W\d])")
_HEADING = re.compile(r"(?!#|//)(?:(?! - |  )[^,;:=|\t])+")


def without_bullets(lines: list[str]) -> list[str]:
    """A line that opens the items and is not marked as they are is their heading, and gets a colon."""
    found = _bullets(lines)
    bullets = {at: bullet for at, bullet in found.items() if bullet}
    if 2 * len(bullets) < max(len(found), 3):
        return lines
    numbered = {at: any(map(str.isdigit, bullet[0])) for at, bullet in bullets.items()}
    usual = 2 * sum(numbered.values()) > len(numbered)
    # A word processor puts a tab after every bullet. In a table, any other tab ends an empty cell.
    tabbed = 2 * sum("\t" in bullet[0][1:] for bullet in bullets.values()) > len(bullets)
    table = any("\t" in lines[at][bullet.end() :].strip() for at, bullet in bullets.items())
    bare = list(lines)
    for at, bullet in bullets.items():
        empty_cells = bullet.groups()[-1].count("\t") - tabbed if table else 0
        bare[at] = "\t" * empty_cells + lines[at][bullet.end() :]
    first = next(iter(found))
    for at, below in pairwise(found):
        opens = at == first or at in numbered or at - 1 not in found
        differs = numbered.get(at) != usual == numbered.get(below)
        if opens and differs and _HEADING.fullmatch(bare[at].strip()):
            bare[at] = f"{bare[at].strip()}:"
    return bare


def _bullets(lines: list[str]) -> dict[int, re.Match[str] | None]:
    """Of each written line. A number with no stop after it must count on: "3 bears" is a card."""
    found: dict[int, re.Match[str] | None] = {}
    counted, last = {}, 0
    for at, line in enumerate(lines):
        if not line.strip():
            continue
        found[at] = bullet = _BULLET.match(line[:40])
        if bullet and (number := re.search(r"\d+", bullet[0])):
            last = int(number[0])
        elif (count := _COUNT.match(line[:40])) and int(count[1]) == last + 1:
            counted[at], last = count, last + 1
    # "1 o'clock", "2 o'clock" count on too.
    words = {paired(lines[at][count.end() :])[0] for at, count in counted.items()}
    return found | counted if 2 * len(words) > len(counted) else found
