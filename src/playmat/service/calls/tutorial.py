"""A game's tutorial. It is the same for everybody, so it needs no table and nothing is stored."""

from functools import cache

from msgspec import Raw
from msgspec.json import encode

from playmat.core.game import Game
from playmat.core.playthrough import Playthrough
from playmat.core.record import new_record
from playmat.core.state import CHANCE, Json
from playmat.core.tutorial import LEARNER
from playmat.games import find_game
from playmat.service.service import Caller, Service


async def tutorial(_service: Service, _caller: Caller, game: str) -> Raw:
    return _played(find_game(game))


@cache
def _played(game: Game) -> Raw:
    """Play the prepared game, with a frame before each decision and one at the end."""
    prepared = game.require(game.tutorial, "tutorial")()
    players = [{"name": piece, game.pieces.key: piece} for piece in prepared.pieces]
    match = new_record(game, players, game.editions.load(prepared.edition)).replay()
    frames = []
    told = 0
    for step in prepared.steps:
        if match.turn != CHANCE:
            frames.append({**_frame(match, told), "line": step.line, "topic": step.topic})
            told = len(match.state.events)
        match.play(step.line)
    frames.append(_frame(match, told))
    setup = game.setup(match.state)
    return Raw(encode({"setup": setup, "pieces": prepared.pieces, "frames": frames}))


def _frame(match: Playthrough, told: int) -> Json:
    """Show what a table would show the learner, with the events since the first `told`."""
    game, state = match.game, match.state
    decides = state.turn == LEARNER
    return {
        "turn": state.turn,
        # The view is encoded at once, since it may share parts with the state that plays on.
        "view": Raw(encode(game.view(state, LEARNER if decides else None))),
        "legal": list(state.options) if decides else [],
        "guidance": game.guidance(state) if decides else {"blocked": {}, "risky": {}},
        "events": match.seat(None).history(told),
        "result": state.result.as_json() if state.result else None,
    }
