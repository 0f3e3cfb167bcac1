"""How much the reasons count with the expert. See docs/spion-bots.md for how they are fitted."""

from collections.abc import Mapping, Sequence

from playmat.games.spion.bots.fitted import WEIGHTS
from playmat.games.spion.bots.position import Position
from playmat.games.spion.bots.reasons import Reasons

# Each reason's weight with one, two and three capture cards left.
Weights = Mapping[str, Sequence[float]]

# With more capture cards than this, the expert weighs as if it had this many.
FITTED_CARDS = 3


def table_name(is_small: bool, rivals: int) -> str:
    size = "small" if is_small else "large"
    return f"{size} board, {'one rival' if rivals == 1 else 'more rivals'}"


def column(position: Position) -> int:
    return min(position.me.capture_cards, FITTED_CARDS) - 1


def weigh(position: Position, reasons: Reasons, weights: Weights | None = None) -> float:
    """With no weights given, those that were fitted for such a game count."""
    dossier = position.dossier
    weights = weights or WEIGHTS[table_name(dossier.is_small, len(dossier.rivals))]
    index = column(position)
    return sum(weights[name][index] * amount for name, amount in reasons.items())
