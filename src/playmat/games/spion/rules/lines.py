"""Every line of the notation, written once so that play builds no strings."""

from playmat.games.spion.rules.board import FACES, GRID

# Each by the index of its space.
LOOKS = tuple(f"look {space}" for space in GRID)
TAKES = tuple(f"take {space}" for space in GRID)
LIFTS = tuple(f"lift {space}" for space in GRID)
DROPS = tuple(f"drop {space}" for space in GRID)
# By the index of the space, then of the face.
DEALS = tuple(tuple(f"deal {space} {card.colour} {card.kind}" for card in FACES) for space in GRID)

LOOKED_AT = {line: space for space, line in enumerate(LOOKS)}

DECISIONS = (*LOOKS, *TAKES, *LIFTS, *DROPS, "capture", "retire", "done")
