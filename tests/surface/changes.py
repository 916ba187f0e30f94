"""Tells a break from an addition.

A surface gives each subject, such as a flag or a field, its facts. A fact that begins with `needs` is asked
of the caller, and any other is promised to them.
"""

import json
from pathlib import Path
from typing import NamedTuple

SNAPSHOT = Path(__file__).with_name("snapshot.json")
RECORD = "python -m tests.surface.record"


class Changes(NamedTuple):
    breaks: list[str]
    additions: list[str]


def recorded():
    return json.loads(SNAPSHOT.read_bytes())


def changes(old, new):
    breaks = [f"{subject}: removed or renamed" for subject in old if subject not in new]
    additions = [f"{subject}: new" for subject in new if subject not in old]
    for subject in old.keys() & new.keys():
        before, after = set(old[subject]), set(new[subject])
        for fact in before - after:
            (additions if fact.startswith("needs") else breaks).append(f"{subject}: no longer {fact}")
        for fact in after - before:
            asks_more = fact.startswith("needs") and not any(_looser(fact, each) for each in before)
            (breaks if asks_more else additions).append(f"{subject}: now {fact}")
    return Changes(sorted(breaks), sorted(additions))


def _looser(new, old):
    """Of two facts like `needs maxLength 128`."""
    (bound, _, now), (old_bound, _, then) = new.rpartition(" "), old.rpartition(" ")
    if bound != old_bound or bound == "needs" or not any(word in bound.lower() for word in ("max", "min")):
        return False
    return float(now) > float(then) if "max" in bound.lower() else float(now) < float(then)
