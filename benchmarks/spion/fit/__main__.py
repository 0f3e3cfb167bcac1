"""Fits the Spion expert's weights for one size of board from scratch, and writes fitted.py.

    python -m benchmarks.spion.fit {junior,standard} [--check]

It reads none of the present weights, and the same code gives the same weights. It needs NumPy.
"""

import argparse
import sys
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import fmean

import numpy as np

from benchmarks.spion.fit.critic import advantages
from benchmarks.spion.fit.gradient import improved
from benchmarks.spion.fit.practice import Twin, practise
from benchmarks.spion.players import STYLES, Bluffer, Hasty, Plain, Watcher
from playmat.games.spion.bots import fitted
from playmat.games.spion.bots.weights import FITTED_CARDS, table_name

# A first guess: capture about four agents, or fewer if they are at risk, and look where an agent
# is likely and won't be gone by the next turn. Every other reason begins at 0.
FIRST_GUESS = {
    "always": -6.0,
    "agents found": 1.5,
    "of them lost next turn": 5.0,
    "agent": 8.0,
    "agent lost next turn": -8.0,
}
# The steps shrink, so that the noise of the last games moves the weights little.
FIRST_STEP = 0.9
LAST_STEP = 0.3


@dataclass(frozen=True)
class Stage:
    """Steps that take the noise out of rough weights. Its result is the mean of the later half."""

    name: str
    steps: int
    games_per_step: int
    length: float
    # Weights that no game holds up fade by this factor, and the learner keeps trying other choices.
    kept: float


@dataclass(frozen=True)
class Course:
    edition: str
    # Each game draws one of these, and one of the styles.
    players: tuple[int, ...]
    styles: tuple[type, ...]
    # See `advantages`.
    close: float
    # The rough steps, which come before the stages.
    steps: int
    games_per_step: int
    stages: tuple[Stage, ...] = ()


ON_STANDARD = (*[Plain] * 5, *STYLES, Watcher, Bluffer)
ON_JUNIOR = (*[Hasty] * 12, Plain, *STYLES, Bluffer)
FOR_ONE_RIVAL = (Stage("settling", 24, 400, 0.45, 0.93), Stage("polishing", 36, 600, 0.45, 0.98))
FOR_MORE_RIVALS = (Stage("settling", 26, 350, 0.5, 0.98),)
# On each board, the course for more rivals goes on from the weights for one.
COURSES = {
    table_name(True, 1): Course("junior", (2,), (*ON_JUNIOR, *[Twin] * 3), 1.0, 14, 300),
    table_name(True, 2): Course("junior", (3, 4), ON_JUNIOR, 1.0, 6, 250),
    table_name(False, 1): Course(
        "standard", (2,), (*ON_STANDARD, *[Twin] * 4), 3.0, 30, 300, FOR_ONE_RIVAL
    ),
    table_name(False, 2): Course("standard", (3, 4, 4, 5), ON_STANDARD, 2.0, 0, 0, FOR_MORE_RIVALS),
}


def first_guess():
    # Only the reasons' names are taken from the present weights.
    names = next(iter(fitted.WEIGHTS.values()))
    return {name: (FIRST_GUESS.get(name, 0.0),) * FITTED_CARDS for name in names}


def fit(name, course, weights):
    dice = Random(name)
    for step in range(1, course.steps + 1):
        print(f"{name}, step {step} of {course.steps}", end="")
        length = LAST_STEP + (FIRST_STEP - LAST_STEP) * (1 - step / course.steps)
        weights = take_step(dice, course, weights, course.games_per_step, length)
    for stage in course.stages:
        weights = settle(f"{name}, {stage.name}", course, stage, weights)
    return weights


def settle(name, course, stage, weights):
    dice, history = Random(name), []
    for step in range(1, stage.steps + 1):
        print(f"{name}, step {step} of {stage.steps}", end="")
        faded = {
            reason: tuple(round(weight * stage.kept, 2) for weight in row)
            for reason, row in weights.items()
        }
        weights = take_step(dice, course, faded, stage.games_per_step, stage.length)
        history.append(weights)
    later = history[stage.steps // 2 :]
    means = {reason: np.mean([each[reason] for each in later], axis=0) for reason in weights}
    return {reason: tuple(np.round(mean, 2).tolist()) for reason, mean in means.items()}


def take_step(dice, course, weights, count, length):
    games = [
        practise(dice, weights, course.edition, *map(dice.choice, (course.players, course.styles)))
        for _ in range(count)
    ]
    print(f": the learner won {fmean(game.margin > 0 for game in games):.0%}", flush=True)
    decisions = [decision for game in games for decision in game.decisions]
    return improved(weights, decisions, advantages(games, course.close), length)


def as_source(tables):
    lines = [
        '"""The expert\'s weights. `python -m benchmarks.spion.fit` writes them."""',
        "",
        "# fmt: off",
        "WEIGHTS = {",
        f"    {'# Capture cards left:':35}{1:6}  {2:6}  {3:6}",
    ]
    for name, weights in tables.items():
        lines.append(f'    "{name}": {{')
        for reason, row in weights.items():
            label = f'"{reason}":'
            lines.append(f"        {label:30}({', '.join(f'{weight:6.2f}' for weight in row)}),")
        lines.append("    },")
    return "\n".join([*lines, "}", "# fmt: on", ""])


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("edition", choices=("junior", "standard"))
    parser.add_argument("--check", action="store_true", help="write nothing, and only compare")
    options = parser.parse_args()
    tables = dict(fitted.WEIGHTS)
    weights = first_guess()
    for name, course in COURSES.items():
        if course.edition == options.edition:
            weights = tables[name] = fit(name, course, weights)
    if not options.check:
        Path(fitted.__file__).write_text(as_source(tables), encoding="utf-8")
    elif tables != fitted.WEIGHTS:
        sys.exit("The fit gives other weights than those in fitted.py.")


if __name__ == "__main__":
    main()
