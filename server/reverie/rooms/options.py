"""Reads a game's options, and says which one is wrong and what it could be."""

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, get_args, get_origin

import msgspec

from reverie.refusal import Refusal, bad_option, quoted
from reverie_protocol.room import RoomOptions

OptionsT = TypeVar("OptionsT", bound=RoomOptions)


def read_options(options_type: type[OptionsT], sent: Mapping[str, Any]) -> OptionsT:
    """An option that is left out, or null, has its default."""
    types = {field.name: field.type for field in msgspec.structs.fields(options_type)}
    values = {}
    for name, value in sent.items():
        if name not in types:
            raise Refusal(
                "bad_option", f"There is no option {quoted(name)}. The options are: {', '.join(types)}."
            )
        if value is not None:
            values[name] = _read(name, value, types[name])
    return options_type(**values)


def _read(name: str, value: Any, option_type: Any) -> Any:
    try:
        return msgspec.convert(value, option_type)
    except msgspec.ValidationError as error:
        cause = str(error)
        if get_origin(option_type) is Literal:
            cause = f"It is one of: {', '.join(get_args(option_type))}"
        raise bad_option(name, value, cause) from None
