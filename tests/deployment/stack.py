"""What docker-compose.yml starts, from the same files, as plain processes on loopback."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager

from tests.harness.browser import HOST_NAME
from tests.harness.party import PATIENCE_S
from tests.harness.process import SeededServer
from tests.harness.redis_server import RedisServer
from tests.project.checkout import ROOT

DEPLOY = ROOT / "deploy"

# Its own certificate authority, which nothing is made to trust, and no address but loopback.
SEALED = """{
    admin off
    local_certs
    skip_install_trust
    ocsp_stapling off
    auto_https disable_redirects
    default_bind 127.0.0.1
    servers {
        protocols h1 h2
    }
}
import Caddyfile
"""


def deployed_redis():
    return RedisServer(config=(DEPLOY / "redis.conf").read_text().splitlines())


def deployed_node(redis, **variables):
    environment = {
        "REVERIE_REDIS": redis.url,
        "REVERIE_TRUSTED_PROXIES": "127.0.0.1",
        "REVERIE_LOG_FORMAT": "json",
    }
    return SeededServer(env=environment | variables)


@contextmanager
def caddy(folder, nodes, port, *, tls=False, path=""):
    """Gives the site's address, by the name that the tests' browser takes for loopback."""
    program = shutil.which("caddy")
    if program is None:
        raise RuntimeError("These tests need caddy, version 2.6 or later, on PATH")
    shutil.copy(DEPLOY / "Caddyfile", folder)
    (folder / "sealed").write_text(SEALED)
    environment = {
        "PATH": os.environ["PATH"],
        **dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder)),
        "REVERIE_SITE": f"{HOST_NAME if tls else ''}:{port}",
        "REVERIE_NODES": " ".join(f"127.0.0.1:{node.port}" for node in nodes),
        "REVERIE_PATH": path,
    }
    command, log = [program, "run", "--adapter", "caddyfile", "--config", "sealed"], folder / "caddy.log"
    with (
        log.open("wb") as output,
        subprocess.Popen(command, cwd=folder, env=environment, stdout=output, stderr=output) as process,
    ):
        try:
            give_up_at = time.monotonic() + PATIENCE_S
            while not _listens(port) or (tls and "certificate obtained" not in log.read_text()):
                if process.poll() is not None or time.monotonic() > give_up_at:
                    raise RuntimeError(f"caddy did not start:\n{log.read_text()}")
                time.sleep(0.02)
            yield f"{'https' if tls else 'http'}://{HOST_NAME}:{port}{path}"
        finally:
            process.kill()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
