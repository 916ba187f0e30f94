"""What happens in a room by itself, and when. Every node asks; the log lets it happen once."""

from reverie.games import contract
from reverie.rooms import absence, bots
from reverie.rooms.decision import Decision
from reverie.rooms.games import Games
from reverie.rooms.room import Room


def next_due_ms(games: Games, room: Room) -> int | None:
    """By the room's clock."""
    status = games.status(room)
    if status.stage != "playing" or not room.clock_runs:
        return None
    bot_move = bots.next_move(games, room)
    times = (status.deadline_ms, absence.skip_ms(room, status), bot_move[0] if bot_move else None)
    return min((ms for ms in times if ms is not None), default=None)


def tick(decision: Decision) -> None:
    due_ms = next_due_ms(decision.games, decision.room)
    if due_ms is None or due_ms > decision.now_ms:
        return
    bot_move = bots.next_move(decision.games, decision.room)
    if bot_move and bot_move[0] == due_ms:
        bots.move(decision, bot_move[1])
    else:
        decision.ask_game(contract.Expire() if due_ms == decision.status.deadline_ms else contract.Skip())
