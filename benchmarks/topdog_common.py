"""What Top Dog's benchmarks share: options, tables, and some editions of other makes."""

import argparse
import sys

from playmat.games.topdog.edition.model import load_edition
from playmat.games.topdog.rules.kinds import LANDMARKS
from playmat.lab.plan import make_plan
from playmat.lab.run import run


class Bench:
    def __init__(self, description, games=2000):
        parser = argparse.ArgumentParser(description=description)
        parser.add_argument("--games", type=int, default=games)
        # Bots and editions were tuned on seeds below 10.
        parser.add_argument("--seed", type=int, default=2026)
        options = parser.parse_args()
        self.games = options.games
        self.seed = options.seed
        self._missed = []

    def play(self, bots, edition, briefly=False):
        """A table that needs less precision gets a quarter of the games."""
        games = max(self.games // 4, 1) if briefly else self.games
        return run(make_plan("topdog", bots, games=games, seed=self.seed, edition=edition))

    def check(self, holds, target):
        if not holds:
            self._missed.append(target)

    def finish(self):
        if self._missed:
            sys.exit("Missed: " + "; ".join(self._missed))


def row(*cells, head=False):
    """A line of a Markdown table."""
    if head:
        print()
    print("|", " | ".join(map(str, cells)), "|", flush=True)
    if head:
        print("|---" * len(cells) + "|")


def stretched(name, spaces, goal):
    """The standard edition on a longer path, with its landmarks in proportion."""
    edition = load_edition("standard").data()
    short = edition["path"]
    common = [space for space in short[1:-1] if space not in LANDMARKS]
    path = [common[index % len(common)] for index in range(spaces)]
    scale = (spaces - 1) / (len(short) - 1)
    for landmark in ("start", *LANDMARKS, "centre"):
        path[round(short.index(landmark) * scale)] = landmark
    supply = dict.fromkeys(edition["supply"], goal * 9)
    arrow_to = round(edition["arrow_to"] * scale)
    edition.update(name=name, goal=goal, path=path, arrow_to=arrow_to, supply=supply)
    return edition


def other_editions():
    """Editions that the bots were not tuned on."""
    standard = load_edition("standard").data()
    no_diamonds = {"diamond": 0, "choice": 0, "question": 0, "spa": 0}
    path = [
        {"park-exit": "cross", "cross": "park-exit"}.get(space, space) for space in standard["path"]
    ]
    return [
        stretched("174 spaces", 174, goal=5),
        {**standard, "name": "Goal of 10", "goal": 10},
        {**standard, "name": "Diamonds only by trade", "paw": {**standard["paw"], **no_diamonds}},
        {**standard, "name": "Park exit far back", "path": path},
    ]
