"""The lines of Spion's notation."""

from typing import Final

from playmat.games.spion.rules.board import FACES, GRID

# Each is listed by the space that it names.
LOOK: Final = {space: f"look {space}" for space in GRID}
TAKE: Final = {space: f"take {space}" for space in GRID}
LIFT: Final = {space: f"lift {space}" for space in GRID}
DROP: Final = {space: f"drop {space}" for space in GRID}
DEAL: Final = {
    space: {card: f"deal {space} {card.colour} {card.kind}" for card in FACES} for space in GRID
}


def decisions_on(spaces: tuple[str, ...]) -> tuple[str, ...]:
    """List every line that a player could play on a board with these spaces."""
    with_space = [lines[space] for lines in (LOOK, TAKE, LIFT, DROP) for space in spaces]
    return (*with_space, "capture", "retire", "done")


DECISIONS: Final = decisions_on(GRID)
