"""What the audience is asked: will this boat get through?

A turn can be over in a second, so the votes on it are cast during the turn before.
"""

from reverie.games.contract import Poll
from reverie.games.sky_of_memories.sky import Sky

_ANSWERS = {"memory": 0, "stuck": 1}
"""A turn that ends in any other way says nothing about the sky."""


def polls(sky: Sky) -> list[Poll]:
    latest = range(max(len(sky.turns) - 2, 1), len(sky.turns))
    found = [_poll(sky, turn, sky.turns[turn].seat) for turn in latest]
    return [*found, _poll(sky, len(sky.turns), sky.next_seat)] if sky.playing else found


def _poll(sky: Sky, turn: int, seat: int) -> Poll:
    coming = turn == len(sky.turns)
    why = None if coming else sky.turns[turn].why
    answer = _ANSWERS.get(why or "")
    void = answer is None and (why is not None or not sky.playing)
    # With the seat in its id, votes on a boat that leaves before its turn do not pass to the next.
    poll_id = f"boat-{sky.earlier_turns + turn}-{seat}"
    return Poll(poll_id, "prediction", "boat", {"seat": seat}, ("yes", "no"), coming, answer, void)
