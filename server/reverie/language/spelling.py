"""Words as the referee sees them: without case, accents or punctuation."""

import re
import unicodedata
from itertools import groupby

# Unicode calls the modifier apostrophes letters, and some keyboards type them.
_LETTER = r"[^\W\d_\u02b0-\u02ff]"
_ACCENTS_AND_INVISIBLES = r"\u0300-\u036f\u00ad\u200c\u200d\u2060"
WORD = re.compile(rf"({_LETTER}+(?:[{_ACCENTS_AND_INVISIBLES}]+{_LETTER}*|\d{_LETTER}+)*)")
WORD_OR_NUMBER = re.compile(rf"([\u3040-\u30ff\u3400-\u9fff][\u3099\u309a]?|\d+|{WORD.pattern[1:-1]})")
"""For a deck that has "1984" or a Chinese name among its cards."""
PAUSE = re.compile(r"[,.;:!?…()\n\u3001\u3002\uff0c\uff01\uff1f\uff1b\u060c\u061b]")
_IGNORED = re.compile(f"[{_ACCENTS_AND_INVISIBLES}]")
_REPEATED = re.compile(r"(.)(?=\1)")
_REPEATED_SYLLABLE = re.compile(r"(.{2,6}?)\1+")


def fold(word: str) -> str:
    if word.isascii():
        return word.lower()
    letters = _IGNORED.sub("", unicodedata.normalize("NFKD", word)).casefold()
    return letters.replace("œ", "oe").replace("æ", "ae")


def words_of(text: str, word: re.Pattern[str] = WORD) -> list[str]:
    return [fold(each) for each in word.findall(text)]


def squeezed(word: str) -> str:
    """What is left of a word however it is stretched."""
    return _REPEATED.sub("", word)


def said_once(sound: str) -> str:
    """What is left of a sound however it is stretched or repeated: "woofwoof", "mwahahaha"."""
    return _REPEATED_SYLLABLE.sub(r"\1", squeezed(sound))


def stretches(typed: str, word: str) -> bool:
    """Of two words that squeeze alike. "his" is no "hiss"; but "iiih" comes stretched, so "ih" will do."""
    runs = ([len(list(run)) for _, run in groupby(each)] for each in (typed, word))
    return all(written >= due or due > 2 for written, due in zip(*runs, strict=True))
