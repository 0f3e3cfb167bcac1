"""The shapes of requests. Keys that they don't name are ignored."""

from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta, Struct

from playmat.core.game import Game
from playmat.server.messages import convert
from playmat.tables.roster import DEFAULT_PACE, MAX_PACE
from playmat.tables.seating import Wish

Pace = Annotated[float, Meta(ge=0, le=MAX_PACE)]


class NewTable(Struct):
    game: str
    # The game says how many may play. This only keeps an absurd list from being looked through.
    seats: Annotated[list[dict[str, Any]], Meta(max_length=100)]
    edition: str | dict[str, Any] | None = None
    pace: Pace | None = None

    @property
    def pace_or_default(self) -> float:
        return DEFAULT_PACE if self.pace is None else self.pace


class Moves(Struct):
    version: int
    moves: list[str]


def read_wish(game: Game, written: Mapping[str, Any]) -> Wish:
    """A piece may be named by the game's own word, such as "colour"."""
    return convert({"piece": written.get(game.pieces.key), **written}, Wish)
