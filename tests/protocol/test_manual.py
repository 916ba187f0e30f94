"""The protocol page names everything that a program can send or be told."""

import re
from pathlib import Path

import pytest

from reverie_protocol.schema import PARTS, schema

WORDS = set(
    re.findall(r"\w+", (Path(__file__).parents[2] / "docs" / "protocol.md").read_text(encoding="utf-8"))
)


@pytest.mark.parametrize("part", PARTS)
def test_every_message_action_event_and_option_is_in_the_manual(part):
    names = set()
    for title, definition in schema(part)["$defs"].items():
        fields = definition.get("properties", {})
        names |= {tag for key in ("t", "type") for tag in fields.get(key, {}).get("enum", ())}
        names |= set(fields) if title == "Options" else set()
    assert len(names) > 5
    assert names - WORDS == set()
