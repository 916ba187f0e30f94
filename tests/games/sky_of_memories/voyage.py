"""The words that these tests are written in."""

from msgspec.structs import replace

from reverie.games.sky_of_memories.board import CENTRE
from reverie.games.sky_of_memories.sky import Boat, Turn
from tests.harness.tabletop import Tabletop

GAME = "sky-of-memories"
ADA, BO, CY, DI = range(4)
MEMORY = "memory"
ON_SQUARE = None
"""In place of a tile: on the memory square of the last piece taken."""


class Voyage(Tabletop):
    def when(self, *steps, by=None):
        """Gives the events of the last step."""
        for to in steps:
            news = self.act(self.at(self.view["turn"] if by is None else by), "step", to=to)
        return news

    def skip(self):
        return self.act(self.host, "skip")

    def boat(self, seat):
        return self.view["boats"][seat]

    @property
    def moves(self):
        """The legal steps, by direction. `legal` must list the same."""
        moves = self.view["moves"]
        listed = self.you(self.at(self.view["turn"]))["legal"]
        assert listed == [{"type": "step", "to": move["to"]} for move in moves]
        return {
            move["direction"]: move["to"] if move["to"] == MEMORY else tuple(move["to"]) for move in moves
        }


def given(*tiles, pieces=0, holes=(), **options):
    """Boats on these tiles, by seat, at the start of Ada's turn. She holds `pieces`."""
    tiles = (*tiles, CENTRE, CENTRE)[: max(len(tiles), 2)]
    table = Voyage(len(tiles), game=GAME, **options)
    boats = tuple(Boat(seat, tile, pieces if seat == ADA else 0) for seat, tile in enumerate(tiles))
    sky = replace(
        table.state.play, boats=boats, holes=frozenset(holes), turns=(Turn(ADA, (boats[0].point,)),)
    )
    table.state = replace(table.state, plays={GAME: sky})
    return table


def kinds(news):
    return [event["type"] for event in news]
