"""A simulation's figures, in the shape of its JSON."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

from playmat.core.editions.workshop import SampleGames
from playmat.core.state import Json
from playmat.lab.plan import Plan
from playmat.lab.tally import WHOLE_FIGURE, WHOLE_WIN, Tally

Z_95 = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True, kw_only=True)
class Share:
    """A share of the wins, with its 95% interval."""

    win_share: float
    low: float
    high: float


@dataclass(frozen=True, kw_only=True)
class BotShare(Share):
    level: str
    mean_score: float
    help: Json | None = None


@dataclass(frozen=True, kw_only=True)
class Rounds:
    mean: float
    min: int
    p5: int
    median: int
    p95: int
    max: int
    # This counts the games of each length.
    counts: dict[int, int]


@dataclass(frozen=True, kw_only=True)
class Figure:
    mean: float
    # This is the share of games in which the figure was not zero.
    share_of_games: float


@dataclass(frozen=True, kw_only=True)
class Summary:
    game: str
    edition: str
    seed: int
    games: int
    bots: list[BotShare]
    # The player who begins comes first.
    order: list[Share]
    shared_wins: int
    rounds: Rounds
    mean_decisions: float
    endings: dict[str, int]
    figures: dict[str, Figure]


def summarise(plan: Plan, tally: Tally) -> Summary:
    games, sums = tally.games, tally.sums
    endings = sorted(tally.named("ending").items(), key=lambda ending: (-ending[1], ending[0]))
    return Summary(
        game=plan.game_name,
        edition=plan.edition.name,
        seed=plan.seed,
        games=games,
        bots=[
            BotShare(
                level=entrant.name,
                mean_score=sums["score", index] / games,
                help=plan.helps[index],
                **vars(share_of(sums["win", index] / WHOLE_WIN, games)),
            )
            for index, entrant in enumerate(plan.entrants)
        ],
        order=[
            share_of(sums["order", place] / WHOLE_WIN, games) for place in range(len(plan.entrants))
        ],
        shared_wins=tally.shared_wins,
        rounds=spread_of(tally.rounds),
        mean_decisions=sums["length", "decisions"] / games,
        endings=dict(endings),
        figures={
            name: Figure(
                mean=total / (WHOLE_FIGURE * games),
                share_of_games=tally.figure_games[name] / games,
            )
            for name, total in tally.named("figure").items()
        },
    )


def as_sample(summary: Summary) -> SampleGames:
    """Put a summary in the shape that a game judges its editions by."""
    rounds = summary.rounds
    return SampleGames(
        players=len(summary.bots),
        mean_rounds=rounds.mean,
        median_rounds=rounds.median,
        p95_rounds=rounds.p95,
        ending_shares={name: count / summary.games for name, count in summary.endings.items()},
        first_player_share=summary.order[0].win_share,
        first_player_low=summary.order[0].low,
        means={name: figure.mean for name, figure in summary.figures.items()},
        shares={name: figure.share_of_games for name, figure in summary.figures.items()},
    )


def share_of(wins: float, games: int) -> Share:
    """Give a share Wilson's interval. It errs wide with shared wins, which vary less."""
    share = wins / games
    correction = Z_95 * Z_95 / games
    centre = (share + correction / 2) / (1 + correction)
    margin = Z_95 * sqrt((share * (1 - share) + correction / 4) / games) / (1 + correction)
    return Share(
        win_share=share,
        low=centre - margin if wins > 0 else 0.0,
        high=centre + margin if wins < games else 1.0,
    )


def spread_of(counts: Mapping[int, int]) -> Rounds:
    ordered = dict(sorted(counts.items()))
    return Rounds(
        mean=sum(rounds * count for rounds, count in ordered.items()) / sum(ordered.values()),
        min=min(ordered),
        p5=_percentile(ordered, 5),
        median=_percentile(ordered, 50),
        p95=_percentile(ordered, 95),
        max=max(ordered),
        counts=ordered,
    )


def _percentile(ordered: Mapping[int, int], percent: int) -> int:
    """Find the smallest length that this many of the games don't exceed."""
    games = sum(ordered.values())
    seen = 0
    for rounds, count in ordered.items():
        seen += count
        if seen * 100 >= games * percent:
            return rounds
    raise ValueError(f"{percent} is more than 100 per cent.")
