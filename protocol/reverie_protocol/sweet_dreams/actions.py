from typing import Annotated

from msgspec import Meta

from reverie_protocol.action import Action

MAX_TERMS = 2000


class Place(Action, frozen=True):
    """Play the Dream-eater card that was turned up: on a row index, or None if it takes no target."""

    target: int | None = None


class Tell(Action, frozen=True, omit_defaults=True):
    """Hand in a telling, and add `cards` from one's hand. `terms` are the dream so far, in `tapped`."""

    cards: tuple[str, ...] = ()
    terms: Annotated[tuple[str, ...], Meta(max_length=MAX_TERMS)] | None = None


class GiveUp(Action, frozen=True):
    pass


class Done(Action, frozen=True):
    """The teller has finished speaking."""


class Ready(Action, frozen=True):
    """One has seen what is being shown. It ends early once everyone has."""


class Challenge(Action, frozen=True):
    """Wake up!"""


class Rule(Action, frozen=True):
    """Decide a spoken verdict, or as the host overrule one."""

    right: bool
    eater_fault: bool = False


class Concede(Action, frozen=True):
    """The challenged teller admits a slip."""


GameAction = Place | Tell | GiveUp | Done | Ready | Challenge | Rule | Concede
