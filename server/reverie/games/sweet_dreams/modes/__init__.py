"""The five modes. Each says only how it differs from `Mode`."""

from reverie.games.sweet_dreams.modes.advanced import Advanced
from reverie.games.sweet_dreams.modes.classic import Classic
from reverie.games.sweet_dreams.modes.coop import Coop
from reverie.games.sweet_dreams.modes.duel import Duel
from reverie.games.sweet_dreams.modes.elimination import Elimination
from reverie.games.sweet_dreams.modes.mode import Mode
from reverie_protocol.sweet_dreams.options import ModeId

__all__ = ["MODES", "Mode"]

MODES: dict[ModeId, Mode] = {
    "coop": Coop(),
    "classic": Classic(),
    "advanced": Advanced(),
    "elimination": Elimination(),
    "duel": Duel(),
}
