"""A real `reverie serve`, on loopback."""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx

from tests.harness.forks import Fork
from tests.harness.ports import free_port

ROOT = Path(__file__).parents[2]


def reverie(*arguments, env=None, cwd=ROOT):
    """Runs the command to its end."""
    words = list(map(str, arguments))
    with tempfile.NamedTemporaryFile("r") as out, tempfile.NamedTemporaryFile("r") as error:
        process = Fork("reverie", words, env=_environment(env), cwd=cwd, stdout=out.name, stderr=error.name)
        try:
            return subprocess.CompletedProcess(words, process.wait(60), out.read(), error.read())
        finally:
            process.kill()


def _environment(extra):
    return (
        {name: value for name, value in os.environ.items() if not name.startswith("REVERIE_")}
        | {"REVERIE_TWITCH_URL": "off", "REVERIE_YOUTUBE_URL": "off"}
        | (extra or {})
    )


class ServerProcess:
    module = "reverie"
    forked = False
    """Unless it is, it has a new interpreter and imports everything itself. tests/conftest.py turns it on."""

    def __init__(self, *arguments, env=None):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._command = [
            sys.executable,
            "-m",
            self.module,
            "serve",
            "--port",
            *map(str, (self.port, *arguments)),
        ]
        self._env = _environment(env)
        self._process = None

    def __enter__(self):
        self._output = tempfile.NamedTemporaryFile("a+")
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        self._output.close()

    @property
    def pid(self):
        return self._process.pid

    @property
    def output(self):
        self._output.seek(0)
        return self._output.read()

    @property
    def key(self):
        """From the private link. None where the server has a password."""
        return next(reversed(re.findall(r"#host=(\w+)", self.output)), None)

    def start(self):
        self._process = self._launch()
        give_up_at = time.monotonic() + 60
        with httpx.Client(verify=False) as http:
            while self._process.poll() is None and time.monotonic() < give_up_at:
                try:
                    http.get(f"{self.url}/readyz").raise_for_status()
                    return
                except httpx.TransportError:
                    time.sleep(0.02)
        self.kill()
        raise RuntimeError(f"the server did not start:\n{self.output}")

    def _launch(self):
        place = {"env": self._env, "cwd": ROOT}
        if self.forked:
            return Fork(
                self.module, self._command[3:], **place, stdout=self._output.name, stderr=self._output.name
            )
        return subprocess.Popen(self._command, **place, stdout=self._output, stderr=self._output)

    def stop(self):
        """Asks it to stop, and gives its exit status."""
        self._process.terminate()
        return self._process.wait(30)

    def kill(self):
        self._process.kill()
        self._process.wait()


class SeededServer(ServerProcess):
    """For tests that play on through whatever is dealt."""

    module = "tests.harness.seeded"
