"""Names fit for a class or a stream: telling a rude one, and handing out harmless ones."""

import re
from collections.abc import Callable, Container
from functools import cache
from random import Random

# Stars and moons, which need no translation.
STARS = (
    "Vega", "Sirius", "Orion", "Lyra", "Altair", "Rigel", "Polaris", "Capella", "Castor", "Pollux", "Deneb",
    "Antares", "Mira", "Electra", "Maia", "Atlas", "Titan", "Europa", "Callisto", "Luna", "Nova", "Andromeda",
    "Pegasus", "Phoenix", "Draco", "Aquila", "Carina", "Auriga", "Bellatrix", "Mizar", "Alcor", "Alya",
    "Oberon", "Ariel", "Miranda", "Triton", "Rhea", "Dione", "Calypso", "Pandora", "Ceres", "Vesta", "Halley",
)  # fmt: skip
_DIGITS = "1234579"
"""Without 0, 6 and 8, few numbers have a second meaning."""

# The word lists hold these for a slang sense, but they are people's names or everyday words.
_ALLOWED = [
    "regina", "pesce", "mona", "monta", "sega", "pipa", "vacca", "biga", "cammello", "cappella", "carciofo",
    "carità", "fava", "guanto", "lumaca", "manico", "pistola", "quaglia", "spagnola", "uccello", "duro",
    "casci", "gerber", "folle", "veuve", "tanche", "dick", "lolita", "shota", "butt", "bs", "mf", "xx",
    "conn",
]  # fmt: skip

# The lists match whole words. These are rude inside a longer one too, and the others at a word's start.
_INSIDE = re.compile(
    r"fuck|nigg[ae]|bitch|hitler|penis|bullshit|dickhead|wanker|cazz[oi]|stronz|merd[ae]|putain|connard|salope"
)
_AT_START = re.compile(r"\b(shit(?![aio])|cunt|nazis?\b)")
_LEET = str.maketrans("013457@$!", "oieastasi")


def generated_name(taken: Container[str], dice: Random) -> str:
    return dice.choice([star for star in STARS if star not in taken] or STARS)


def spectator_name(token_hash: str) -> str:
    """From the hash's first digits alone, which are the spectator's id too."""
    number, digits = int(token_hash[:16], 16), ""
    for _ in range(4):
        number, digit = divmod(number, len(_DIGITS))
        digits += _DIGITS[digit]
    return f"{STARS[number % len(STARS)]} {digits}"


def is_rude(name: str) -> bool:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name)
    plain = words.casefold().translate(_LEET)
    if _INSIDE.search(re.sub(r"[\W\d]", "", plain)) or _AT_START.search(plain):
        return True
    # Allowed words are taken out first: the lists squeeze doubled letters, and would read Conn as "con".
    kept = (" ".join(w for w in text.split() if w.casefold() not in _ALLOWED) for text in (name, words))
    return any(map(_listed(), kept))


@cache
def _listed() -> Callable[[str], bool]:
    from glin_profanity import Filter  # Few rooms need it, and it would slow every start.

    listed: Callable[[str], bool] = Filter(
        {
            "languages": ["english", "italian", "french"],
            "detect_leetspeak": True,
            "normalize_unicode": True,
        }
    ).is_profane
    return listed
