"""Loopback ports for the servers that tests start."""

import socket

_handed_out: set[int] = set()


def free_port() -> int:
    """A port that nothing listens on, and that this process was not given before.

    A server that is stopped for a test must find its port still free when it starts again.
    """
    while True:
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            port: int = probe.getsockname()[1]
        if port not in _handed_out:
            _handed_out.add(port)
            return port
