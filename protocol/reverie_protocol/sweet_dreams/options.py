from typing import Annotated, Literal

from msgspec import Meta

from reverie_protocol.room import RoomOptions

ModeId = Literal["coop", "classic", "advanced", "elimination", "duel"]
Telling = Literal["tapped", "spoken", "typed"]


class Options(RoomOptions, frozen=True, kw_only=True):
    mode: ModeId = "coop"
    telling: Telling = "tapped"
    language: str = "en"
    deck: str = "grand"
    listen_seconds: Annotated[float, Meta(ge=0, le=120)] = 4
    """How long a new card is shown; a long dream stays up longer. 0 skips every wait, in `coop`."""
    turn_seconds: Annotated[float, Meta(ge=0, le=3600)] = 0
    """The turn clock. 0 is none."""
    story_required: bool = False
    """In `typed`: a bare list of cards is handed back."""
    duel_rounds: Annotated[int, Meta(ge=2, le=20)] = 2
