"""Every wait of the soak is bounded, and says what it was waiting for."""

import asyncio
import inspect
from contextlib import asynccontextmanager

PATIENCE_S = 60


class Stuck(Exception):
    pass


@asynccontextmanager
async def waiting_for(what):
    try:
        async with asyncio.timeout(PATIENCE_S):
            yield
    except TimeoutError:
        raise Stuck(f"waited {PATIENCE_S} s for {what}") from None


async def until(what, condition):
    async with waiting_for(what):
        while not (await met if inspect.isawaitable(met := condition()) else met):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
