"""What can be played, for the start page."""

from functools import cache

from playmat.api import new_match
from playmat.core.bot import LEVELS
from playmat.core.game import Game
from playmat.core.state import MAX_PLAYERS, MIN_PLAYERS, Json
from playmat.core.wording import languages
from playmat.games import GAMES
from playmat.service.calls.playing import REACTIONS
from playmat.service.service import Caller, Service
from playmat.tables.state.roster import DEFAULT_PACE, MAX_PACE


async def catalogue(_service: Service, caller: Caller) -> Json:
    return {
        "games": [_described(game) for game in GAMES.values()],
        "levels": LEVELS,
        "reactions": REACTIONS,
        "languages": languages(),
        "players": {"min": MIN_PLAYERS, "max": MAX_PLAYERS},
        # The app with no server has its own copy of this answer, in which this is false.
        "server": True,
        "far_away": caller.is_far_away,
        "pace": {"default": DEFAULT_PACE, "max": MAX_PACE},
    }


@cache
def _described(game: Game) -> Json:
    return {
        "name": game.name,
        "title": game.title,
        "pieces": game.pieces.names,
        "phrases": game.phrases,
        "takes_questions": game.quiz is not None,
        "has_tutorial": game.tutorial is not None,
        "packs": game.packs,
        "minutes": {name: game.editions.minutes(name) for name in game.editions.names},
        "help_steps": {
            name: game.help_steps(game.editions.load(name)) for name in game.editions.names
        },
        "editions": [
            {"name": name, "setup": new_match(game.name, 2, edition=name).seat(None).setup()}
            for name in game.editions.names
        ],
    }
