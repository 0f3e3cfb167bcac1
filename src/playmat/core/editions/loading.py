"""What an edition is, and the ways in which a caller may name or pass one."""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

import msgspec

from playmat.core.editions.mistakes import EditionMistakes, mistake
from playmat.core.editions.toml import parse_edition_text
from playmat.core.errors import BadEdition, quoted
from playmat.core.files import read_text
from playmat.core.questions import MAX_JSON_BYTES
from playmat.core.state import Json
from playmat.core.wording import listed

# Comments, or UTF-16, make a file much larger than the edition in it.
MAX_FILE_BYTES = 8 * 2**20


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

    def in_format_1(self) -> Json | None:
        """The keys that this edition adds to a record of format 1. None if it needs format 2."""


EditionSource = Edition | Mapping[str, Any] | str | os.PathLike[str] | None
E = TypeVar("E", bound=Edition)


@dataclass(frozen=True, kw_only=True)
class Loader(Generic[E]):
    """Turns whatever names an edition of one game into the checked edition."""

    edition_type: type[E]
    # The built-in editions, the default first.
    names: tuple[str, ...]
    built_in: Callable[[str], E]
    # Checks the data of a whole edition.
    check: Callable[[Any], E]

    def load(self, source: EditionSource) -> E:
        """An edition from a built-in name, a path or a dict. None is the default one."""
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
        """An edition from the text of a file, which is TOML or JSON."""
        return self.from_data(parse_edition_text(text))

    def from_data(self, data: Any) -> E:
        """With `base`, the other keys replace those of that built-in edition."""
        if not isinstance(data, Mapping) or "base" not in data:
            return self.check(data)
        changes = dict(data)
        base = changes.pop("base")
        if not isinstance(base, str) or base not in self.names:
            known = ", ".join(self.names)
            raise EditionMistakes(mistake("base", "unknown-base", value=quoted(base), known=known))
        return self.check({**msgspec.json.decode(self.built_in(base).json), **changes})


def read_edition_file(path: str | os.PathLike[str], built_in: tuple[str, ...]) -> Any:
    """The unchecked data in a file. A missing one with no suffix is taken for a misspelt name."""
    if not os.path.lexists(path) and not Path(path).suffix:
        raise BadEdition(
            f"There is no edition or file {quoted(os.fspath(path))}. "
            f"The built-in editions are {listed(built_in)}."
        )
    return parse_edition_text(read_text(path, MAX_FILE_BYTES, BadEdition))


def as_json(checked: Mapping[str, Any]) -> bytes:
    json = msgspec.json.encode(checked, enc_hook=_as_built_in_type)
    if len(json) > MAX_JSON_BYTES:
        sizes = {"size": ceil(len(json) / 1024), "limit": MAX_JSON_BYTES // 1024}
        raise EditionMistakes(mistake("", "too-large", **sizes))
    return json


def _as_built_in_type(value: Any) -> Any:
    """A board that a program made may hold NumPy's strings, or mappings that are no dict."""
    if isinstance(value, str):
        return str.__str__(value)
    return dict(value)
