"""Holds what every client of a room was told against the room's log."""

import operator
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

import msgspec

from reverie.decks.built_in import NAMES
from reverie.rooms import views
from tests.harness.tabletop import GAMES, MACHINE, choose, plain

for deck in NAMES:
    choose(deck=deck)  # So that a log which names it can be folded.

NOT_A_REFUSAL = "unavailable"
"""After this error a command may still have been stored."""


@dataclass
class Findings:
    acknowledged: int = 0
    lost_by_the_store: int = 0
    """Acknowledged moves that a deliberate restore took back."""
    broken: list[str] = field(default_factory=list)
    clocks_ran_ms: list[float] = field(default_factory=list)
    """For each outage that met a deadline on its way, how much of it the room's clock counted."""

    def __add__(self, other):
        return Findings(*map(operator.add, vars(self).values(), vars(other).values()))


class Branch:
    """One history of a log: the one that stands, or one that the store lost the end of."""

    def __init__(self, records, trunk=None):
        """What it has in common with `trunk` is not folded again."""
        self.records = records
        pairs = zip(records, trunk.records if trunk else (), strict=False)
        shared = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
        self.own_seqs = range(shared + 1, len(records) + 1)
        self.entries = trunk.entries[:shared] if trunk else []
        self.states = trunk.states[: shared + 1] if trunk else [MACHINE.initial]
        for record in records[shared:]:
            self.entries.append(entry := MACHINE.entries.decode(record.id, record.data))
            self.states.append(MACHINE.evolve(self.states[-1], entry))
        self._shown = {}

    def stored(self, who, command_id, seq):
        return 0 < seq <= len(self.entries) and self.entries[seq - 1].sender == (who, command_id)

    def news(self, after, up_to):
        """What viewers are told of the entries between these two."""
        steps = zip(self.states[after:up_to], self.entries[after:up_to], strict=False)
        return plain([told for before, entry in steps for told in views.news(GAMES, before, entry)])

    def shows(self, seq, who):
        """The room, the view and the hand at this `seq`."""
        if seq >= len(self.states) or (who and who not in self.states[seq].participants):
            return None
        state = self.states[seq]
        if seq not in self._shown:
            self._shown[seq] = plain(views.room_view(GAMES, state)), plain(views.game_view(GAMES, state))
        return *self._shown[seq], plain(views.you(GAMES, state, who)["hand"])


def check(histories, records, lost_branches=(), *, outages_ms=(), converged=False):
    """`histories` has each client's received messages. If `converged`, each must end with the log.

    `lost_branches` has the log as it stood before each deliberate restore. Nothing else excuses a loss.
    `outages_ms` has the start and the end, by the store's clock, of each time that it took no write.
    """
    log = Branch(records)
    lost = [Branch(branch, log) for branch in lost_branches]
    findings = Findings(clocks_ran_ms=[ms for outage in outages_ms for ms in _clock_ran_ms(log, *outage)])

    if [record.previous for record in records[1:]] != [record.id for record in records[:-1]]:
        findings.broken.append("the log has forked")
    senders = Counter(entry.sender for entry in log.entries if entry.sender)
    findings.broken += [f"applied twice: {sender}" for sender, count in senders.items() if count > 1]

    for history in histories:
        for who, messages in _by_identity(history):
            seq, shown = _check_updates(messages, who, log, lost, findings)
            _check_returns(messages, who, lost, findings)
            _check_answers(messages, who, log, lost, findings)
        if converged and (seq, shown) != (len(records), log.shows(len(records), who)):
            findings.broken.append(f"{who} ended at seq {seq}, and not with the log at {len(records)}")
    return findings


def check_acks(histories, logs):
    """For clients that move between `logs`, as in a hall, or whose log was rewritten by an erasure."""
    senders = {
        (log, record.seq): tuple(sender)
        for log, records in logs.items()
        for record in records
        if (sender := msgspec.msgpack.decode(record.data)[2])
    }
    findings = Findings()
    findings.broken += [
        f"applied twice: {each}" for each, count in Counter(senders.values()).items() if count > 1
    ]
    for history in histories:
        for who, messages in _by_identity(history):
            acks = {(each["id"], each["log"], each["seq"]) for each in messages if each["t"] == "ack"}
            findings.acknowledged += len(acks)
            findings.broken += [
                f"lost: {command_id} of {who}, acknowledged at seq {seq}"
                for command_id, log, seq in sorted(acks)
                if senders.get((log, seq)) != (who, command_id)
            ]
            findings.broken += [
                f"the server failed on {each['id']} of {who}"
                for each in messages
                if each.get("code") == "internal"
            ]
    return findings


