"""Room codes, which people read aloud and type, and tokens, which only their devices see."""

import base64
import hashlib
import secrets
from collections.abc import Container
from random import Random

from reverie.store.interface import Names

# No vowels, so that no code spells a word; no L, which reads as I or 1; no V, which reads as U.
ALPHABET = "BCDFGHJKMNPQRSTWXZ"
LENGTH = 6


def new_code(dice: Random) -> str:
    return "".join(dice.choices(ALPHABET, k=LENGTH))


async def claim_code(names: Names, log: str, dice: Random, other_than: Container[str] = ()) -> str:
    while True:
        if (code := new_code(dice)) not in other_than and await names.claim(code, log):
            return code


def read_code(typed: str) -> str | None:
    """The code that someone meant, in any case and with any spaces or dashes."""
    code = "".join(typed.replace("-", " ").split()).upper()
    return code if len(code) == LENGTH and set(code) <= set(ALPHABET) else None


def new_token(log: str, secret: str | None = None) -> str:
    """The same secret gives the same token, so a hello that is repeated finds the player it made."""
    digest = hashlib.sha256(f"{log}\0{secret or secrets.token_hex(32)}".encode()).digest()
    return base64.urlsafe_b64encode(digest[:24]).decode()


def hash_token(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
