"""What a participant's action does: a control works on the room, and anything else goes to the game."""

from reverie.games import contract
from reverie.refusal import Refusal, stale
from reverie.rooms import views
from reverie.rooms.commands import Request
from reverie.rooms.decision import Decision
from reverie.rooms.games import unknown_action
from reverie.rooms.play import controls
from reverie_protocol.action import Action


def handle(decision: Decision, request: Request) -> None:
    room, who = decision.room, request.who
    if who not in room.participants:
        raise Refusal("unknown_token", "You are no longer in this room.")
    control = controls.BY_ACTION.get(type(action := request.action))
    if not (control or type(action) in decision.games.of(room).action_types):
        raise unknown_action(room, action.__struct_config__.tag)
    if room.paused and not control:
        raise Refusal("paused", "The host has paused the game.")
    if request.at not in (None, room.moment):
        carried_on = not control and decision.status.carries_on and request.at == room.moment_before
        if not carried_on and request.at != views.you(decision.games, room, who)["at"]:
            raise stale()
    if control:
        controls.check(room, decision.status.stage, who, control)
        controls.RULES[control].run(decision, request, action)
    else:
        _play(decision, request, action)


def _play(decision: Decision, request: Request, action: Action) -> None:
    room = decision.room
    if not room.table:
        raise Refusal("not_now", "The game has not started.")
    mine = room.on_device(request.who)
    seated = {seat: who for who in mine if (seat := room.seat_in_play(who)) is not None}
    if request.seat is not None:
        if (who := seated.get(request.seat)) is None:
            raise Refusal("not_your_seat", f"Seat {request.seat} is not yours.")
    elif request.player is None or request.player == request.who:
        who = request.player or next(iter(seated.values()), request.who)
    else:
        who = room.companion(request.player, of=request.who)
    waited_ms = 0 if request.received_ms is None else decision.store_ms - request.received_ms
    decision.ask_game(contract.Act(views.actor(room, who), action, waited_ms))
