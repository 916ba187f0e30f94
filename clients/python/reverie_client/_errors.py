class Refused(Exception):
    """The server said no. `code` is one of the protocol's error codes."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(f"{code}: {message}")
        self.code = code
        self.message = message


class Disconnected(ConnectionError):
    """The client was closed, or the server could not be reached."""
