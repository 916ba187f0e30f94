"""Reverie, a server for memory party games.

Private: any release may move or rename anything here. Run the `reverie` command, or import `reverie_client`.
"""

__all__: list[str] = []
