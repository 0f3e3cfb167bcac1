"""Help makes a game easier for one player. This has what the help of all games shares."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Self, TypeVar

import msgspec

from playmat.core.errors import BadSetup, quoted
from playmat.core.state import Json
from playmat.core.wording import listed

E = TypeVar("E")


class BaseHelp(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Each game adds its fields, which are the keys in a record. Their defaults are no help."""

    @classmethod
    def from_json(cls, given: Json | None) -> Self:
        """Read what `help_as_json` wrote. A damaged table's may have other keys or types."""
        return msgspec.convert(given or {}, cls)


def _same_edition(edition: E, _helps: Sequence[Json | None]) -> E:
    return edition


@dataclass(frozen=True, kw_only=True)
class HelpRules(Generic[E]):
    # Checks the help that somebody wrote.
    read: Callable[[object, E], BaseHelp]
    # What the set-up offers a seat, from little help to much.
    steps: Callable[[E], Sequence[BaseHelp]]
    # The packs of questions that a seat may have, whatever its step is.
    packs: tuple[str, ...] = ()
    # The edition with all that the players' checked help needs. If it has that, it is the same one.
    edition_for: Callable[[E, Sequence[Json | None]], E] = _same_edition


def help_as_json(given: BaseHelp) -> Json | None:
    """Write help as records, tables and views have it: only what differs from none."""
    written: Json = msgspec.to_builtins(given)
    return written or None


def pack_of(given: Json | None) -> str | None:
    return given.get("pack") if given else None


def with_pack(given: Json | None, pack: str | None) -> Json | None:
    """Return the same help with another pack, or with none."""
    rest = {key: value for key, value in (given or {}).items() if key != "pack"}
    return (rest or None) if pack is None else {**rest, "pack": pack}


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
