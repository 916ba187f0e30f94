"""One client, as something to send to."""

from collections.abc import Callable
from dataclasses import dataclass

from reverie.refusal import Refusal
from reverie.sessions.frames import Frame, Outlet
from reverie_protocol.codec import Codec
from reverie_protocol.messages import Error, Health, Outbound, Welcome

REFUSED = 1008
TRY_AGAIN_LATER = 1013


@dataclass(eq=False, slots=True)
class Connection:
    outlet: Outlet
    codec: Codec
    poller: str | None = None
    """Names a run of long polls, by which a spectator without a secret is known."""
    code: str = ""
    """The code by which it came."""
    address: str | None = None
    """The one that its votes are counted under."""
    wants_health: bool = False
    awaits_the_store: bool = False
    """It was told that the store is down, perhaps in a room that it has since left."""
    abridged: bool = False
    welcome: Callable[[], Welcome] | None = None
    """Makes its welcome, which is sent again when the room's code changes."""
    welcomed: bool = False
    answering: bool = False
    """An answer is owed, which must go out before any dismissal."""
    dismissal: Refusal | None = None

    def send(self, message: Outbound) -> None:
        self.outlet.write(Frame(self.codec, message))

    def send_welcome(self) -> None:
        assert self.welcome is not None
        self.welcomed = True
        self.send(self.welcome())

    def send_health(self, store_answers: bool) -> None:
        if self.wants_health:
            self.awaits_the_store = not store_answers
            self.send(Health(store_answers))

    def refuse(self, refusal: Refusal, command_id: str | None = None) -> None:
        self.send(Error(command_id, refusal.code, refusal.message))

    def answer(self, answer: Outbound, update: Frame | None) -> None:
        """After the update that shows what came of the action."""
        if update:
            self.outlet.write(update)
        self.outlet.write(Frame(self.codec, answer))
        self.answering = False
        if self.dismissal:
            self._hang_up(self.dismissal)

    def dismiss(self, refusal: Refusal) -> None:
        """The first reason stands."""
        if self.dismissal is None:
            # A copy: the traceback of one that was raised leads back here, and to the room.
            self.dismissal = Refusal(refusal.code, refusal.message)
            if not self.answering:
                self._hang_up(refusal)

    def _hang_up(self, refusal: Refusal) -> None:
        self.refuse(refusal)
        self.outlet.hang_up(TRY_AGAIN_LATER if refusal.code in ("unavailable", "rejoin") else REFUSED)
