"""One step of natural policy gradient."""

from collections import defaultdict

import numpy as np

from playmat.games.spion.bots.weights import FITTED_CARDS

# A step is partly shared by a reason's three weights, and partly each one's own. The own part is
# held back more, since fewer decisions bear on it.
DAMPING = (0.01, *[0.03] * FITTED_CARDS)


def improved(weights, decisions, advantages, length):
    """The weights, moved towards the choices that turned out better than expected.

    Where a decision was open, the options' values shift against each other by about `length`.
    """
    by_kind = defaultdict(list)
    for decision, advantage in zip(decisions, advantages, strict=True):
        by_kind[decision.reasons].append((decision, advantage))
    better = dict(weights)
    for reasons, judged in by_kind.items():
        for name, step in zip(reasons, length * _steps(len(reasons), judged).T, strict=True):
            # Rounded, so that the last digits of one machine's arithmetic change no game.
            better[name] = tuple(np.round(weights[name] + step, 2).tolist())
    return better


def _steps(size, judged):
    """A row for each column of weights, and in it a step for each reason."""
    gradients = np.zeros((FITTED_CARDS, size))
    covariances = np.zeros((FITTED_CARDS, size, size))
    for decision, advantage in judged:
        gradients[decision.column] += advantage * decision.slope
        covariances[decision.column] += decision.covariance
    # Each column's step is the shared part plus its own.
    parts = np.column_stack([np.ones(FITTED_CARDS), np.eye(FITTED_CARDS)])
    fisher = sum(
        np.kron(np.outer(row, row), covariance)
        for row, covariance in zip(parts, covariances, strict=True)
    )
    spreads = covariances.sum(axis=0).diagonal()
    damping = np.diag(np.kron(DAMPING, spreads + 1e-3))
    step = np.linalg.solve(fisher + damping, (parts.T @ gradients).ravel())
    doubt = sum(decision.doubt for decision, _ in judged)
    return parts @ step.reshape(-1, size) / np.sqrt(step @ fisher @ step / doubt)
