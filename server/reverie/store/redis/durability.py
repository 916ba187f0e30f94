"""Warnings about a Redis that is set to lose data. It is the operator's choice, so nothing is refused."""

import logging
from collections.abc import Iterator, Mapping

from reverie.store.interface import StoreUnavailable
from reverie.store.redis.client import Client
from reverie.store.redis.url import Address

logger = logging.getLogger(__name__)

_SETTINGS = ("appendonly", "appendfsync", "maxmemory-policy")


async def warn_of_losses(client: Client, address: Address, info: Mapping[str, str]) -> None:
    """Hosted servers often forbid CONFIG. Their `info` still tells of all but `appendfsync`."""
    settings = {
        "appendonly": {"0": "no", "1": "yes"}.get(info.get("aof_enabled", ""), ""),
        "maxmemory-policy": info.get("maxmemory_policy", ""),
    }
    try:
        reply: list[bytes] = await client.send(address, ("CONFIG", "GET", *_SETTINGS))
    except StoreUnavailable:
        reply = []
    words = [word.decode(errors="replace") for word in reply]
    settings.update(zip(words[::2], words[1::2], strict=False))
    for risk in _risks(settings):
        logger.warning("Redis at %s %s", address, risk)


def _risks(settings: Mapping[str, str]) -> Iterator[str]:
    appending, syncing, policy = (settings.get(name, "") for name in _SETTINGS)
    if appending == "no":
        yield "loses games when it crashes: set appendonly to yes, and appendfsync to always"
    elif syncing not in ("always", ""):
        yield f"loses the last moves in a power cut: set appendfsync to always, not {syncing}"
    if policy not in ("noeviction", ""):
        # No room's log has an expiry, which is what the volatile policies go by.
        victims = "rooms" if policy.startswith("allkeys") else "the record of who is connected"
        yield f"deletes {victims} when it is full: set maxmemory-policy to noeviction, not {policy}"
    if not (appending and policy and (syncing or appending == "no")):
        yield (
            "does not show its settings: make sure of appendonly yes, appendfsync always "
            "and maxmemory-policy noeviction"
        )
