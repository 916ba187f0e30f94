"""A real `reverie serve` on loopback, for the benchmarks."""

import os
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager


@contextmanager
def server(flags: list[str], settings: Mapping[str, str] | None = None) -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    environment = {name: value for name, value in os.environ.items() if not name.startswith("REVERIE_")}
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(
            [sys.executable, "-m", "reverie", "serve", "--port", str(port), *(flags or ["--data", folder])],
            env=environment | {"REVERIE_TWITCH_URL": "off"} | dict(settings or {}),
            stdout=subprocess.PIPE,
        ) as process,
    ):
        try:
            if not process.stdout or not process.stdout.read(1):  # The banner comes once it is ready.
                sys.exit("The server did not start.")
            yield f"http://127.0.0.1:{port}"
        finally:
            process.terminate()
            process.communicate()
