"""A small prepared game, by which a first-time player learns to play."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from playmat.core.state import Json

# The first-time player sits first. The other seats' moves are played for them.
LEARNER = 0


class Step(NamedTuple):
    """A decision or an outcome of chance."""

    line: str
    # Names what is said before a decision: the text `GAME.tutorial.TOPIC`.
    topic: str | None = None


@dataclass(frozen=True, kw_only=True)
class Tutorial:
    edition: Json
    pieces: Sequence[str]
    # Every line of the game, up to the learner's win.
    steps: Sequence[Step]
