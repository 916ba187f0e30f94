"""Reverie, a server for memory party games. Its Python modules are private: use the command line."""
