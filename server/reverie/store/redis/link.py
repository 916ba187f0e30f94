"""One connection to one server, shared by every caller."""

import asyncio
from collections import deque
from typing import Any, NamedTuple

from redis.exceptions import ResponseError

from reverie.store.redis.dialer import Dialer, hang_up
from reverie.store.redis.url import Address

Command = tuple[str | bytes | int, ...]

# The time-out is for one pipeline. Without a limit, a burst of loads would look like a dead server.
MAX_PIPELINE_COMMANDS = 256


class _Call(NamedTuple):
    request: bytes
    replies: int
    answer: asyncio.Future[Any]


class Link:
    """Sends the commands of one loop tick, or those that waited for the last replies, as one pipeline.

    There is no pool to exhaust, and a caller that is cancelled cannot leave a reply unread.
    """

    def __init__(self, dialer: Dialer, address: Address) -> None:
        self._timeout_s = dialer.timeout_s
        self._connection = dialer.connection(address)
        self._loop = asyncio.get_running_loop()
        self._calls: deque[_Call] = deque()
        self._sending: asyncio.Task[None] | None = None

    def call(self, *commands: Command) -> asyncio.Future[Any]:
        """Send `commands` with nothing between them. Answers with the last one's raw reply or error."""
        request = b"".join(self._connection.pack_commands(commands))
        answer = self._loop.create_future()
        self._calls.append(_Call(request, len(commands), answer))
        if self._sending is None:
            self._sending = self._loop.create_task(self._send_all())
        return answer

    async def close(self) -> None:
        if self._sending:
            await self._sending
        await hang_up(self._connection, wait=True)

    async def _send_all(self) -> None:
        try:
            while self._calls:
                await self._send_some()
        finally:
            self._sending = None

    async def _send_some(self) -> None:
        calls = [self._calls.popleft() for _ in range(min(len(self._calls), MAX_PIPELINE_COMMANDS))]
        try:
            async with asyncio.timeout(self._timeout_s):
                await self._connection.send_packed_command(b"".join(call.request for call in calls))
                for call in calls:
                    for _ in range(call.replies):
                        reply = await self._reply()
                    _settle(call.answer, reply)
        except Exception as error:
            await hang_up(self._connection, wait=False)
            # Those still queued fail too, or the last of them would sit through many time-outs.
            for call in (*calls, *self._calls):
                _settle(call.answer, error)
            self._calls.clear()

    async def _reply(self) -> object:
        try:
            return await self._connection.read_response()
        except ResponseError as error:
            return error


def _settle(answer: asyncio.Future[Any], outcome: object) -> None:
    if answer.done():
        return
    if isinstance(outcome, Exception):
        answer.set_exception(outcome)
    else:
        answer.set_result(outcome)
