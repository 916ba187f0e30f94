"""The project's own files, as a fresh clone would have them."""

import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def project_files() -> list[Path]:
    """Relative paths of what is committed or could be, so that a change is tested before its commit."""
    listing = subprocess.check_output(
        ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"], cwd=ROOT, text=True
    )
    return [Path(name) for name in listing.split("\0") if (ROOT / name).is_file()]


def copy_project(destination: Path) -> Path:
    """Building in the checkout itself would empty the pages that other tests are serving."""
    for path in project_files():
        (destination / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / path, destination / path)
    return destination
