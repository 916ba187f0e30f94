"""Bytes to text. Guessing libraries need more text than a word list has, so the guess goes by spelling."""

import codecs
import re
from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise

from reverie.decks.reading.sheet import Remarks, unreadable
from reverie.refusal import quoted

# UTF-32 first: its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE_BYTES = 20_000
_PUNCTUATION = "\u2018\u2019\u201c\u201d\u2013\u2014\xa0«»…€°¿¡•"
_WESTERN = ("àâçéèêëîïôùûüœ", "àèéìòùó", "áéíóúñü", "äöüßé", "ãõáâàçéêíóôú", "åäöé", "æøåé")
_CENTRAL = ("ąćęłńóśźż", "áčďéěíňóřšťúůýžľô", "áéíóöőúüű", "ăâîşţ", "čćđšž")
_LATIN = {
    "cp1252": _WESTERN,
    "mac-roman": _WESTERN,
    "cp850": _WESTERN,
    "iso8859-15": _WESTERN,
    "cp1250": _CENTRAL,
    "cp1254": ("çğ\u0131İöşüâ",),
}
# Each script's commoner letters, by code point since they look like Latin ones; then its whole range.
_SCRIPTS = {
    "cp1251": ("[\u0430-\u0432\u0434\u0435\u0438\u043a-\u0443\u044b\u044c\u044f\u0456]", "[\u0400-\u045f]"),
    "cp1253": ("[\u03ac-\u03af\u03b1\u03b5\u03b7\u03b9-\u03bd\u03bf-\u03c5\u03cc]", "[\u0386-\u03ce]"),
    "cp1255": ("[\u05d0-\u05d5\u05d7\u05d9\u05db-\u05de\u05e0\u05e2\u05e8-\u05ea]", "[\u05b0-\u05ea]"),
    "cp1256": ("[\u0627-\u062a\u062d\u062f\u0631\u0633\u0639\u0641-\u0648\u064a]", "[\u0621-\u0652]"),
}
# The first bytes of the characters in everyday use. Korean's are among those of Chinese, so it comes first.
_DOUBLE_BYTE = {
    "cp949": (0xB0, 0xC8),
    "gb18030": (0xB0, 0xD7),
    "cp932": (0x82, 0x98),
    "cp950": (0xA4, 0xC6),
}
_MISSPELT = re.compile(
    r"(?<=[a-z])[À-ÞŒŠŽŸ]|(?<=[^\W\d])[À-ÞŒŠŽŸ](?=[a-z])|[^\x00-\x7f\xa0]{4}|(?<=[a-z])[\u2018\u201c…•€°](?=[a-z])"
    r"|(?<![^\W\d])[\u2019\u201d](?=[a-z])|(?<![^\W\d])[ìù](?=[a-z])|[\u0131ìòù](?=[aeiou])"
)
_TRAIL = "[\x80-\xbf\u0152-\u2122\uf181-\uf19d]"
_GARBLED = re.compile(f"[ÃÅ]{_TRAIL}|â€|ï»¿|(?:[Î-Ù]{_TRAIL}){{2}}|(?:[ã-í]{_TRAIL}{{2}}){{2}}")
# What Windows-1252 shows, to its byte. LibreOffice shows the five that mean nothing as U+F1xx.
_BYTES = {ord(bytes([n]).decode("cp1252", "ignore") or chr(0xF100 + n)): n for n in range(0x80, 0xA0)}


def decoded(data: bytes, remarks: Remarks, encoding: str | None = None) -> str:
    if encoding := encoding or _marked(data):
        try:
            return data.decode(encoding)
        except UnicodeError:
            raise unreadable(
                f"the file is not whole {encoding.upper()}: it is cut short or damaged."
            ) from None
        except (LookupError, ValueError):
            raise unreadable(f"there is no encoding {quoted(encoding)}.") from None
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return ungarbled([data.decode()], remarks)[0]
    except UnicodeDecodeError:
        return _legacy(data, remarks)