def _clock_ran_ms(log, from_ms, to_ms):
    """What the clock gained beyond the time that the store was up. Empty if no deadline was pending."""
    ran_ms = []
    for before, after in pairwise(log.states[1:]):
        start_ms, end_ms = before.clock_read_at_ms, after.clock_read_at_ms
        down_ms = min(end_ms, to_ms) - max(start_ms, from_ms)
        if down_ms > 0 and MACHINE.deadline_ms(before) is not None:
            ran_ms.append(max(after.clock_ms - before.clock_ms - (end_ms - start_ms - down_ms), 0))
    return [sum(ran_ms)] if ran_ms else []


def _by_identity(history):
    """A player whose joining the store lost joins again, as someone new."""
    stretches, pending = [], []
    for message in history:
        pending.append(message)
        if "you" in message and (not stretches or stretches[-1][0] != message["you"]["id"]):
            stretches.append((message["you"]["id"], []))
        if stretches and message["t"] != "welcome":
            stretches[-1][1].extend(pending)
            pending = []
    return stretches


def _may_be_lost(seq, lost):
    return seq is not None and any(seq in branch.own_seqs for branch in lost)


def _spans_a_restore(seq, up_to, lost):
    """A screen gets combined updates, so it may be short of the entries that a restore takes back."""
    return seq is not None and any(_may_be_lost(each, lost) for each in (seq, *range(seq, up_to + 2)))


def _check_updates(history, who, log, lost, findings):
    """Gives the last `seq`, and what the client showed then."""
    seq, parts, shown = None, {}, None
    for message in history:
        if message["t"] == "welcome":
            seq, parts = None, {}
        elif message["t"] == "update":
            fresh = {part: message[part] for part in ("room", "view", "you") if part in message}
            reloaded = len(fresh) == 3 and _spans_a_restore(seq, message["seq"], lost)
            if seq is not None and not reloaded:
                if message["seq"] < seq:
                    findings.broken.append(f"{who} went back from seq {seq} to {message['seq']}")
                elif all(branch.news(seq, message["seq"]) != message["events"] for branch in (log, *lost)):
                    findings.broken.append(f"{who} was not told the news from seq {seq} to {message['seq']}")
            seq, parts = message["seq"], parts | fresh
            shown = parts["room"], parts["view"], parts["you"]["hand"]
            if not any(branch.shows(seq, who) == shown for branch in (log, *lost)):
                findings.broken.append(f"{who} was shown at seq {seq} what the log does not hold")
    return seq, shown


def _check_returns(history, who, lost, findings):
    """A participant who comes back is shown nothing older than they had, whichever node they reach."""
    seqs = [message["seq"] for message in history if who and message["t"] == "update"]
    findings.broken += [
        f"{who} was set back from seq {before} to {after}"
        for before, after in pairwise(seqs)
        if after < before and not _may_be_lost(before, lost)
    ]


def _check_answers(history, who, log, lost, findings):
    acks = {(message["id"], message["seq"]) for message in history if message["t"] == "ack"}
    findings.acknowledged += len(acks)
    for command_id, seq in sorted(acks):
        if log.stored(who, command_id, seq):
            continue
        if any(branch.stored(who, command_id, seq) for branch in lost):
            findings.lost_by_the_store += 1
        else:
            findings.broken.append(f"lost: {command_id} of {who}, acknowledged at seq {seq}")

    applied, seq = {entry.sender for entry in log.entries}, None
    for message in history:
        seq = message["seq"] if message["t"] == "update" else seq
        if (code := message.get("code", NOT_A_REFUSAL)) == "internal":
            findings.broken.append(f"the server failed on {message['id']} of {who}")
        elif code != NOT_A_REFUSAL and (who, message["id"]) in applied and not _may_be_lost(seq, lost):
            findings.broken.append(f"applied though refused as {code}: {message['id']} of {who}")
