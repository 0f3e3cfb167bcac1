"""Trains one network: it searches for the best replies, practises against them, and repeats."""

from typing import NamedTuple

import numpy as np

from benchmarks.spion.family import HABITS
from benchmarks.spion.train.arena import Arena, Deck
from benchmarks.spion.train.contestants import Family, Player
from benchmarks.spion.train.league import League
from benchmarks.spion.train.learning import Learner
from benchmarks.spion.train.network import Network
from benchmarks.spion.train.search import best_replies
from benchmarks.spion.train.situation import describe
from playmat.games.spion.bots.geography import SMALL_BOARD_AGENTS
from playmat.games.spion.bots.situation import Prospects
from playmat.games.spion.bots.tactics import GAMBLES
from playmat.games.spion.help import MOST_LOOKS
from playmat.games.spion.rules.board import COLOURS, GRID, LOOKS_PER_TURN

STANDARD = Deck(colours=6, agents=3, trails=7, capture_cards=3)
JUNIOR = Deck(colours=4, agents=2, trails=4, capture_cards=2)
SEARCH_STARTS_FROM = 24
GENERATIONS = 4
REPLIES_KEPT = 10
# Each batch has games on the course's deck, and a few on another deck or against itself.
GAMES = 2304
OTHER_GAMES = 256
# The share of the games in which players may have more looks.
WITH_HELP = 0.1
# Both shrink over a course, from the first value to the second.
RATES = (1.6e-3, 3e-5)
CURIOSITIES = (0.008, 0.0002)


class Course(NamedTuple):
    deck: Deck
    # Each batch draws one of these numbers of players. The search uses the first.
    seats: tuple[int, ...]
    rounds: int
    batches_per_round: int
    hidden_layers: tuple[int, ...] = (40, 24)
    # How many of the captures in `GAMBLES` the network chooses from. The first takes no gamble.
    captures: int = 1
    # The share of the games against the league. The others are against its guests.
    in_the_league: float = 0.7
    # How often each everyday style is among those guests, beside some 450 others.
    everyday: int = 40


COURSES = {
    "large-duel": Course(STANDARD, (2,), 54, 14, (64, 40), len(GAMBLES)),
    "small-duel": Course(JUNIOR, (2,), 12, 14),
    "large-crowd": Course(STANDARD, (3, 3, 4, 4, 4, 5, 6), 3, 100, in_the_league=0.2, everyday=200),
    "small-crowd": Course(JUNIOR, (3, 4), 2, 20, in_the_league=0.2, everyday=200),
}


def train(dice, course):
    """Yield the network after each round, with the best replies to it."""
    learner = Learner(dice, _untrained(dice, course))
    league = League(dice)
    batches = course.rounds * course.batches_per_round
    schedule = zip(np.linspace(*RATES, batches), np.geomspace(*CURIOSITIES, batches), strict=True)
    for _ in range(course.rounds):
        guests = np.array(league.guests(course.everyday), np.float32)
        for _ in range(course.batches_per_round):
            learner.learn(_batch(learner, course, league, guests), *map(float, next(schedule)))
        known = league.favourites(SEARCH_STARTS_FROM)
        best = best_replies(dice, learner.network, course.deck, course.seats[0], known, GENERATIONS)
        league.admit(style for style, _ in best[:REPLIES_KEPT])
        yield learner.network, best


def measures():
    """Name the network's inputs, in their order."""
    return list(describe(_arena(np.random.default_rng(0), JUNIOR, 2, 1), 0, 0))


def _untrained(dice, course):
    options = len(Prospects._fields) + course.captures
    return Network.untrained(dice, (len(measures()), *course.hidden_layers, options))


def _batch(learner, course, league, guests):
    """Play a batch of games, and give the experience."""
    dice = learner.dice
    seats = int(dice.choice(course.seats))

    def against_the_family(arena, styles):
        # At half of the tables every rival plays alike, and at the others they are mixed.
        is_alike = dice.random((len(styles), 1)) < 0.5
        others = [np.where(is_alike, styles, dice.permutation(styles)) for _ in range(seats - 2)]
        rivals = [Family(dice, rows) for rows in (styles, *others)]
        return learner.practise(arena, rivals, _scaled(styles))

    places = league.draw(int(GAMES * course.in_the_league))
    members = np.array(league.styles, np.float32)[places]
    styles = np.vstack([members, dice.choice(guests, GAMES - len(places))])
    arena = _arena(dice, course.deck, seats, GAMES)
    experience = against_the_family(arena, styles)
    league.record(places, 1 - arena.win_shares()[0, : len(places)])

    if dice.random() < 0.5:
        arena = _arena(dice, _any_deck(dice, course.deck, seats), seats, OTHER_GAMES)
        return experience + against_the_family(arena, dice.choice(styles, OTHER_GAMES))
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
