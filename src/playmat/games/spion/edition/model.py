"""A checked edition, and the built-in ones."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Self

import msgspec

from playmat.core.editions.checks import refuse_mistakes
from playmat.core.editions.loading import Editions, as_json
from playmat.games.spion.edition.checks import RANGES, REQUIRED, find_mistakes, spaces_of
from playmat.games.spion.rules.board import COLOURS, GRID, MIDDLE

_BUILT_IN = {
    "standard": {
        "name": "Standard",
        "columns": 8,
        "rows": 8,
        "gaps": MIDDLE,
        "colours": 6,
        "agents": 3,
        "trails": 7,
        "capture_cards": 3,
    },
    "junior": {
        "name": "Junior",
        "columns": 5,
        "rows": 5,
        "gaps": ["c3"],
        "colours": 4,
        "agents": 2,
        "trails": 4,
        "capture_cards": 2,
    },
}
BUILT_IN = tuple(_BUILT_IN)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False, slots=True, weakref_slot=True)
class Edition:
    name: str
    columns: int
    rows: int
    # The spaces that hold a card at first, in dealing order.
    spaces: tuple[str, ...]
    gaps: tuple[str, ...]
    colours: int
    # Of each colour.
    agents: int
    trails: int
    capture_cards: int
    json: bytes

    needs_people = False
    # A record of format 1 never has its own edition.
    needs_format_2 = False

    @property
    def most_players(self) -> int:
        return self.colours

    def colours_in_play(self, players: Sequence[str]) -> list[str]:
        """List the players' colours, and then the first unused ones."""
        unused = [colour for colour in COLOURS if colour not in players]
        return [*players, *unused][: self.colours]

    def __deepcopy__(self, _memo: object) -> Self:
        return self


def check_edition(data: Any) -> Edition:
    refuse_mistakes(data, REQUIRED, find_mistakes)
    json = as_json(data)
    data = msgspec.json.decode(json)  # Now it holds none of the caller's own types.
    gaps = tuple(data.get("gaps", ()))
    board = spaces_of(data["columns"], data["rows"])
    return Edition(
        name=data["name"],
        spaces=tuple(space for space in GRID if space in board and space not in gaps),
        gaps=gaps,
        json=json,
        **{key: data[key] for key in RANGES},
    )


@cache
def _built_in(name: str) -> Edition:
    return check_edition(_BUILT_IN[name])


EDITIONS = Editions(
    edition_type=Edition,
    names=BUILT_IN,
    built_in=_built_in,
    check=check_edition,
    check_new=check_edition,
    typical_turns={
        "standard": {2: 48, 3: 61, 4: 72, 5: 83, 6: 88},
        "junior": {2: 21, 3: 30, 4: 39},
    },
    implied="standard",
)
