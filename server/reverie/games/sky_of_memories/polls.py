"""What the audience is asked."""

from reverie.games.contract import Poll
from reverie.games.sky_of_memories.sky import Sky


def polls(sky: Sky) -> list[Poll]:
    return []
