"""Trains the Spion expert's networks from scratch against the family's best replies.

    python -m benchmarks.spion.train [NETWORK ...]

Each round practises against the replies found so far, searches briefly for new ones, and writes
the network. The shares that it prints are those of the best reply in the arena.
`benchmarks.spion.replies` searches longer, and measures in real games. Both need NumPy 2.
"""

import argparse
import json
from pathlib import Path

import numpy as np

from benchmarks.spion.train.course import COURSES, measures, train
from playmat.games.spion import bots

FOLDER = Path(bots.__file__).parent / "networks"


def as_json(network):
    """Write the network as the bots read it, with a line for each unit."""
    layers = [
        ",\n".join(json.dumps(unit) for unit in layer.T.astype(float).round(3).tolist())
        for layer in network.layers
    ]
    joined = "\n], [\n".join(layers)
    return f'{{"measures": {json.dumps(measures())},\n"layers": [[\n{joined}\n]]}}\n'


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("networks", nargs="*", metavar="NETWORK", help=", ".join(COURSES))
    names = parser.parse_args().networks or list(COURSES)
    if not set(names) <= set(COURSES):
        parser.error(f"the networks are {', '.join(COURSES)}")
    for name in names:
        dice = np.random.default_rng(list(COURSES).index(name))
        for number, (network, replies) in enumerate(train(dice, COURSES[name]), start=1):
            print(f"{name}, round {number}: the best reply wins {replies[0][1]:.0%}", flush=True)
            (FOLDER / f"{name}.json").write_text(as_json(network), encoding="utf-8")


if __name__ == "__main__":
    main()
