"""How two editions differ on the same seeds, in the shape of the JSON."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from math import sqrt

from playmat.core.state import Json
from playmat.lab.plan import Plan
from playmat.lab.summary import Z_95, Summary, summarise
from playmat.lab.tally import WHOLE_FIGURE, WHOLE_WIN, Measure, Tally

# With fewer games, the normal approximation would claim more than is known.
MIN_GAMES_FOR_INTERVAL = 30


@dataclass(frozen=True, kw_only=True)
class Difference:
    """The second edition's mean minus the first's, with its 95% interval."""

    difference: float
    low: float | None
    high: float | None

    @property
    def is_clear(self) -> bool:
        return self.low is not None and self.high is not None and not self.low <= 0 <= self.high


@dataclass(frozen=True, kw_only=True)
class BotDifference:
    win_share: Difference
    mean_score: Difference


@dataclass(frozen=True, kw_only=True)
class Differences:
    bots: list[BotDifference]
    order: list[Difference]
    rounds: Difference
    mean_decisions: Difference
    # These are differences in the share of games with each ending.
    endings: dict[str, Difference]
    figures: dict[str, Difference]


@dataclass(frozen=True, kw_only=True)
class Comparison:
    against: Summary
    differences: Differences
    # The keys, other than the name, in which the two editions differ.
    changed_keys: list[str]
    # Each change in words, as in "paw.park: 8 → 14".
    changes: list[str]


def compare(plan: Plan, tally: Tally) -> Comparison | None:
    """Return None unless the plan has a second edition."""
    against = tally.against
    if plan.against is None or against is None:
        return None

    def difference(measure: Measure, unit: int = 1) -> Difference:
        total = against.sums[measure] - tally.sums[measure]
        return paired_difference(total, tally.difference_squares[measure], tally.games, unit)

    players = range(len(plan.entrants))
    endings = sorted(tally.named("ending") | against.named("ending"))
    figures = tally.named("figure") | against.named("figure")
    differences = Differences(
        bots=[
            BotDifference(
                win_share=difference(("win", entrant), WHOLE_WIN),
                mean_score=difference(("score", entrant)),
            )
            for entrant in players
        ],
        order=[difference(("order", place), WHOLE_WIN) for place in players],
        rounds=difference(("length", "rounds")),
        mean_decisions=difference(("length", "decisions")),
        endings={name: difference(("ending", name)) for name in endings},
        figures={name: difference(("figure", name), WHOLE_FIGURE) for name in figures},
    )
    first, second = (json.loads(each or "{}") for each in (plan.edition_json, plan.against_json))
    keys = [key for key in _changed_keys(first, second) if key != "name"]
    return Comparison(
        against=summarise(plan.against, against),
        differences=differences,
        changed_keys=keys,
        changes=[told for key in keys for told in _changes(key, first.get(key), second.get(key))],
    )


def _changed_keys(first: Json, second: Json) -> list[str]:
    # A key that is left out means the same as one that is 0, false or empty.
    return [key for key in first | second if (first.get(key) or None) != (second.get(key) or None)]


def _changes(key: str, old: object, new: object) -> Iterator[str]:
    """Tell how a key's value changes: a table by its own keys, and a list in short."""
    # Whichever is left out is the empty value of the other's type.
    old, new = (type(new)() if old is None else old), (type(old)() if new is None else new)
    if isinstance(old, dict) and isinstance(new, dict):
        for inner in _changed_keys(old, new):
            yield from _changes(f"{key}.{inner}", old.get(inner), new.get(inner))
    elif not (isinstance(old, list) and isinstance(new, list)):
        yield f"{key}: {json.dumps(old)} → {json.dumps(new)}"
    elif len(old) != len(new):
        yield f"{key}: {len(old)} → {len(new)} entries"
    else:
        changed = sum(one != other for one, other in zip(old, new, strict=True))
        yield f"{key}: {changed} of {len(old)} entries changed"


def paired_difference(total: int, squares: int, games: int, unit: int = 1) -> Difference:
    """Estimate from the sum of each seed's difference, and the sum of their squares.

    The two games of a seed share their luck, so they are no independent samples.
    """
    mean = total / (games * unit)
    if games < MIN_GAMES_FOR_INTERVAL:
        return Difference(difference=mean, low=None, high=None)
    variance = (games * squares - total**2) / (games * (games - 1) * unit**2)
    margin = Z_95 * sqrt(variance / games)
    return Difference(difference=mean, low=mean - margin, high=mean + margin)
