"""A room's decision in the making."""

from random import Random

from msgspec import Struct

from reverie.games import contract
from reverie.games.contract import Context, Draft, Status
from reverie.rooms.evolve import step
from reverie.rooms.games import Games
from reverie.rooms.room import Room


class Decision(Draft[Room, Struct]):
    def __init__(self, games: Games, room: Room, store_ms: int, dice: Random) -> None:
        self.context = Context(room.clock_at(store_ms), dice)
        super().__init__(room, lambda state, event: step(games, state, event), self.context)
        self.games, self.store_ms = games, store_ms

    @property
    def room(self) -> Room:
        return self.state

    @property
    def status(self) -> Status:
        return self.games.status(self.room)

    def ask_game(self, command: contract.Command) -> None:
        for event in self.games.of(self.room).decide(self.room.play, command, self.context):
            self.emit(event)

    def new_id(self) -> str:
        return f"{self.dice.getrandbits(48):012x}"
