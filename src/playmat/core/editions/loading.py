"""What an edition is, and what a game offers about its editions."""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

import msgspec

from playmat.core.editions.checks import mistake
from playmat.core.editions.toml import parse_edition_text
from playmat.core.errors import BadEdition, quoted
from playmat.core.files import read_text
from playmat.core.wording import listed

# This limits an edition as JSON. Questions take nearly all of it.
MAX_JSON_BYTES = 900 * 1024
# Comments, or UTF-16, make a file much larger than the edition in it.
MAX_EDITION_BYTES = 8 * 2**20
# A guess at a family's pace, with the time that dice, walks and cards take on screen.
SECONDS_A_TURN = 15


class Edition(Protocol):
    """A game's checked board and cards. It never changes, so matches share it."""

    @property
    def name(self) -> str: ...

    @property
    def json(self) -> bytes:
        """The whole edition as it is stored, answers included."""

    @property
    def most_players(self) -> int: ...

    @property
    def needs_people(self) -> bool:
        """Whether players must speak and listen, which bots can't."""

    @property
    def needs_format_2(self) -> bool:
        """Whether it has rules that a record of format 1 can't hold."""


EditionSource = Edition | Mapping[str, Any] | str | os.PathLike[str] | None
E = TypeVar("E", bound=Edition)


def _unchanged(edition: E) -> E:
    return edition


@dataclass(frozen=True, kw_only=True)
class Editions(Generic[E]):
    """One game's editions: the built-in ones, and the ways to read any other."""

    edition_type: type[E]
    # The built-in editions, the default first.
    names: tuple[str, ...]
    built_in: Callable[[str], E]
    # Checks the data of a whole edition, as a record or the store has it.
    check: Callable[[Any], E]
    # Checks an edition that is passed in, which may have tighter limits than a stored one.
    check_new: Callable[[Any], E]
    # The median turns among casual bots, by a built-in edition's name and the number of players.
    typical_turns: Mapping[str, Mapping[int, int]]
    # The built-in edition of records and tables that were stored before the game had editions.
    # It must never change.
    implied: str | None = None
    # The nearest edition that bots can play.
    for_bots: Callable[[E], E] = _unchanged

    def load(self, source: EditionSource) -> E:
        """Load an edition by a built-in name, a path or a dict. None is the default one."""
        if source is None:
            return self.built_in(self.names[0])
        if isinstance(source, self.edition_type):
            return source
        if isinstance(source, str) and source in self.names:
            return self.built_in(source)
        if isinstance(source, str | os.PathLike):
            return self.from_data(read_edition_file(source, self.names))
        return self.from_data(source)

    def parse(self, text: str) -> E:
        """Read the text of an edition's file, which is TOML or JSON."""
        return self.from_data(parse_edition_text(text))

    def from_data(self, data: Any) -> E:
        """Check an edition's data. With `base`, its other keys replace that built-in one's."""
        if not isinstance(data, Mapping) or "base" not in data:
            return self.check_new(data)
        changes = dict(data)
        base = changes.pop("base")
        if not isinstance(base, str) or base not in self.names:
            known = ", ".join(self.names)
            raise BadEdition(mistake("base", "unknown-base", value=quoted(base), known=known))
        return self.check_new({**msgspec.json.decode(self.built_in(base).json), **changes})

    def minutes(self, name: str) -> dict[int, int]:
        """Say how long a family usually takes for a built-in edition, by the number of players."""
        return {players: minutes_for(turns) for players, turns in self.typical_turns[name].items()}


def minutes_for(turns: int) -> int:
    """Estimate the time that so many turns take. From ten minutes on it goes in fives."""
    minutes = turns * SECONDS_A_TURN / 60
    return ceil(minutes) if minutes < 10 else 5 * ceil(minutes / 5)


def read_edition_file(path: str | os.PathLike[str], built_in: tuple[str, ...]) -> Any:
    """Read a file's unchecked data. A missing one with no suffix is taken for a misspelt name."""
    if not os.path.lexists(path) and not Path(path).suffix:
        raise BadEdition(
            f"There is no edition or file {quoted(os.fspath(path))}. "
            f"The built-in editions are {listed(built_in)}."
        )
    return parse_edition_text(read_text(path, MAX_EDITION_BYTES, BadEdition))


def as_json(checked: Mapping[str, Any], spare_bytes: int = 0) -> bytes:
    json = msgspec.json.encode(checked, enc_hook=_as_built_in_type)
    if len(json) > MAX_JSON_BYTES + spare_bytes:
        sizes = {"size": ceil(len(json) / 1024), "limit": MAX_JSON_BYTES // 1024}
        raise BadEdition(mistake("", "too-large", **sizes))
    return json


def _as_built_in_type(value: Any) -> Any:
    """Convert NumPy's strings, and mappings that are no dict, which a program's board may hold."""
    if isinstance(value, str):
        return str.__str__(value)
    return dict(value)
