"""The engine's speed, compiled and pure, beside a peer. Exits with 1 if a target is missed.

    python benchmarks/engine.py [decisions | steps | simulate] [--rounds 15] [--compiled FOLDER]

`decisions` plays random games of four, against OpenSpiel's C++ hearts. Only players' decisions
count. `steps` plays random games through PettingZoo with an observation for every step, against its
tictactoe. Both include the set-up. `simulate` lets four experts play, against the pure build.

Each build has a process of its own. The contestants take turns in short rounds, so that a busy
machine slows them alike, and the median round is reported. Compiling takes a few minutes, so
`--compiled` names a folder in which the compiled package is kept from one run to the next.
"""

import argparse
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import cache, partial
from importlib.util import find_spec
from multiprocessing import get_context
from pathlib import Path
from typing import Any, NamedTuple

PLAYERS = 4
SECONDS_PER_ROUND = 0.1
ROOT = Path(__file__).resolve().parent.parent
GAMES = ("spion", "topdog")

# The least speed, as a multiple of the peer's.
DECISIONS = {"spion": {"compiled": 1.6, "pure": 1.1}, "topdog": {"compiled": 1.1, "pure": 0.6}}
STEPS = {"compiled": 2, "pure": 1.5}
SIMULATE = 1.5


class Contestant(NamedTuple):
    name: str
    build: str
    # Plays one game in that build's process, and counts its decisions or steps.
    play: Callable[[random.Random], int]
    target: float = 0


# Playmat and the peers are imported inside these functions, once a process has chosen its build.
def playmat_game(game: str, dice: random.Random) -> int:
    import playmat

    match = playmat.new_match(game, PLAYERS, seed=dice.getrandbits(32))
    decisions = 0
    while match.turn is not None:
        match.play(dice.choice(match.legal_moves()))
        decisions += 1
    return decisions


@cache
def hearts() -> Any:
    import pyspiel

    return pyspiel.load_game("hearts")


def hearts_game(dice: random.Random) -> int:
    """Chance's outcomes are picked evenly, which is right because they are equally likely."""
    state = hearts().new_initial_state()
    decisions = 0
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(dice.choice(state.chance_outcomes())[0])
        else:
            state.apply_action(dice.choice(state.legal_actions()))
            decisions += 1
    return decisions


@cache
def environment_of(game: str, players: int, recall: bool) -> Any:
    from pettingzoo.classic.tictactoe import tictactoe

    from playmat.adapters.pettingzoo import env

    return tictactoe.env() if game == "tictactoe" else env(game, players, perfect_recall=recall)


def pettingzoo_game(game: str, players: int, recall: bool, dice: random.Random) -> int:
    environment = environment_of(game, players, recall)
    environment.reset(seed=dice.getrandbits(32))
    steps = 0
    for _ in environment.agent_iter():
        seen, _, terminated, truncated, _ = environment.last()
        over = terminated or truncated
        environment.step(None if over else dice.choice(seen["action_mask"].nonzero()[0]))
        steps += 1
    return steps


def experts_game(game: str, dice: random.Random) -> int:
    from playmat.lab.plan import make_plan
    from playmat.lab.play import play_game

    return play_game(make_plan(game, ["expert"] * PLAYERS, 1, dice.getrandbits(32)), 0).decisions


def races() -> list[tuple[str, list[Contestant]]]:
    """List each measure with its contestants, of which the first is the peer."""
    deciders = [Contestant("hearts", "pure", hearts_game)]
    for game, targets in DECISIONS.items():
        for build, target in targets.items():
            deciders.append(
                Contestant(f"{game}, {build}", build, partial(playmat_game, game), target)
            )

    steppers = [Contestant("tictactoe", "pure", partial(pettingzoo_game, "tictactoe", 2, False))]
    for players in (2, PLAYERS):
        for game, recall in (("spion", False), ("spion", True), ("topdog", False)):
            play = partial(pettingzoo_game, game, players, recall)
            name = f"{game} for {players}{' with recall' if recall else ''}"
            steppers += [
                Contestant(f"{name}, {build}", build, play, STEPS[build]) for build in STEPS
            ]

    found = [("decisions", deciders), ("steps", steppers)]
    for game in GAMES:
        pure = Contestant(f"{game}'s experts, pure", "pure", partial(experts_game, game))
        compiled = Contestant(f"{game}'s experts, compiled", "compiled", pure.play, SIMULATE)
        found.append(("simulate", [pure, compiled]))
    return found


def pip_install(folder: Path, *what: str, **variables: str) -> None:
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--target", str(folder)]
    pinned = ["--constraint", str(ROOT / "constraints.txt")]
    subprocess.run([*pip, *pinned, *what], env=os.environ | variables, check=True)


def process_with(*folders: Path) -> Executor:
    """Start a process that looks for its packages in these folders first."""
    return ProcessPoolExecutor(1, get_context("spawn"), look_in, (folders,))


def look_in(folders: tuple[Path, ...]) -> None:
    sys.path[:0] = map(str, folders)


def is_compiled() -> bool:
    from playmat.core import state

    return not state.__file__.endswith(".py")


def per_second(play: Callable[[random.Random], int], seed: int) -> float:
    dice = random.Random(seed)
    count = 0
    start = time.process_time()
    while (spent := time.process_time() - start) < SECONDS_PER_ROUND:
        count += play(dice)
    return count / spent


def race(contestants: list[Contestant], builds: dict[str, Executor], rounds: int) -> bool:
    """Print each contestant's speed, and say whether all have met their targets."""
    _warming_up, *by_round = [
        [builds[one.build].submit(per_second, one.play, seed).result() for one in contestants]
        for seed in range(rounds + 1)
    ]
    met = True
    for place, (name, _, _, target) in enumerate(contestants):
        rate = statistics.median(rates[place] for rates in by_round)
        ratios = [rates[place] / rates[0] for rates in by_round]
        ratio = statistics.median(ratios)
        met = met and ratio >= target
        print(
            f"{name:<34}{rate:>9,.0f} a CPU-second, {ratio:.2f} x "
            f"({min(ratios):.2f} to {max(ratios):.2f})"
            + (f", short of {target}" if ratio < target else "")
        )
    print()
    return met


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("measure", nargs="?", choices=("decisions", "steps", "simulate"))
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--compiled", type=Path, metavar="FOLDER")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        peers = Path(scratch, "peers")
        needed = {"pyspiel": "open_spiel", "pettingzoo": "pettingzoo", "pygame": "pygame-ce"}
        if missing := [package for module, package in needed.items() if not find_spec(module)]:
            pip_install(peers, *missing)
        package = options.compiled or Path(scratch, "compiled")
        if not (package / "playmat").exists():
            pip_install(package, "--no-deps", str(ROOT), HATCH_BUILD_HOOKS_ENABLE="1")

        with process_with(ROOT / "src", peers) as pure, process_with(package, peers) as compiled:
            if not compiled.submit(is_compiled).result():
                sys.exit(f"The Playmat in {package} is not compiled.")
            met = [
                race(contestants, {"pure": pure, "compiled": compiled}, options.rounds)
                for measure, contestants in races()
                if options.measure in (None, measure)
            ]
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
