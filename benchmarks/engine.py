"""The engine's speed, beside a peer in the same run. Exits with 1 if a target is missed.

    python benchmarks/engine.py [decisions | steps] [--rounds 15]

`decisions` plays random games of four, against OpenSpiel's C++ hearts. Only players' decisions
count. `steps` plays random games through PettingZoo with an observation for every step, against its
tictactoe. Both include the set-up. The contestants take turns in short rounds, so that a busy
machine slows them alike, and the median round is reported.
"""

import argparse
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

import playmat

PLAYERS = 4
SECONDS_PER_ROUND = 0.1
CONSTRAINTS = Path(__file__).parent.parent / "constraints.txt"


class Contestant(NamedTuple):
    name: str
    # Plays one game, and counts its decisions or steps.
    play: Callable[[random.Random], int]
    # The least speed, as a multiple of the first contestant's.
    target: float = 0


def playmat_game(game: str, dice: random.Random) -> int:
    match = playmat.new_match(game, PLAYERS, seed=dice.getrandbits(32))
    decisions = 0
    while match.turn is not None:
        match.play(dice.choice(match.legal_moves()))
        decisions += 1
    return decisions


def hearts_game(hearts: Any, dice: random.Random) -> int:
    """Picks evenly among chance's outcomes, which is right because they are equally likely."""
    state = hearts.new_initial_state()
    decisions = 0
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(dice.choice(state.chance_outcomes())[0])
        else:
            state.apply_action(dice.choice(state.legal_actions()))
            decisions += 1
    return decisions


def hearts_game_by_legal_actions(hearts: Any, dice: random.Random) -> int:
    """Never asks for chance's probabilities."""
    state = hearts.new_initial_state()
    decisions = 0
    while not state.is_terminal():
        decisions += not state.is_chance_node()
        state.apply_action(dice.choice(state.legal_actions()))
    return decisions


def pettingzoo_game(environment: Any, dice: random.Random) -> int:
    environment.reset(seed=dice.getrandbits(32))
    steps = 0
    for _ in environment.agent_iter():
        seen, _, terminated, truncated, _ = environment.last()
        over = terminated or truncated
        environment.step(None if over else dice.choice(seen["action_mask"].nonzero()[0]))
        steps += 1
    return steps


def deciders(scratch: str) -> list[Contestant]:
    install(scratch, pyspiel="open_spiel")
    import pyspiel

    hearts = pyspiel.load_game("hearts")
    return [
        Contestant("hearts", partial(hearts_game, hearts)),
        Contestant("spion", partial(playmat_game, "spion"), target=2),
        Contestant("topdog", partial(playmat_game, "topdog"), target=1.1),
        Contestant("hearts by legal_actions", partial(hearts_game_by_legal_actions, hearts)),
    ]


def steppers(scratch: str) -> list[Contestant]:
    install(scratch, pettingzoo="pettingzoo", pygame="pygame-ce")
    from pettingzoo.classic.tictactoe import tictactoe

    from playmat.adapters.pettingzoo import env

    contestants = [Contestant("tictactoe", partial(pettingzoo_game, tictactoe.env()))]
    for players in (2, PLAYERS):
        environments = {
            "spion": env("spion", players),
            "spion with recall": env("spion", players, perfect_recall=True),
            "topdog": env("topdog", players),
        }
        contestants += [
            Contestant(f"{name}, {players} players", partial(pettingzoo_game, environment), 2)
            for name, environment in environments.items()
        ]
    return contestants


def install(scratch: str, **packages: str) -> None:
    """Install the package of each module that is missing, for this run only."""
    if missing := [package for module, package in packages.items() if not find_spec(module)]:
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--target", scratch]
        subprocess.run([*pip, "--constraint", str(CONSTRAINTS), *missing], check=True)
        sys.path.append(scratch)


def per_second(contestant: Contestant, seed: int) -> float:
    dice = random.Random(seed)
    count = 0
    start = time.process_time()
    while (spent := time.process_time() - start) < SECONDS_PER_ROUND:
        count += contestant.play(dice)
    return count / spent


def race(contestants: list[Contestant], unit: str, rounds: int) -> bool:
    """Print each contestant's speed, and say whether all have met their targets."""
    by_round = [[per_second(one, seed) for one in contestants] for seed in range(rounds)]
    met = True
    for place, (name, _, target) in enumerate(contestants):
        rate = statistics.median(rates[place] for rates in by_round)
        ratios = [rates[place] / rates[0] for rates in by_round]
        ratio = statistics.median(ratios)
        met = met and ratio >= target
        print(
            f"{name:<29}{rate:>8,.0f} {unit} a CPU-second, {ratio:.2f} x {contestants[0].name} "
            f"({min(ratios):.2f} to {max(ratios):.2f})"
            + (f", short of {target}" if ratio < target else "")
        )
    return met


def main() -> None:
    measures = {"decisions": deciders, "steps": steppers}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", nargs="?", choices=measures)
    parser.add_argument("--rounds", type=int, default=15)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        met = [
            race(contestants(scratch), unit, options.rounds)
            for unit, contestants in measures.items()
            if options.measure in (None, unit)
        ]
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
