"""The expert's small neural networks, which `python -m benchmarks.spion.train` writes."""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from playmat.games.spion.bots.dossier import Dossier


@dataclass(frozen=True)
class Network:
    # The names of its inputs, in their order.
    measures: list[str]
    # Each layer has a row for each of its units: a weight for each input, and then a bias.
    layers: list[list[list[float]]]

    def rate(self, measures: dict[str, float]) -> list[float]:
        """Rate a look at each kind of `Prospects`, and then each capture. Higher is better."""
        inputs = [measures[name] for name in self.measures]
        values: list[float] = []
        for layer in self.layers:
            # About half of the inputs are zero, and add nothing.
            active = [(place, value) for place, value in enumerate(inputs) if value]
            values = [_weighted_sum(row, active) + row[-1] for row in layer]
            inputs = [max(value, 0.0) for value in values]
        return values


def _weighted_sum(weights: list[float], inputs: list[tuple[int, float]]) -> float:
    total = 0.0
    for place, value in inputs:
        total += weights[place] * value
    return total


def network_for(dossier: Dossier) -> Network:
    size = "small" if dossier.is_small else "large"
    return load_network(f"{size}-{'duel' if len(dossier.rivals) == 1 else 'crowd'}")


@cache
def load_network(name: str) -> Network:
    file = files("playmat.games.spion.bots") / "networks" / f"{name}.json"
    return Network(**json.loads(file.read_bytes()))
