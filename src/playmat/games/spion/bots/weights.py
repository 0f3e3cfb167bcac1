"""How much each reason counts with the expert. See docs/spion-bots.md for how they were fitted."""

from collections.abc import Mapping, Sequence

from playmat.games.spion.bots.position import Position
from playmat.games.spion.bots.reasons import Reasons

Weights = Mapping[str, Sequence[float]]

# With more capture cards than this, the expert weighs as if it had this many.
FITTED_CARDS = 3

# fmt: off
#                                   two players             three or more
# Capture cards left:                  1       2       3       1       2       3
CAPTURE: Weights = {
    "always":                     ( -9.29,  -6.17,  -6.74,  -4.85,  -3.88,  -7.07),
    "agents found":               ( -0.03,   1.38,   1.56,   0.35,   0.08,   2.05),
    "of them lost next turn":     (  1.94,  13.61,  13.08,   3.22,  15.54,  15.21),
    "of them lost in two turns":  (  0.01,   2.62,   3.53,   0.13,   3.91,   5.16),
    "of them known to rivals":    (  1.67,   3.70,   2.98,   1.82,   3.25,   3.19),
    "points from gambles":        (  1.75,  -0.73,  -1.55,   2.02,  -0.70,  -1.38),
    "agents hidden":              ( -1.63,  -1.32,  -0.60,  -3.68,  -1.94,  -0.44),
    "chance to win with no more": ( 18.93,   5.26,  -7.60,   9.95,   6.85,   1.04),
    "lead":                       (  0.00,   0.17,   0.65,   0.06,  -0.09,   0.41),
    "alarm":                      (  3.93,   3.94,   6.42,   9.06,   5.21,   4.95),
    "most agents a rival knows":  (  0.81,   0.67,   3.72,  -0.63,   0.19,   0.74),
    "rivals' capture cards":      ( -2.36,  -0.46,  -0.53,  -0.73,  -0.56,  -0.93),
    "one in so many rivals":      ( -5.79,  -2.67,  -3.24,  -3.23,  -0.13,  -2.35),
}
LOOK: Weights = {
    "agent":                      ( 15.59,  13.84,  21.40,   8.97,  20.17,  17.96),
    "agent lost next turn":       (-15.35, -25.42, -26.25,  -6.07, -29.68, -44.18),
    "agent lost in two turns":    (-13.00, -11.82, -16.63,  -3.68, -16.45, -26.34),
    "agent known to rivals":      (  5.45,   6.41,  13.44,  -0.23,   3.01,  -1.77),
    "the same, times lead":       ( -0.30,  -1.22,  -0.51,   0.02,  -0.10,  -0.86),
    "the same, times alarm":      ( -6.91, -10.50, -14.63,  -0.98,  -7.88,  -1.75),
}
# fmt: on


def column(position: Position) -> int:
    is_duel = len(position.dossier.rivals) == 1
    return (0 if is_duel else FITTED_CARDS) + min(position.me.capture_cards, FITTED_CARDS) - 1


def weigh(weights: Weights, position: Position, reasons: Reasons) -> float:
    index = column(position)
    return sum(weights[name][index] * amount for name, amount in reasons.items())
