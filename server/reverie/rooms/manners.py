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

# The word lists hold these for a slang sense, but they are people's names or everyday words.
_ALLOWED = [
    "regina", "pesce", "mona", "monta", "sega", "pipa", "vacca", "biga", "cammello", "cappella", "carciofo",
    "carità", "fava", "guanto", "lumaca", "manico", "pistola", "quaglia", "spagnola", "uccello", "duro",
    "casci", "gerber", "folle", "veuve", "tanche", "dick", "lolita", "shota", "butt", "bs", "mf", "xx",
]  # fmt: skip

# The lists match whole words. These are rude inside a longer one too.
_INSIDE = re.compile(
    r"fuck|nigg[ae]|bitch|hitler|penis|shit(?!a)|cazz[oi]|stronz|merd[ae]|putain|connard|salope"
)
_LEET = str.maketrans("013457@$!", "oieastasi")


def generated_name(taken: Container[str], dice: Random) -> str:
    return dice.choice([star for star in STARS if star not in taken] or STARS)


def is_rude(name: str) -> bool:
    letters = re.sub(r"[\W\d_]", "", name.casefold().translate(_LEET))
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name)
    return bool(_INSIDE.search(letters)) or _listed()(name) or _listed()(words)


@cache
def _listed() -> Callable[[str], bool]:
    from glin_profanity import Filter  # Few rooms need it, and it would slow every start.

    listed: Callable[[str], bool] = Filter(
        {
            "languages": ["english", "italian", "french"],
            "ignore_words": _ALLOWED,
            "detect_leetspeak": True,
            "normalize_unicode": True,
        }
    ).is_profane
    return listed
