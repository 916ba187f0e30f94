from typing import Annotated

from msgspec import Meta

from reverie_protocol.room import RoomOptions


class Options(RoomOptions, frozen=True, kw_only=True):
    turn_seconds: Annotated[float, Meta(ge=0, le=3600)] = 0
    """The clock for a whole turn, however many steps it has. 0 is none."""
    language: Annotated[str, Meta(max_length=16)] = "en"
    listen_seconds: Annotated[float, Meta(ge=0, le=120)] = 0
    """These two change nothing here. They are accepted so that a program can send them for either game."""
