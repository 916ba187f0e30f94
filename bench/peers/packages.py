"""Installs the pinned peers and the profiler into folders that git ignores, when they are first needed."""

import subprocess
import sys
from pathlib import Path

from bench.failure import Failure
from bench.process import TOOLS, program

HERE = Path(__file__).parent


def colyseus() -> Path:
    """Gives the room's script."""
    _install(HERE / "package-lock.json", HERE / "node_modules", [program("npm"), "ci", "--ignore-scripts"])
    return HERE / "colyseus_room.mjs"


def python() -> Path:
    """Gives a folder for PYTHONPATH. The rest, uvicorn and uvloop included, is Reverie's own."""
    pins, target = HERE / "requirements.txt", TOOLS / "python"
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--upgrade", "--target", str(target)]
    _install(pins, target, [*pip, "--requirement", str(pins)])
    return target


def _install(pins: Path, target: Path, command: list[str]) -> None:
    stamp = target / ".installed"
    if stamp.is_file() and stamp.read_bytes() == pins.read_bytes():
        return
    print(f"Installing what {pins.name} pins", file=sys.stderr)
    done = subprocess.run(command, cwd=HERE, capture_output=True, text=True, timeout=600, check=False)
    if done.returncode:
        raise Failure(f"could not install from {pins}: {done.stderr.strip()[-500:]}")
    stamp.write_bytes(pins.read_bytes())
