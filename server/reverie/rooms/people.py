"""Joining, coming and going, and being removed."""

from collections import Counter

from reverie.games import contract
from reverie.refusal import Refusal
from reverie.rooms import events as ev
from reverie.rooms import seating
from reverie.rooms.commands import Attend, Join
from reverie.rooms.decision import Decision
from reverie.rooms.names import clean_name, distinct_name
from reverie_protocol.room import AVATARS

MAX_PLAYERS = 300
"""Counting those who wait for a seat."""


def join(decision: Decision, command: Join) -> None:
    room = decision.room
    if room.holder_of(command.token_hash):
        return
    if room.locked:
        raise Refusal("locked", "The host has locked this room.")
    if len(room.line) >= MAX_PLAYERS:
        raise Refusal("room_full", f"This room is full: it holds {MAX_PLAYERS} players.")
    who = decision.new_id()
    decision.emit(ev.Joined(who, command.token_hash))
    rename(decision, who, command.name, command.avatar)


def rename(decision: Decision, who: str, name: str | None, avatar: int | None) -> None:
    """Someone who has no avatar yet and asks for none gets the rarest."""
    me = decision.room.participants[who]
    others = [p for p in decision.room.participants.values() if p.id != who and p.name]
    if avatar is None:
        worn = Counter(p.avatar for p in others)
        avatar = me.avatar if me.name else min(range(AVATARS), key=worn.__getitem__)
    name = me.name if name is None else distinct_name(clean_name(name), (p.name for p in others))
    decision.emit(ev.Named(who, name, avatar))


def attend(decision: Decision, command: Attend) -> None:
    known = decision.room.participants
    for who in command.arrived:
        if who in known and not known[who].present:
            decision.emit(ev.CameBack(who))
            _tell_game(decision, who, contract.ComeBack)
    for who in command.departed:
        if who in known and known[who].present:
            decision.emit(ev.WentAway(who))
            _tell_game(decision, who, contract.GoAway)


def _tell_game(decision: Decision, who: str, command: type[contract.ComeBack | contract.GoAway]) -> None:
    if (seat := decision.room.seat_in_play(who)) is not None:
        decision.ask_game(command(seat))


def remove(decision: Decision, who: str, *, kicked: bool) -> None:
    seating.vacate(decision, who)
    decision.emit(ev.Removed(who, kicked))
