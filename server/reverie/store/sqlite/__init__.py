"""The store of a single node: one SQLite database in a folder that it holds alone."""

from reverie.store.sqlite.store import open_sqlite

__all__ = ["open_sqlite"]
