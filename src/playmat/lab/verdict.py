"""Tries out an edition: how long a game takes, how it ends, and what is poor about it."""

from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic

from playmat.core.editions.loading import Edition, minutes_for
from playmat.core.wording import Message
from playmat.games import game_of
from playmat.lab.plan import Plan, make_plan
from playmat.lab.play import play_game
from playmat.lab.summary import Summary, as_sample, summarise
from playmat.lab.tally import Tally

PLAYERS = 4
LEVEL = "casual"
GAMES = 300
# An edition with very long games gets fewer of them. Decisions are counted so that the verdict
# is the same on every machine; the clock only steps in on a very slow one.
_MOST_DECISIONS = 120_000
_MOST_SECONDS = 30


@dataclass(frozen=True, kw_only=True)
class Verdict:
    games: int
    players: int
    median_rounds: int
    # Nine games in ten lie between these.
    p5_rounds: int
    p95_rounds: int
    minutes: int
    questions_each: float
    endings: dict[str, int]
    findings: list[Message]


def verdict(
    edition: Edition,
    games: int = GAMES,
    stop: Callable[[], bool] = lambda: False,
    players: int | None = None,
) -> Verdict:
    """Let bots play the edition. `stop` is asked after each game, and can end the run early."""
    game = game_of(edition)
    if players is None:
        players = min(PLAYERS, edition.most_players)
    plan = make_plan(game.name, [LEVEL] * players, games, 0, game.editions.for_bots(edition))
    summary = _play_within_budget(plan, stop)
    rounds = summary.rounds
    sample = as_sample(summary)
    return Verdict(
        games=summary.games,
        players=players,
        median_rounds=rounds.median,
        p5_rounds=rounds.p5,
        p95_rounds=rounds.p95,
        minutes=minutes_for(rounds.median * players),
        questions_each=round(sample.means.get("questions", 0) / players, 1),
        endings=summary.endings,
        findings=game.workshop.findings(edition, sample) if game.workshop else [],
    )


def _play_within_budget(plan: Plan, stop: Callable[[], bool]) -> Summary:
    deadline = monotonic() + _MOST_SECONDS
    tally = Tally()
    for number in range(plan.games):
        tally.count(play_game(plan, number))
        if tally.sums["length", "decisions"] > _MOST_DECISIONS or monotonic() > deadline or stop():
            break
    return summarise(plan, tally)
