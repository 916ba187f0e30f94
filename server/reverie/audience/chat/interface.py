"""What the audience needs of a chat service."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from reverie_protocol.audience import ChatState


class Line(NamedTuple):
    user: str
    """Stays the same when they change their name."""
    name: str
    text: str


class ChatLost(Exception):
    """The message names the cause for the server's log, and holds no secret."""

    def __init__(self, state: ChatState, cause: str) -> None:
        super().__init__(cause)
        self.state = state


class Chat(Protocol):
    async def listen(self, channel: str, joined: Callable[[], None], heard: Callable[[Line], None]) -> None:
        """Read over one connection. Returns if the service asks for a new one, or else raises `ChatLost`.

        `joined` is called once the service has confirmed the channel, and `heard` once for each message.
        """
