from reverie_protocol.action import Action
from reverie_protocol.sky_of_memories.places import Destination


class Step(Action, frozen=True):
    """Sail one step. For a jump, `to` is where the boat lands."""

    to: Destination


GameAction = Step
