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
    from_ms = None
    for seat in status.waiting_on:
        if who := room.table[seat]:
            awaited = room.participants[who]
            if awaited.bot or awaited.away_since_ms is None:
                return None
            from_ms = max(from_ms or room.moment_ms, awaited.away_since_ms)
    return None if from_ms is None else Countdown(from_ms, from_ms + grace_ms(room))


def skip_ms(room: Room, status: Status) -> int | None:
    if countdown := grace(room, status):
        return countdown.to_ms
    host_away_since_ms = room.hosts_away_since_ms
    if status.waiting_on and status.deadline_ms is None and host_away_since_ms is not None:
        return max(room.moment_ms, host_away_since_ms) + UNHOSTED_WAIT_MS
    return None


def lobby_is_unhosted(room: Room) -> bool:
    """Not at once, since a host on a phone drops out whenever they leave the page to send the link."""
    since_ms = room.hosts_away_since_ms
    return since_ms is not None and room.clock_ms >= since_ms + grace_ms(room)


def host_missed_ms(room: Room) -> int | None:
    """When the players who wait in the lobby may start without the host."""
    since_ms = room.hosts_away_since_ms
    if since_ms is None or not room.line or room.tie or lobby_is_unhosted(room):
        return None
    return since_ms + grace_ms(room)
