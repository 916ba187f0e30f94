"""Twitch chat: IRC with tags, over a WebSocket. Nothing is ever said in the channel."""

import asyncio
import re
import secrets
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from reverie.audience.chat.interface import ChatLost, Line

JOIN_WITHIN_S = 10.0
PING_AFTER_S = 30.0
"""Of silence. After as long again, the connection counts as dead."""
_REMEMBERED_IDS = 4096

_MESSAGE = re.compile(r"(?:@(\S*) +)?(?::([^!\s]*)\S* +)?(\w+)((?: +[^:\s]\S*)*) *(?::(.*))?", re.DOTALL)
_LOGIN = re.compile(r"\w{1,25}", re.ASCII)


class _Message(NamedTuple):
    tags: dict[str, str]
    nick: str
    command: str
    targets: list[str]
    text: str


def _parse(line: str) -> _Message | None:
    if not (match := _MESSAGE.fullmatch(line)):
        return None
    tags, nick, command, targets, text = match.groups("")
    pairs = (tag.partition("=") for tag in tags.split(";"))
    return _Message({key: value for key, _, value in pairs}, nick, command, targets.split(), text)


@dataclass(frozen=True)
class Twitch:
    url: str
    login: str | None = None
    token: str | None = field(default=None, repr=False)

    async def listen(self, channel: str, joined: Callable[[], None], heard: Callable[[Line], None]) -> None:
        try:
            # Twitch documents only IRC's own PING, so the WebSocket's is not relied on.
            async with connect(self.url, ping_interval=None, close_timeout=1) as socket:
                nick = (self.login or f"justinfan{10_000 + secrets.randbelow(80_000)}").lower()
                await socket.send("CAP REQ :twitch.tv/tags twitch.tv/commands")
                if self.token:
                    await socket.send(f"PASS oauth:{self.token.removeprefix('oauth:')}")
                await socket.send(f"NICK {nick}")
                await _Conversation(socket, f"#{channel}", joined, heard).follow()
        except (OSError, WebSocketException) as error:
            raise ChatLost("unreachable", str(error) or type(error).__name__) from None


class _Conversation:
    def __init__(
        self,
        socket: ClientConnection,
        channel: str,
        joined: Callable[[], None],
        heard: Callable[[Line], None],
    ) -> None:
        self._socket, self._channel, self._on_joined, self._heard = socket, channel, joined, heard
        self._welcomed = self._joined = self._over = False
        self._ids: OrderedDict[str, None] = OrderedDict()

    async def follow(self) -> None:
        try:
            async with asyncio.timeout(JOIN_WITHIN_S):
                while not (self._joined or self._over):
                    await self._read()
        except TimeoutError:
            if self._welcomed:  # Joining a channel that does not exist fails in silence.
                raise ChatLost("no_channel", "the join was never confirmed") from None
            raise ChatLost("unreachable", "the login was never answered") from None
        pinged = False
        while not self._over:
            try:
                async with asyncio.timeout(PING_AFTER_S):
                    await self._read()
                pinged = False
            except TimeoutError:
                if pinged:
                    raise ChatLost("unreachable", "it has fallen silent") from None
                await self._socket.send("PING :reverie")
                pinged = True

    async def _read(self) -> None:
        frame = await self._socket.recv(decode=False)
        # Not `splitlines`, which would let a viewer forge a line after a U+2028.
        for line in frame.decode(errors="replace").split("\r\n"):
            if message := _parse(line):
                await self._take(message)

    async def _take(self, message: _Message) -> None:
        ours = self._channel in message.targets
        match message.command:
            case "PRIVMSG" if ours:
                self._hear(message)
            case "PING":
                await self._socket.send(f"PONG :{message.text}")
            case "001":
                self._welcomed = True
                await self._socket.send(f"JOIN {self._channel}")
            case "JOIN" | "366" | "ROOMSTATE" if ours and not self._joined:
                self._joined = True
                self._on_joined()
            case "RECONNECT":
                self._over = True
            case "NOTICE" if not self._welcomed:
                raise ChatLost("bad_token", "the login was refused")
            case "NOTICE" if message.tags.get("msg-id") in ("msg_channel_suspended", "msg_banned"):
                raise ChatLost("no_channel", "the channel is suspended, or has banned this account")

    def _hear(self, message: _Message) -> None:
        if not _LOGIN.fullmatch(message.nick):
            return
        if message_id := message.tags.get("id"):
            if message_id in self._ids:
                return
            self._ids[message_id] = None
            if len(self._ids) > _REMEMBERED_IDS:
                self._ids.popitem(last=False)
        # A login is plain ASCII. A display name keeps its capitals, and is used only if that is all it does.
        shown = message.tags.get("display-name", "")
        name = shown if shown.isascii() and shown.lower() == message.nick else message.nick
        self._heard(Line(message.tags.get("user-id") or message.nick, name, message.text))
