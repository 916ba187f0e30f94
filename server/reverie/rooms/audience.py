"""The host's settings for the audience, which is itself kept out of the log."""

import re

from msgspec import UNSET
from msgspec.structs import asdict, replace

from reverie.refusal import Refusal, quoted
from reverie.rooms import events as ev
from reverie.rooms.decision import Decision
from reverie_protocol.controls import SetAudience

_CHANNEL = re.compile(
    r"(?:(?:https?://)?(?:(?:www|m|dashboard)\.)?twitch\.tv/(?:popout/|moderator/|u/)?(\w{1,25})(?:[/?#].*)?|[#@]?(\w{1,25}))",
    re.ASCII,
)


def set_audience(decision: Decision, action: SetAudience) -> None:
    changes = {
        name: value for name, value in asdict(action).items() if value is not None and value is not UNSET
    }
    if action.channel is not UNSET:
        changes["channel"] = _channel(action.channel or "")
    decision.emit(ev.AudienceSet(replace(decision.room.audience, **changes)))


def _channel(typed: str) -> str | None:
    if not typed.strip():
        return None
    if match := _CHANNEL.fullmatch(typed.strip().lower()):
        return match[1] or match[2]
    raise Refusal("bad_channel", f"{quoted(typed)} is neither a Twitch channel's name nor its address.")
