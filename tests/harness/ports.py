"""Loopback ports for the servers that tests start.

A port must stay free until its server starts, and while a test has that server stopped. So none is one
that the system gives to outgoing connections, and each process draws on blocks of its own.
"""

import socket
from collections.abc import Iterator

FIRST, END = 20_000, 32_768
BLOCK = 100


def _bind(port: int) -> socket.socket | None:
    probe = socket.socket()
    try:
        probe.bind(("127.0.0.1", port))
    except OSError:
        probe.close()
        return None
    return probe


def _unused() -> Iterator[int]:
    for block in range(FIRST, END - BLOCK, BLOCK):
        if claim := _bind(block):
            # Whoever holds a block's first port owns the block, until they exit.
            claim.detach()
            for port in range(block + 1, block + BLOCK):
                if probe := _bind(port):
                    probe.close()
                    yield port


_ports = _unused()


def free_port() -> int:
    """A port that nothing listens on, and that no other running test was given."""
    return next(_ports)
