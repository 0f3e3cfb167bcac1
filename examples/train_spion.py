"""A policy learns Spion's junior edition through Gymnasium, with NumPy alone, and becomes a bot.

    python examples/train_spion.py
    playmat simulate spion --edition junior --bots examples.train_spion:Learner,beginner
    playmat play spion --edition junior --bots examples.train_spion:Learner

Rewards alone teach little at first: a random capture costs points, so a learner never captures
again. This one first imitates `casual`, and then improves on it by REINFORCE.
"""

import argparse
import time
from pathlib import Path

import numpy as np

import playmat
from playmat.adapters.gymnasium import as_bot, env

GAME = {"game": "spion", "edition": "junior", "perfect_recall": True}
WEIGHTS_FILE = Path("junior-policy.npy")
VERBS = ("look", "take", "lift", "drop", "capture", "retire", "done")
GAMES_IN_A_BATCH = 20
# With the reward by score, a win is worth this many points more.
WIN_BONUS = 6

environment = env(**GAME, opponents=["beginner"], reward="score", max_rounds=30)
features, lines = environment.features, environment.lines
spaces = environment.match.seat(None).setup()["spaces"]
verb_of = np.array([VERBS.index(line.split()[0]) for line in lines])
# An action without a space, such as `capture`, concerns the whole board: the last row of `inputs`.
row_of = np.array([spaces.index(line[-2:]) if line[-2:] in spaces else -1 for line in lines])


def inputs(observation):
    """A row for each space, and one for the whole board. All spaces share their weights."""
    part = {name: observation[where] for name, where in features.items()}
    faces = part["faces"].reshape(6, 2, -1)  # By colour, agent or trail, and space.
    agents, trails = faces[:, 0].sum(axis=0), faces[:, 1].sum(axis=0)
    own = part["colours"][:6] @ faces[:, 0]
    enemies, unknown = agents - own, part["cards"] - agents - trails
    rival_saw = part["seen_by"].reshape(2, -1)[1]
    board = np.stack([enemies, own, trails, unknown, rival_saw, rival_saw * enemies], axis=1)
    counts = board.sum(axis=0)
    whole = [*np.minimum(counts, 4) / 2, *(counts[[0, 3]] > 0), *part["capture_cards"]]
    whole += [*part["retired"], part["progress"][1], part["pile_sizes"].sum() * 2, 1]
    rows = np.zeros((len(spaces) + 1, board.shape[1] + len(whole)))
    rows[:-1, : board.shape[1]] = board
    rows[-1, board.shape[1] :] = whole
    return rows


def odds(weights, observation, mask):
    """The legal actions, their inputs, and their probabilities: a softmax of linear scores."""
    legal = np.flatnonzero(mask)
    rows = inputs(observation)[row_of[legal]]
    scores = (weights[verb_of[legal]] * rows).sum(axis=1)
    chances = np.exp(scores - scores.max())
    return legal, rows, chances / chances.sum()


def play(weights, dice, teacher=None):
    """Play a game. Return its worth, and the gradient of its choices' log-probability."""
    observation, info = environment.reset(seed=int(dice.integers(2**31)))
    gradient, worth, over = np.zeros_like(weights), 0.0, False
    while not over:
        legal, rows, chances = odds(weights, observation, environment.action_masks())
        if teacher:
            action = lines.index(teacher.choose(environment.match.seat(info["seat"])))
        else:
            action = dice.choice(legal, p=chances)
        np.add.at(gradient, verb_of[legal], ((legal == action) - chances)[:, None] * rows)
        observation, reward, terminated, truncated, info = environment.step(action)
        worth, over = worth + reward, terminated or truncated
    has_won = terminated and info["result"]["winners"] == [info["seat"]]
    return worth + WIN_BONUS * has_won, gradient


def imitation(weights, dice):
    teacher = playmat.new_bot("spion", "casual", int(dice.integers(2**31)))
    return play(weights, dice, teacher)[1]


def reinforcement(weights, dice):
    worths, gradients = zip(*(play(weights, dice) for _ in range(GAMES_IN_A_BATCH)), strict=True)
    return np.tensordot(worths - np.mean(worths), gradients, axes=1)


def climb(weights, dice, gradient_of, steps, rate):
    """Follow a gradient by RMSProp."""
    size = np.zeros_like(weights)
    for step in range(1, steps + 1):
        gradient = gradient_of(weights, dice)
        size += (gradient**2 - size) / min(step, 100)
        weights += rate * gradient / (np.sqrt(size) + 1e-3)


def bot_with(weights):
    def policy(observation, mask):
        legal, _, chances = odds(weights, observation, mask)
        return legal[chances.argmax()]

    return as_bot(policy, **GAME)


class Learner:
    """The trained policy as a bot for two players, for `simulate`, `play` and `join`."""

    def __init__(self):
        self._bot = bot_with(np.load(WEIGHTS_FILE))

    def choose(self, seat):
        return self._bot.choose(seat)


def report(stage, weights, games):
    wins, learner = 0.0, bot_with(weights)
    for seed in range(games):
        match, seat = playmat.new_match("spion", 2, seed, "junior"), seed % 2
        bots = {seat: learner, 1 - seat: playmat.new_bot("spion", "beginner", seed)}
        while match.turn is not None:
            match.play(bots[match.turn].choose(match.seat(match.turn)))
        wins += (seat in match.result.winners) / len(match.result.winners)
    print(f"After {stage} it wins {wins / games:.0%} ({time.process_time():.0f} CPU-seconds).")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--imitate", type=int, default=1000, help="games to imitate")
    parser.add_argument("--reinforce", type=int, default=600, help="batches of games to play")
    parser.add_argument("--test", type=int, default=400, help="games to test on")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    dice = np.random.default_rng(options.seed)
    weights = np.zeros((len(VERBS), inputs(environment.reset()[0]).shape[1]))
    climb(weights, dice, imitation, options.imitate, rate=0.03)
    report("imitation", weights, options.test)
    climb(weights, dice, reinforcement, options.reinforce, rate=0.05)
    report("reinforcement", weights, options.test)
    np.save(WEIGHTS_FILE, weights)


if __name__ == "__main__":
    main()
