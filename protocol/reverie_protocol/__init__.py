"""The types of what travels between a Reverie server and its clients.

Private: any release may move or rename anything here. What is promised is the data itself, which
`reverie schema` describes. Programs import `reverie_client`.
"""

__all__: list[str] = []
