"""An asyncio client for Reverie, for tests, benchmarks and bots."""

from reverie_client.client import Client
from reverie_client.errors import Disconnected, Refused
from reverie_client.pictures import fetch_picture, upload_picture
from reverie_client.rooms import create_hall, create_room

__all__ = [
    "Client",
    "Disconnected",
    "Refused",
    "create_hall",
    "create_room",
    "fetch_picture",
    "upload_picture",
]
