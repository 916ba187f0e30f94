"""A copy of a data folder as it was at one moment, though a server is writing to it."""

import os
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from reverie.store.interface import StoreUnavailable
from reverie.store.sqlite.database import DATABASE_NAME, uri
from reverie.store.sqlite.privacy import make_private


def back_up(folder: Path, copy: Path) -> int:
    """Make `copy` a data folder, whole or not at all, that only its owner can read. Gives its rooms."""
    try:
        if not (folder / DATABASE_NAME).is_file():
            raise StoreUnavailable(f"There are no games in {folder}: name the server's folder with --data")
        if copy.exists():
            raise StoreUnavailable(f"{copy} exists already: choose a new name for the backup")
        copy.parent.mkdir(parents=True, exist_ok=True)
        draft = Path(tempfile.mkdtemp(prefix=f".{copy.name}-", dir=copy.parent))
        try:
            rooms = _copy(folder / DATABASE_NAME, draft / DATABASE_NAME)
            make_private(draft)
            draft.rename(copy)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise StoreUnavailable(f"Cannot copy {folder} to {copy}: {cause}") from None
    return rooms


def _copy(database: Path, target: Path) -> int:
    # A copy of the file would miss the moves that are still in the write-ahead log beside it.
    with closing(sqlite3.connect(uri(database.resolve(), "mode=ro"), uri=True)) as source:
        source.execute("VACUUM INTO ?", (str(target),))
    with target.open("r+b") as written:
        os.fsync(written.fileno())
    with closing(sqlite3.connect(target)) as copied:
        return count_rooms(copied)


def count_rooms(connection: sqlite3.Connection) -> int:
    """A hall counts as one, whatever its tables, and so does a course."""
    query = "SELECT count(DISTINCT log) FROM names WHERE name NOT LIKE 'pupil:%' AND log NOT LIKE '%.%'"
    return int(connection.execute(query).fetchone()[0])
