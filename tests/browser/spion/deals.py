"""Spion games of any edition, dealt so that a test knows where the agents lie."""

from playmat.core.state import CHANCE
from tests.support.games import ScriptedGame


def dealt(players, edition):
    """A game whose deal begins with the agents of the first colours."""
    game = ScriptedGame("spion", players, edition)
    while game.turn == CHANCE:
        game.play(min(game.legal, key=lambda line: line.endswith("trail")))
    return game
