"""The list of games."""

from typing import Any

from playmat.core.errors import BadSetup, quoted
from playmat.core.game import Edition, Game
from playmat.games.spion.game import SPION
from playmat.games.topdog.game import TOP_DOG

_ALL: tuple[Game[Any, Any], ...] = (SPION, TOP_DOG)
GAMES: dict[str, Game] = {game.name: game for game in _ALL}
# The game that plays teachers' questions.
QUIZ_GAME: Game[Any, Edition] = next(game for game in _ALL if game.takes_questions)


def find_game(name: object) -> Game:
    if not isinstance(name, str) or name not in GAMES:
        raise BadSetup(f"There is no game {quoted(name)}. Choose {' or '.join(GAMES)}.")
    return GAMES[name]


def game_of(edition: Edition) -> Game:
    """The game that a checked edition belongs to."""
    return next(
        game
        for game in GAMES.values()
        if game.workshop and isinstance(edition, game.workshop.edition_type)
    )
