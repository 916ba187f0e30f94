"""The bases of everything that travels with a `type`."""

import re

from msgspec import Struct


def snake_case(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()


class Action(Struct, frozen=True, tag_field="type", tag=snake_case):
    """Something a client asks for. Unknown fields are ignored."""


class News(Struct, frozen=True, tag_field="type", tag=snake_case):
    """An event as every viewer is told it: an item of an update's `events`."""
