"""Top Dog in numbers: its actions, and how long a game can get."""

from playmat.core.encoding import Encoding
from playmat.core.state import MAX_ROUNDS
from playmat.games.topdog.edition.model import Edition
from playmat.games.topdog.reports.observer import Observer
from playmat.games.topdog.rules.effects import scores
from playmat.games.topdog.rules.kinds import OFFERS_PER_TURN
from playmat.games.topdog.rules.lines import DECISIONS, DIE, DOOR, PAW
from playmat.games.topdog.rules.state import TopDogState

# A transaction, two rolls, the arrow at each of six steps, an answer and its reward.
_MOST_OTHER_DECISIONS_IN_A_TURN = 12


def _decisions(_edition: Edition) -> tuple[str, ...]:
    return DECISIONS


def _chances(edition: Edition) -> tuple[str, ...]:
    return (*DIE, *PAW.values(), *DOOR.values(), *edition.question_lines)


def _most_decisions(players: int, edition: Edition) -> int:
    # `offer`, `propose` and the reply, with every token of the game named in between.
    offer = 3 + sum(edition.supply.values())
    return MAX_ROUNDS * players * (OFFERS_PER_TURN * offer + _MOST_OTHER_DECISIONS_IN_A_TURN)


def _score(state: TopDogState, seat: int) -> int:
    return scores(state)[seat]


ENCODING = Encoding(
    decisions=_decisions,
    chances=_chances,
    most_decisions=_most_decisions,
    observer=Observer,
    score=_score,
)
