"""A pretend machine for the set-up scripts: its PATH holds the shell's basics and stand-ins, nothing else."""

import shlex
import shutil
import subprocess
from pathlib import Path

from tests.project.checkout import ROOT

BASICS = ("sh", "awk", "cat", "chmod", "cp", "dirname", "env", "mkdir", "rm", "sed", "true")


def write_program(path: Path, script: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)


class Machine:
    def __init__(self, folder: Path) -> None:
        self.project = folder / "Ada's games"
        self.bin = folder / "bin"
        # Comes before `bin`, as a version manager's folder does.
        self.own_bin = folder / "own bin"
        self._shelf = folder / "shelf"
        shutil.copytree(ROOT / "scripts", self.project / "scripts")
        self.has("id", "echo 0")
        for name in BASICS:
            (self.bin / name).symlink_to(shutil.which(name) or name)

    def has(self, name: str, script: str) -> None:
        write_program(self.bin / name, script)

    def has_node(self, version: str, folder: Path | None = None) -> None:
        write_program((folder or self.bin) / "node", f"echo v{version}")
        write_program((folder or self.bin) / "npm", "true")

    def has_apt(self, *, node: str) -> None:
        shelf = self._shelve("apt", node)
        self.has("apt-cache", f"echo '  Candidate: {node}+dfsg-1'")
        self.has("dpkg", '[ "${2%%.*}" -ge "${4%%.*}" ]')
        self.has("apt-get", f'[ "$1" = update ] || cp {shelf}/* {shlex.quote(str(self.bin))}')

    def has_conda(self, *, node: str) -> None:
        shelf = self._shelve("conda", node)
        find_prefix = 'while [ "$1" != --prefix ]; do shift; done'
        self.has("micromamba", f'{find_prefix}; mkdir -p "$2/bin"; cp {shelf}/* "$2/bin"')

    def _shelve(self, installer: str, node: str) -> str:
        self.has_node(node, self._shelf / installer)
        return shlex.quote(str(self._shelf / installer))

    def run(self, *command: str) -> subprocess.CompletedProcess[str]:
        """Runs in the project, with the PATH that the Makefile gives."""
        return subprocess.run(
            command,
            cwd=self.project,
            env={"PATH": f"{self.project}/.tools/bin:{self.own_bin}:{self.bin}"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=60,
        )

    def set_up(self, part: str) -> subprocess.CompletedProcess[str]:
        return self.run("sh", "scripts/setup.sh", part)

    def node_version(self) -> str:
        return self.run("node", "--version").stdout.strip().removeprefix("v")
