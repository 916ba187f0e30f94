"""What a participant's action does: a control works on the room, and anything else goes to the game."""

from typing import cast

from reverie.games import contract
from reverie.refusal import Refusal, quoted
from reverie.rooms import bots, controls, door, people, portraits, seating, views
from reverie.rooms import events as ev
from reverie.rooms.commands import Request
from reverie.rooms.decision import Decision
from reverie_protocol import room as wire
from reverie_protocol.action import Action


def handle(decision: Decision, request: Request) -> None:
    room, who = decision.room, request.who
    if who not in room.participants:
        raise Refusal("unknown_token", "You are no longer in this room.")
    action = decision.games.read_action(room, request.action)
    is_control = isinstance(action, wire.RoomAction)
    if room.paused and not is_control:
        raise Refusal("paused", "The host has paused the game.")
    carried_on = not is_control and decision.status.carries_on and request.at == room.moment_before
    if request.at is not None and not carried_on and request.at != views.you(decision.games, room, who)["at"]:
        raise Refusal("stale", "The game has moved on since you sent this.")
    if is_control:
        controls.check(room, decision.status.stage, who, cast(wire.Control, action.__struct_config__.tag))
        _run_game(decision, request, action)
        _run_roster(decision, action)
        _run_door(decision, request, action)
        _run_device(decision, who, action)
        _run_pictures(decision, who, action)
    else:
        _play(decision, request, action)


def _play(decision: Decision, request: Request, action: Action) -> None:
    room = decision.room
    if not room.table:
        raise Refusal("not_now", "The game has not started.")
    mine = [seat for who in room.on_device(request.who) if (seat := room.seat_in_play(who)) is not None]
    if request.seat is not None and request.seat not in mine:
        raise Refusal("not_your_seat", f"Seat {request.seat} is not yours.")
    seat = next(iter(mine), None) if request.seat is None else request.seat
    decision.ask_game(contract.Act(contract.Actor(seat, request.who == room.host), action))


def _run_game(decision: Decision, request: Request, action: Action) -> None:
    match action:
        case wire.Start():
            seating.start(decision)
        case wire.PlayAgain():
            decision.emit(ev.VotedAgain(request.who))
            seating.start_if_all_agree(decision)
        case wire.End():
            decision.emit(ev.GameStopped())
        case wire.Skip():
            decision.ask_game(contract.Skip())
        case wire.Pause() | wire.Resume():
            decision.emit(ev.PauseSet(isinstance(action, wire.Pause)))
        case wire.Configure():
            assert request.choice is not None
            decision.emit(ev.GameChosen(request.choice))
        case wire.CloseRoom():
            decision.emit(ev.Closed())


def _run_roster(decision: Decision, action: Action) -> None:
    match action:
        case wire.Move(player, to):
            seating.move(decision, _lined_up(decision, player), to)
        case wire.Shuffle():
            seating.shuffle(decision)
        case wire.AddBot(strength):
            bots.add(decision, strength)
        case wire.StandIn(player, strength):
            bots.stand_in(decision, _lined_up(decision, player), strength)


def _run_door(decision: Decision, request: Request, action: Action) -> None:
    match action:
        case wire.Lock(locked):
            decision.emit(ev.LockSet(locked))
        case wire.Kick(player):
            people.remove(decision, _guest(decision, player), kicked=True)
        case wire.Ban(player):
            door.ban(decision, _guest(decision, player))
        case wire.Unban(player):
            door.unban(decision, player)
        case wire.Rename(player, name):
            door.rename(decision, _guest(decision, player), name)
        case wire.SetDoor():
            door.set_door(decision, action)
        case wire.Admit(player):
            door.admit(decision, player)
        case wire.NewCode():
            assert request.code is not None
            decision.emit(ev.CodeChanged(request.code))


def _run_device(decision: Decision, who: str, action: Action) -> None:
    match action:
        case wire.Sit(name, avatar):
            people.rename(decision, who, name, avatar)
            seating.move(decision, who, len(decision.room.line))
        case wire.Stand():
            seating.vacate(decision, who)
            portraits.remove(decision, who)
            decision.emit(ev.LinedUp(tuple(each for each in decision.room.line if each != who)))
        case wire.Profile(name, avatar, player):
            named = _lined_up(decision, who) if player in (None, who) else _companion(decision, who, player)
            door.change_profile(decision, who, named, name, avatar)
        case wire.Leave():
            people.remove(decision, who, kicked=False)
        case wire.AddCompanion(name, avatar):
            door.add_companion(decision, who, name, avatar)
        case wire.RemoveCompanion(player):
            people.remove(decision, _companion(decision, who, player), kicked=False)


def _run_pictures(decision: Decision, who: str, action: Action) -> None:
    match action:
        case wire.SetPicture(picture, player):
            portraits.choose(decision, who, player, picture)
        case wire.RemovePicture(player):
            portraits.remove(decision, _lined_up(decision, player))
        case wire.AllowUploads(allowed):
            decision.emit(ev.UploadsSet(allowed))


def _companion(decision: Decision, who: str, player: str | None) -> str:
    if player is None or player not in decision.room.on_device(who)[1:]:
        raise Refusal("unknown_player", f"No companion {quoted(str(player))} shares your device.")
    return player


def _guest(decision: Decision, player: str) -> str:
    if player == decision.room.host:
        raise Refusal("not_now", "That is the host, who can `stand` or change their `profile`.")
    return player if player in decision.room.knocking else _lined_up(decision, player)


def _lined_up(decision: Decision, player: str) -> str:
    if player not in decision.room.line:
        raise Refusal("unknown_player", f"There is no player {quoted(player)} in this room.")
    return player
