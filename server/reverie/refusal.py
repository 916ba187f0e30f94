import reprlib


class Refusal(Exception):
    """A request that is turned down and changes nothing. `code` is for programs, `message` for people."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message


def stale() -> Refusal:
    return Refusal("stale", "The game has moved on since you sent this.")


def quoted(text: str) -> str:
    """Someone's input, made short and printable enough to stand in a message."""
    escaped = repr(text[:41])
    return escaped if len(escaped) <= 42 else f"{escaped[:41]}…{escaped[-1]}"


def briefly(cause: object) -> str:
    """A library's complaint may quote the whole of what was sent."""
    return str(cause)[:200]


def bad_option(name: str, value: object, cause: str) -> Refusal:
    shown = quoted(value) if isinstance(value, str) else reprlib.repr(value)[:40]
    return Refusal("bad_option", f"The option `{name}` cannot be {shown}. {briefly(cause)}.")
