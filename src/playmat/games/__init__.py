"""The list of games."""

from collections.abc import Mapping
from typing import Any

from playmat.core.editions.loading import Edition
from playmat.core.errors import BadSetup, quoted
from playmat.core.game import Game
from playmat.games.spion.game import SPION
from playmat.games.topdog.game import TOP_DOG

_ALL: tuple[Game[Any, Any], ...] = (SPION, TOP_DOG)
GAMES: dict[str, Game] = {game.name: game for game in _ALL}
# The game that plays teachers' questions.
QUIZ_GAME: Game = next(game for game in _ALL if game.quiz)


def find_game(name: object) -> Game:
    if not isinstance(name, str) or name not in GAMES:
        raise BadSetup(f"There is no game {quoted(name)}. Choose {' or '.join(GAMES)}.")
    return GAMES[name]


def game_of(edition: Edition) -> Game:
    """Find the game that a checked edition belongs to."""
    return next(game for game in _ALL if isinstance(edition, game.editions.edition_type))


def game_for(written: object) -> Game:
    """Guess which game unchecked data is an edition of, by its keys or else its base."""
    if not isinstance(written, Mapping):
        return QUIZ_GAME

    def likeness(game: Game) -> tuple[int, bool, bool]:
        keys = sum(key in written for key in game.workshop.keys) if game.workshop else 0
        return keys, written.get("base") in game.editions.names, game is QUIZ_GAME

    return max(_ALL, key=likeness)
