"""Finding `cloudflared`, or saying how to get it."""

import os
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from reverie.refusal import Refusal

_RELEASES = "https://github.com/cloudflare/cloudflared/releases"
_HOW_TO_GET = {
    "darwin": f"run `brew install cloudflared`, or download it from {_RELEASES}",
    "win32": f"run `winget install --id Cloudflare.cloudflared`, or download it from {_RELEASES}",
}


def find_cloudflared(platform: str = sys.platform) -> str:
    name = "cloudflared.exe" if platform == "win32" else "cloudflared"
    usual = (shutil.which(str(folder / name)) for folder in _usual_folders(platform))
    if program := shutil.which("cloudflared") or next(filter(None, usual), None):
        return program
    raise Refusal("no_tunnel", f"--share needs Cloudflare's free program cloudflared: {how_to_get(platform)}")


def how_to_get(platform: str = sys.platform) -> str:
    return _HOW_TO_GET.get(platform, f"install your system's package from {_RELEASES}")


def _usual_folders(platform: str) -> Iterator[Path]:
    """A terminal that was open during the installation has the old PATH."""
    if platform == "darwin":
        yield from map(Path, ("/opt/homebrew/bin", "/usr/local/bin", "/opt/local/bin"))
    elif platform == "win32":
        for variable, folder in (
            ("PROGRAMFILES(X86)", "cloudflared"),
            ("PROGRAMFILES", "cloudflared"),
            ("LOCALAPPDATA", "Microsoft/WinGet/Links"),
            ("USERPROFILE", "scoop/shims"),
        ):
            if root := os.environ.get(variable):
                yield Path(root, folder)
