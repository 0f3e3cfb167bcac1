"""Checks that every game's help needs. Help is what makes the game easier for one player."""

from collections.abc import Mapping
from typing import Any

from playmat.core.errors import BadSetup, quoted
from playmat.core.wording import listed


def read_table(written: object, what: str, keys: tuple[str, ...]) -> Mapping[str, Any]:
    if not isinstance(written, Mapping):
        raise BadSetup(f"The {what} is an object with {listed(keys, 'or')}, not {quoted(written)}.")
    for key in written:
        if key not in keys:
            raise BadSetup(f"There is no {what} {quoted(key)}. Choose {listed(keys, 'or')}.")
    return written


def read_count(value: object, name: str, low: int, high: int) -> int:
    if type(value) is not int or not low <= value <= high:
        message = f"The help '{name}' is a whole number from {low} to {high}, not {quoted(value)}."
        raise BadSetup(message)
    return value


def read_flag(value: object, name: str) -> bool:
    if not isinstance(value, bool):
        raise BadSetup(f"The help '{name}' is true or false, not {quoted(value)}.")
    return value
