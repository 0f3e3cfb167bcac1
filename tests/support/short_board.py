"""A Top Dog board on which a game takes few enough taps for a browser test."""

from tests.support.games import edition

SHORT_BOARD = edition(
    "start paw pup-cup park-sign cross paw spa-exit bone doghouse-exit park-exit paw arrow centre",
    goal=1,
    arrow_to=4,
)
