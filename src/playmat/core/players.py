"""Who plays: names, and the colour or dog that stands for each."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from numbers import Integral
from typing import Any

from playmat.core.appearance import appearance, visible_length
from playmat.core.errors import BadSetup, quoted
from playmat.core.state import MAX_PLAYERS, MIN_PLAYERS, Json

MAX_NAME = 24
# The longest emoji are ten code points. More than that on average is a pile of accents.
MAX_NAME_CODE_POINTS = MAX_NAME * 10

# Unicode calls these letters or symbols, but they show nothing.
_BLANKS = frozenset("\u115f\u1160\u2800\u3164\uffa0")
# These would reverse the text around a name.
_DIRECTION_CONTROLS = frozenset(map(chr, [*range(0x202A, 0x202F), *range(0x2066, 0x206A)]))


@dataclass(frozen=True)
class Pieces:
    """What players choose among, and the key that holds the choice in a record."""

    key: str
    names: tuple[str, ...]
    # Whether the rules need one. If so, a player without one gets the first that is free.
    required: bool

    def check(self, piece: object) -> None:
        """Refuse an unknown piece. None is no choice."""
        if piece is not None and piece not in self.names:
            choices = ", ".join(self.names)
            raise BadSetup(f"There is no {self.key} {quoted(piece)}. Choose {choices}.")


@dataclass(frozen=True)
class Player:
    name: str
    piece: str | None = None
    # As a record has it. `new_record` has the game check it, and the rules make a `Help` of it.
    help: Json | None = field(default=None, hash=False)


def check_name(name: object) -> str:
    """Return the name without the space around it, or raise BadSetup."""
    if not isinstance(name, str):
        raise BadSetup(f"A name is text, not {quoted(name)}.")
    name = name.strip()
    if len(name) > MAX_NAME_CODE_POINTS or visible_length(name) > MAX_NAME or _is_blank(name):
        raise BadSetup(f"A name has 1 to {MAX_NAME} characters, and {quoted(name)} does not.")
    for char in name:
        if unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") or char in _DIRECTION_CONTROLS:
            raise BadSetup(f"The name {quoted(name)} holds the control character {char!r}.")
    return name


def _is_blank(name: str) -> bool:
    ink = (char for char in name if not (char.isspace() or char in _BLANKS))
    return visible_length("".join(ink)) == 0


def seat_players(players: object, pieces: Pieces) -> tuple[Player, ...]:
    """Make players from a count, a list of names, or a list as in a record."""
    if isinstance(players, Integral) and not isinstance(players, bool):
        _check_count(int(players))
        return _numbered_players(int(players), pieces)
    if not isinstance(players, list | tuple):
        raise BadSetup(f"The players are a count or a list, not {quoted(players)}.")
    _check_count(len(players))
    seated = [_read_player(entry, pieces) for entry in players]

    chosen = [player.piece for player in seated if player.piece]
    for piece in chosen:
        if chosen.count(piece) > 1:
            raise BadSetup(f"Two players have the {pieces.key} {piece}. Each needs their own.")
    if not pieces.required:
        return tuple(seated)
    free = (piece for piece in pieces.names if piece not in chosen)
    return tuple(replace(player, piece=player.piece or next(free)) for player in seated)


@cache
def _numbered_players(count: int, pieces: Pieces) -> tuple[Player, ...]:
    return seat_players([f"Player {seat + 1}" for seat in range(count)], pieces)


def _check_count(count: int) -> None:
    if not MIN_PLAYERS <= count <= MAX_PLAYERS:
        raise BadSetup(f"A game has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {quoted(count)}.")


def _read_player(entry: Any, pieces: Pieces) -> Player:
    if not isinstance(entry, Mapping):
        return Player(check_name(entry))
    if "name" not in entry:
        raise BadSetup("A player has no name.")
    piece = entry.get(pieces.key)
    pieces.check(piece)
    return Player(check_name(entry["name"]), piece, entry.get("help"))


def distinct_names(names: Sequence[str]) -> list[str]:
    """Return the names to show. If two are alike, their seat numbers tell them apart."""
    alike = [appearance(name) for name in names]
    shown = [
        f"{name} ({seat + 1})" if alike.count(alike[seat]) > 1 else name
        for seat, name in enumerate(names)
    ]
    if len(set(map(appearance, shown))) < len(shown):  # Somebody is really called "Ada (1)".
        return [f"{name} ({seat + 1})" for seat, name in enumerate(names)]
    return shown
