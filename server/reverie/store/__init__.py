"""Where logs, blobs, names and presence are kept: SQLite or Redis, behind `interface.Store`."""
