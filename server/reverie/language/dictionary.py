"""Which words exist, and their lemmas, from simplemma's data.

Unpacking a language is a second of pure Python. On a thread it would hold the GIL against the server's loop
after each of the loop's system calls, so another process does it, and hands back a few flat megabytes.
"""

import subprocess
import sys
from functools import cache
from zlib import crc32

from reverie.language.spelling import fold

_PAGES = 8192


class Dictionary:
    def __init__(self, packed: bytes) -> None:
        self._pages = packed.split(b"\0")

    def lemma(self, word: str) -> str | None:
        """Both are folded. None for a word that does not exist."""
        key = word.encode()
        _, found, rest = self._pages[crc32(key) % _PAGES].partition(b"\n" + key + b" ")
        return (rest.partition(b"\n")[0].decode() or word) if found else None


NO_DICTIONARY = Dictionary(bytes(_PAGES - 1))


@cache
def dictionary(language: str) -> Dictionary:
    """Blocks for about a second, without holding the GIL. It is empty for a language that simplemma lacks."""
    try:
        command = [sys.executable, "-P", "-m", __name__, language]
        packed = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        packed = _packed(language)  # Where no process can be started, a slow second beats no game.
    return Dictionary(packed)


def _packed(language: str) -> bytes:
    from simplemma.strategies.dictionaries import DefaultDictionaryFactory

    try:
        lemmas = DefaultDictionaryFactory().get_dictionary(language)
    except ValueError:
        lemmas = {}
    pages = [bytearray() for _ in range(_PAGES)]
    for word, lemma in lemmas.items():
        key = fold(word).encode()
        pages[crc32(key) % _PAGES] += b"\n%b %b" % (key, b"" if lemma == word else fold(lemma).encode())
    return b"\0".join(pages)


if __name__ == "__main__":
    sys.stdout.buffer.write(_packed(sys.argv[1]))
