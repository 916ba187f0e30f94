"""An asyncio client for Reverie, for bots, tests and benchmarks.

The names in `__all__` are promised, and are all that a program needs to import. The modules are private.
"""

from reverie_client._client import Client
from reverie_client._errors import Disconnected, Refused
from reverie_client._routes import create_hall, create_room, fetch_picture, upload_picture
from reverie_protocol.messages import RoomCreated
from reverie_protocol.room import Picture

__all__ = [
    "Client",
    "Disconnected",
    "Picture",
    "Refused",
    "RoomCreated",
    "create_hall",
    "create_room",
    "fetch_picture",
    "upload_picture",
]
