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
class Course:
    edition: str
    # Each game draws one of these, and one of the styles.
    players: tuple[int, ...]
    styles: tuple[type, ...]
    # See `advantages`.
    close: float
    steps: int
    games_per_step: int


ON_STANDARD = (*[Plain] * 5, *STYLES, Watcher, Bluffer)
ON_JUNIOR = (*[Hasty] * 12, Plain, *STYLES, Bluffer)
# On each board, the course for more rivals goes on from the weights for one.
COURSES = {
    table_name(True, 1): Course("junior", (2,), (*ON_JUNIOR, *[Twin] * 3), 1.0, 14, 300),
    table_name(True, 2): Course("junior", (3, 4), ON_JUNIOR, 1.0, 6, 250),
    table_name(False, 1): Course("standard", (2,), (*ON_STANDARD, *[Twin] * 4), 3.0, 30, 300),
    table_name(False, 2): Course("standard", (3, 4, 4, 5), ON_STANDARD, 2.0, 12, 250),
}


def first_guess():
    # Only the reasons' names are taken from the present weights.
    names = next(iter(fitted.WEIGHTS.values()))
    return {name: (FIRST_GUESS.get(name, 0.0),) * FITTED_CARDS for name in names}


def fit(name, course, weights):
    dice = Random(name)
    for step in range(1, course.steps + 1):
        games = [
            practise(
                dice, weights, course.edition, *map(dice.choice, (course.players, course.styles))
            )
            for _ in range(course.games_per_step)
        ]
        decisions = [decision for game in games for decision in game.decisions]
        length = LAST_STEP + (FIRST_STEP - LAST_STEP) * (1 - step / course.steps)
        weights = improved(weights, decisions, advantages(games, course.close), length)
        won = fmean(game.margin > 0 for game in games)
        print(f"{name}, step {step} of {course.steps}: the learner won {won:.0%}", flush=True)
    return weights


def as_source(tables):
    lines = [
        '"""The expert\'s weights. docs/spion-bots.md says where each table comes from."""',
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
