"""Judges all that a party was told: against the logs, and for secrets."""

import asyncio

from reverie.decks.built_in import built_in
from tests.faults.checker import check, check_acks
from tests.soak.checks.secrets import check_frames, check_hands, check_keys, strings, words_in
from tests.soak.patience import PATIENCE_S

_DECK = built_in("classic")
CARDS = {card.id for card in _DECK.cards} | {each.label for each in _DECK.languages["en"].cards.values()}


def judge(party, logs, lost_branches, others_secrets=(), *, heard=None, **expected):
    """`logs` and `lost_branches` are by log. Only the first `heard` messages of each device are judged.

    `expected` goes to the checker of a single room.
    """
    counts = heard or [None] * len(party.devices)
    histories = {device: device.history(count) for device, count in zip(party.devices, counts, strict=True)}
    moves = [
        [message for message in history if message.get("id") not in party.outside_logs]
        for history in histories.values()
    ]
    if len(logs) == 1 and not (party.acks_only or party.erased):
        ((log, records),) = logs.items()
        findings = check(moves, records, lost_branches.get(log, ()), **expected)
    else:  # A hall has several logs, and an erasure rewrites what people were shown.
        findings = check_acks(moves, logs)

    def taken_back(log, seq):
        reaching = (branch for branch in lost_branches.get(log, ()) if len(branch) >= seq)
        return any(branch[seq - 1 : seq] != logs[log][seq - 1 : seq] for branch in reaching)

    by_holder = {who: [] for who in (*party.devices.values(), *(answer.asker for answer in party.answers))}
    for device, history in histories.items():
        by_holder[party.devices[device]] += history
    for who, history in by_holder.items():
        texts = [text for _, text in strings(history)]
        texts += [answer.text for answer in party.answers if answer.asker == who]
        forbidden = [secret for secret, owners in party.secrets.items() if who not in owners]
        findings.broken += check_keys(who, words_in(texts), [*forbidden, *others_secrets])
        findings.broken += check_frames(who, history, CARDS)
    findings.broken += check_hands(by_holder, taken_back)
    findings.broken += [
        f"erased, but still in {log}: {what}"
        for word, what in party.erased.items()
        for log, records in logs.items()
        if any(word.encode() in record.data for record in records)
    ]
    return findings


async def erased_in_files(parties, holding, patience_s=PATIENCE_S):
    """`holding(words)` names a file for each that is in one. A deck leaves them just after its answer."""
    erased = {word.encode(): what for party in parties for word, what in party.erased.items()}
    clock = asyncio.get_running_loop().time
    give_up_s = clock() + patience_s
    while (held := await holding(erased)) and clock() < give_up_s:  # noqa: ASYNC110
        await asyncio.sleep(0.5)
    return [f"erased, but still in {file}: {erased[word]}, {word.decode()}" for word, file in held.items()]