def _marked(data: bytes) -> str | None:
    """By its mark; or UTF-16 without one, by the empty half of its line ends and Latin letters."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    sample = data[:_SAMPLE_BYTES]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > 3 * min(even, odd) and max(even, odd) > len(sample) / 16 and len(data) % 2 == 0:
        wide = "utf-16-le" if odd > even else "utf-16-be"
        if max(even, odd) > len(sample) / 4 or "\n".encode(wide) in sample:
            return wide
    return None


def ungarbled(texts: list[str], remarks: Remarks) -> list[str]:
    """A spreadsheet that opened UTF-8 as Windows-1252 saves "clÃ©" for "clé". All are mended, or none."""
    if any(map(_GARBLED.search, texts)):
        with suppress(UnicodeError):
            texts = [text.translate(_BYTES).encode("latin-1").decode() for text in texts]
            remarks.add("guessed_encoding", None, "garbled accents (Ã© for é) were mended.", "utf-8")
    return texts


def _legacy(data: bytes, remarks: Remarks) -> str:
    lines = data.splitlines(keepends=True)
    foreign = [line for line in lines if not line.isascii()]
    old = [line for line in foreign if not _is_utf8(line)]
    # A file that two editors wrote to has lines of each. In a double-byte one, a few pass by chance.
    encoding, sure = _guess(b"".join(old)[:_SAMPLE_BYTES].rpartition(b"\n")[0] or old[0][:_SAMPLE_BYTES])
    if not sure:
        message = (
            f"the file is not UTF-8, and was read as {encoding}. Check its letters, or save it as UTF-8."
        )
        remarks.add("guessed_encoding", None, message, encoding)
    if encoding not in _LATIN or len(old) == len(foreign):
        return data.decode(encoding, errors="replace")
    return "".join(line.decode("utf-8" if _is_utf8(line) else encoding, errors="replace") for line in lines)


def _is_utf8(line: bytes) -> bool:
    try:
        line.decode()
    except UnicodeDecodeError:
        return False
    return True


def _guess(sample: bytes) -> tuple[str, bool]:
    """The encoding in which the fewest letters are out of place, and whether it is beyond doubt."""
    families: list[tuple[Callable[[str, str], float], list[str]]] = [
        (_latin_oddity, list(_LATIN)),
        (_double_byte_oddity, list(_DOUBLE_BYTE)),
        (_script_oddity, list(_SCRIPTS)),
    ]
    oddities = {
        encoding: oddity(sample.decode(encoding, errors="replace"), encoding)
        for oddity, encodings in families
        for encoding in encodings
    }
    # Windows-1252 is by far the commonest, and a list may mix languages: another must be clearly better.
    best = min(oddities, key=lambda encoding: oddities[encoding] - 0.1 * (encoding == "cp1252"))
    return best, best == "cp1252" and oddities[best] == 0


def _latin_oddity(text: str, encoding: str) -> float:
    letters = [c if c == "İ" else c.lower() for c in text if not c.isascii()]
    alphabets, judged = _LATIN[encoding], [c for c in letters if c not in _PUNCTUATION]
    strangers = sum(c not in "".join(alphabets) for c in judged)
    borrowed = min(sum(c not in alphabet for c in judged) for alphabet in alphabets) - strangers
    return (strangers + borrowed / 3 + 2 * len(_MISSPELT.findall(text))) / max(len(letters), 1)


def _glued_to_latin(text: str) -> int:
    return len(re.findall(r"[A-Za-z][^\x00-\x7f]|[^\x00-\x7f][A-Za-z]", text))


def _double_byte_oddity(text: str, encoding: str) -> float:
    first, last = _DOUBLE_BYTE[encoding]
    codes = [c.encode(encoding, errors="replace") for c in text if not c.isascii()]
    lowest = 0xA1 if encoding in ("cp949", "gb18030") else 0x40
    rare = sum(not (len(code) == 2 and first <= code[0] <= last and code[1] >= lowest) for code in codes)
    return (rare + _glued_to_latin(text)) / max(len(codes), 1) + 0.01


def _script_oddity(text: str, encoding: str) -> float:
    common, whole = (len(re.findall(pattern, text.lower())) for pattern in _SCRIPTS[encoding])
    foreign = sum(not c.isascii() and c not in _PUNCTUATION for c in text)
    capitals = sum(a.islower() and b.isupper() for a, b in pairwise(text))
    misplaced = len(re.findall(r"[\u03c2\u05da\u05dd\u05df\u05e3\u05e5\u0629]\w|\b[\u044a-\u044c]", text))
    odd = foreign - whole + (whole - common) / 3 + capitals + misplaced + _glued_to_latin(text)
    return odd / max(foreign, 1) + 0.02
