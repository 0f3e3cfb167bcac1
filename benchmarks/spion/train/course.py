"""Trains one network: it searches for the best replies, practises against them, and repeats."""

from typing import NamedTuple

import numpy as np

from benchmarks.spion.family import HABITS, NAMED
from benchmarks.spion.train.arena import Arena, Deck
from benchmarks.spion.train.contestants import Family, Player
from benchmarks.spion.train.learning import Learner
from benchmarks.spion.train.network import Network
from benchmarks.spion.train.search import any_style, best_replies, child_of
from benchmarks.spion.train.situation import describe
from playmat.games.spion.bots.geography import SMALL_BOARD_AGENTS
from playmat.games.spion.bots.situation import Prospects
from playmat.games.spion.bots.tactics import GAMBLES
from playmat.games.spion.help import MOST_LOOKS
from playmat.games.spion.rules.board import COLOURS, GRID, LOOKS_PER_TURN

STANDARD = Deck(colours=6, agents=3, trails=7, capture_cards=3)
JUNIOR = Deck(colours=4, agents=2, trails=4, capture_cards=2)
GENERATIONS = 6
REPLIES_KEPT = 6
# Each lesson has games on the course's deck, and a few on another deck or against itself.
GAMES = 2048
OTHER_GAMES = 512
# The share of the games in which players may have more looks.
WITH_HELP = 0.1
# Both shrink over a course, from the first value to the second.
RATES = (1.1e-3, 1e-4)
CURIOSITIES = (0.008, 0.0002)


class Course(NamedTuple):
    deck: Deck
    # Each lesson draws one of these numbers of players. The search uses the first.
    seats: tuple[int, ...]
    rounds: int
    lessons_per_round: int
    hidden_layers: tuple[int, ...] = (40, 24)
    # How many of the captures in `GAMBLES` the network chooses from. The first takes no gamble.
    captures: int = 1


COURSES = {
    "large-duel": Course(STANDARD, (2,), 11, 42, (64, 40), len(GAMBLES)),
    "small-duel": Course(JUNIOR, (2,), 8, 30),
    "large-crowd": Course(STANDARD, (3, 3, 4, 4, 5, 6), 2, 24),
    "small-crowd": Course(JUNIOR, (3, 4), 2, 24),
}


def train(dice, course):
    """Yield the network after each round, with the best replies to it."""
    learner = Learner(dice, _untrained(dice, course))
    replies = [list(NAMED.values())]
    lessons = course.rounds * course.lessons_per_round
    schedule = zip(np.linspace(*RATES, lessons), np.geomspace(*CURIOSITIES, lessons), strict=True)
    for _ in range(course.rounds):
        rivals = _sparring_partners(dice, replies)
        for _ in range(course.lessons_per_round):
            learner.learn(_lesson(learner, course, rivals), *map(float, next(schedule)))
        known = [style for styles in replies for style in styles]
        best = best_replies(dice, learner.network, course.deck, course.seats[0], known, GENERATIONS)
        replies.append([style for style, _ in best[:REPLIES_KEPT]])
        yield learner.network, best


def measures():
    """Name the network's inputs, in their order."""
    return list(describe(_arena(np.random.default_rng(0), JUNIOR, 2, 1), 0, 0))


def _untrained(dice, course):
    options = len(Prospects._fields) + course.captures
    return Network.untrained(dice, (len(measures()), *course.hidden_layers, options))


def _sparring_partners(dice, replies):
    """Mix the latest replies with older ones and their kin, so that no old hole opens again."""
    every = [style for styles in replies[1:] or replies for style in styles]
    styles = [
        *(replies[-1][index] for index in dice.integers(len(replies[-1]), size=230)),
        *(every[index] for index in dice.integers(len(every), size=330)),
        *(child_of(dice, every) for _ in range(200)),
        *(any_style(dice) for _ in range(100)),
        *replies[0] * 4,
        *[NAMED["Plain"], NAMED["Plain"], NAMED["Watcher"], NAMED["Hasty"]] * 25,
    ]
    return np.array(styles, np.float32)


def _lesson(learner, course, styles):
    dice = learner.dice
    seats = int(dice.choice(course.seats))

    def against_the_family(deck, games):
        habits = [dice.choice(styles, games) for _ in range(seats - 1)]
        rivals = [Family(dice, rows) for rows in habits]
        return learner.practise(_arena(dice, deck, seats, games), rivals, _scaled(habits[0]))

    experience = against_the_family(course.deck, GAMES)
    if dice.random() < 0.5:
        return experience + against_the_family(_any_deck(dice, course.deck, seats), OTHER_GAMES)
    twins = [Player(dice, learner.network)] * (seats - 1)
    arena = _arena(dice, course.deck, seats, OTHER_GAMES)
    return experience + learner.practise(arena, twins, np.zeros((OTHER_GAMES, len(HABITS))))


def _arena(dice, deck, seats, games):
    extra = dice.integers(MOST_LOOKS - LOOKS_PER_TURN + 1, size=(seats, games))
    looks = LOOKS_PER_TURN + extra * (dice.random(games) < WITH_HELP)
    return Arena(deck, deck.shuffled(dice, games), seats, looks)


def _any_deck(dice, like, seats):
    """Draw an edition that somebody might design, with a board of the same class."""
    while True:
        deck = Deck(*dice.integers((seats, 1, 1, 1), (len(COLOURS) + 1, 7, 12, 6)).tolist())
        is_alike = (deck.enemy_agents <= SMALL_BOARD_AGENTS) == (
            like.enemy_agents <= SMALL_BOARD_AGENTS
        )
        if is_alike and deck.enemy_agents > 2 and 12 <= deck.cards <= len(GRID):
            return deck


def _scaled(habits):
    """Bring every habit to a size that the critic can take in."""
    return np.minimum(habits, 9) / np.minimum([max(values) for values in HABITS.values()], 9)
