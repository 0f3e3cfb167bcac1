"""Tries out a Top Dog edition: how long a game takes, how it ends, and what is poor about it."""

from dataclasses import dataclass
from math import ceil
from time import thread_time

from playmat.games.topdog.edition.design import Finding, Trial, findings
from playmat.games.topdog.edition.model import Edition
from playmat.lab.plan import Plan, make_plan
from playmat.lab.play import play_game
from playmat.lab.summary import Summary, summarise
from playmat.lab.tally import Tally

PLAYERS = 4
LEVEL = "casual"
GAMES = 300
# A guess at a family's pace, with the time that the die, the walk and the card take on screen.
SECONDS_A_TURN = 15
# An edition with very long games gets fewer of them. Decisions are counted so that the verdict
# is the same on every machine; the clock only steps in on a very slow one.
_MOST_DECISIONS = 120_000
_MOST_CPU_SECONDS = 8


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
    findings: list[Finding]


def verdict(edition: Edition, games: int = GAMES) -> Verdict:
    summary = _play_within_budget(make_plan("topdog", [LEVEL] * PLAYERS, games, 0, edition))
    rounds = summary.rounds
    trial = Trial(
        players=PLAYERS,
        mean_rounds=rounds.mean,
        median_rounds=rounds.median,
        p95_rounds=rounds.p95,
        ending_shares={name: count / summary.games for name, count in summary.endings.items()},
        first_player_share=summary.order[0].win_share,
        first_player_low=summary.order[0].low,
        means={name: figure.mean for name, figure in summary.figures.items()},
        shares={name: figure.share_of_games for name, figure in summary.figures.items()},
    )
    return Verdict(
        games=summary.games,
        players=PLAYERS,
        median_rounds=rounds.median,
        p5_rounds=rounds.p5,
        p95_rounds=rounds.p95,
        minutes=_roughly(rounds.median * PLAYERS * SECONDS_A_TURN / 60),
        questions_each=round(trial.means["questions"] / PLAYERS, 1),
        endings=summary.endings,
        findings=findings(edition, trial),
    )


def _play_within_budget(plan: Plan) -> Summary:
    deadline = thread_time() + _MOST_CPU_SECONDS
    tally = Tally()
    for number in range(plan.games):
        tally.count(play_game(plan, number))
        if tally.decisions > _MOST_DECISIONS or thread_time() > deadline:
            break
    return summarise(plan, tally)


def _roughly(minutes: float) -> int:
    return ceil(minutes) if minutes < 10 else 5 * ceil(minutes / 5)
