"""When play stops waiting for someone."""

from reverie.games.contract import Status
from reverie.rooms.room import Room
from reverie_protocol.room import Countdown

UNHOSTED_WAIT_MS = 5 * 60 * 1000
"""How long play waits for a present player when there is neither a turn clock nor a host to skip them."""


def grace_ms(room: Room) -> int:
    return round(float(room.choice.options["grace_seconds"]) * 1000)


def grace(room: Room, status: Status) -> Countdown | None:
    """Runs from the turn's start at the earliest: a phone that locked long ago still gets its chance."""
    awaited = [room.participants[who] for seat in status.waiting_on if (who := room.table[seat])]
    away_since = [None if p.bot else p.away_since_ms for p in awaited]
    if not away_since or None in away_since:
        return None
    from_ms = max(room.moment_ms, *(since_ms or 0 for since_ms in away_since))
    return Countdown(from_ms, from_ms + grace_ms(room))


def skip_ms(room: Room, status: Status) -> int | None:
    if countdown := grace(room, status):
        return countdown.to_ms
    host_away_since_ms = room.participants[room.host].away_since_ms
    if status.waiting_on and status.deadline_ms is None and host_away_since_ms is not None:
        return max(room.moment_ms, host_away_since_ms) + UNHOSTED_WAIT_MS
    return None
