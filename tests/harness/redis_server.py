"""A real `redis-server` for one test, on a loopback port and in a temporary folder."""

import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self
from urllib.parse import quote

import redis

from tests.harness.ports import free_port

HOST = "127.0.0.1"
START_TIMEOUT_S = 20.0


class RedisServer:
    """Runs inside a `with` block, and keeps its port and folder through restarts.

    With `persistent`, every write is synced to an append-only file; without, a restart loses everything.
    `config` holds further lines of redis.conf.
    """

    def __init__(
        self,
        *,
        persistent: bool = False,
        password: str | None = None,
        config: Sequence[str] = (),
        sentinel: bool = False,
    ) -> None:
        program = shutil.which("redis-server")
        if program is None:
            raise RuntimeError("These tests need redis-server, version 7 or later, on PATH")
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="reverie-redis-"))
        self._password = password
        self._process: subprocess.Popen[bytes] | None = None
        self._command = [program, str(self.folder / "redis.conf"), *(["--sentinel"] if sentinel else [])]
        lines = [f"bind {HOST}", f"port {self.port}"]
        if not sentinel:
            lines.append('save ""')
        if persistent:
            lines += ["appendonly yes", "appendfsync always"]
        if password:
            lines.append(f'requirepass "{password}"')
        (self.folder / "redis.conf").write_text("\n".join([*lines, *config, ""]))

    def __enter__(self) -> Self:
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    @property
    def address(self) -> str:
        return f"{HOST}:{self.port}"

    @property
    def url(self) -> str:
        login = f":{quote(self._password, safe='')}@" if self._password else ""
        return f"redis://{login}{self.address}"

    def start(self) -> None:
        """Return once the server has loaded its data and answers."""
        assert self._process is None, "already running"
        log = self.folder / "redis.log"
        with log.open("wb") as output:
            self._process = subprocess.Popen(self._command, cwd=self.folder, stdout=output, stderr=output)
        deadline = time.monotonic() + START_TIMEOUT_S
        while not self._answers():
            if self._process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise RuntimeError(f"redis-server did not start:\n{log.read_text()}")
            time.sleep(0.01)

    def stop(self) -> None:
        """Kill the server, as a crash would."""
        if self._process is not None:
            self._process.kill()
            self._process.wait()
            self._process = None

    def restart(self) -> None:
        self.stop()
        self.start()

    @contextmanager
    def frozen(self) -> Iterator[None]:
        """Connections stay open and nothing is answered, as when a network drops every packet."""
        process = self._process
        assert process is not None, "not running"
        process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            process.send_signal(signal.SIGCONT)

    def call(self, *command: str | bytes | int) -> Any:
        """Run one command on a connection of its own, and return the RESP2 reply unparsed."""
        pool = redis.ConnectionPool(host=HOST, port=self.port, password=self._password, protocol=2)
        connection: Any = pool.make_connection()
        try:
            connection.send_command(*command)
            return connection.read_response()
        finally:
            connection.disconnect()

    def _answers(self) -> bool:
        try:
            self.call("PING")
        except redis.ConnectionError:
            return False
        return True
