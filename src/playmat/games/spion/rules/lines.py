"""Every line of the notation, written once so that play builds no strings."""

from playmat.games.spion.rules.board import FACES, SPACES

# Each by the index of its space.
LOOKS = tuple(f"look {space}" for space in SPACES)
TAKES = tuple(f"take {space}" for space in SPACES)
LIFTS = tuple(f"lift {space}" for space in SPACES)
DROPS = tuple(f"drop {space}" for space in SPACES)
# By the index of the space, then of the face.
DEALS = tuple(
    tuple(f"deal {space} {card.colour} {card.kind}" for card in FACES) for space in SPACES
)

DECISIONS = (*LOOKS, *TAKES, *LIFTS, *DROPS, "capture", "retire", "done")
