"""Judges how much better than expected each decision turned out.

The critic sees every card, so the luck of the deal doesn't count as skill. Only the fit uses it.
"""

import math
from collections import defaultdict
from statistics import fmean

import numpy as np

from playmat.games.spion.rules.board import ENEMY_AGENT_POINTS, GRID

INDEX = {space: index for index, space in enumerate(GRID)}
# How much of a surprise is still put down to the decision before. 1 would ignore the critic.
TRACE = 0.85
RIDGE = 1e-3
REFITS = 3


def describe(state, dossier, appetite):
    """The numbers that the outlook depends on, for rivals who wait for `appetite` agents."""
    me, rivals = dossier.me, dossier.active_rivals
    faces = {card: state.board[INDEX[space]] for card, space in dossier.space_of.items()}
    agents = {card: face.colour for card, face in faces.items() if face.kind == "agent"}

    def wanted_by(player):
        return {card for card, colour in agents.items() if colour != state.colours[player.seat]}

    found = wanted_by(me) & me.seen.keys()
    hidden = wanted_by(me) - found
    known = {rival.seat: wanted_by(rival) & rival.seen.keys() for rival in rivals}
    chased = set().union(*known.values())
    doomed = set().union(*(cards for cards in known.values() if len(cards) >= appetite))
    leader = max(
        dossier.rivals,
        key=lambda one: state.score(one.seat) + ENEMY_AGENT_POINTS * len(known.get(one.seat, ())),
    )
    lead = (state.score(me.seat) - state.score(leader.seat)) / ENEMY_AGENT_POINTS
    leaders_finds = len(known.get(leader.seat, ()))
    open_to_me = len(hidden - chased) * (leader.is_out - (me.capture_cards == 1) / 2) / 2
    outlook = math.tanh((lead + len(found) - leaders_finds + open_to_me) / 3)
    return [
        outlook,
        1 - outlook**2,
        lead,
        len(found),
        len(found & chased),
        len(found & doomed),
        len(hidden),
        len(hidden & chased),
        len(hidden & doomed),
        leaders_finds,
        bool(doomed),
        len(faces.keys() - me.seen.keys()),
        len(faces.keys() - leader.seen.keys()),
        me.capture_cards,
        me.capture_cards == 1,
        leader.capture_cards,
        len(rivals),
        state.phase == "start",
    ]


def advantages(games, close):
    """One for each decision of the games, in order.

    A game's reward runs from 0 to 1. A margin of about `close` points counts as part of a win,
    which tells more about the choices than a bare win or loss would.
    """
    rewards = [1 / (1 + math.exp(-game.margin / close)) for game in games]
    by_opposition = defaultdict(list)
    for game, reward in zip(games, rewards, strict=True):
        by_opposition[game.opposition].append(reward)
    usual = {opposition: fmean(each) for opposition, each in by_opposition.items()}
    terms = _quadratic_terms(
        [[*one.truth, usual[game.opposition]] for game in games for one in game.decisions]
    )
    gram = terms.T @ terms + RIDGE * len(terms) * np.eye(terms.shape[1])
    values = np.zeros(len(terms))
    surprises = _surprises(games, rewards, values, trace=1)
    for _ in range(REFITS):
        values = terms @ np.linalg.solve(gram, terms.T @ (values + surprises))
        surprises = _surprises(games, rewards, values, TRACE)
    return surprises


def _quadratic_terms(rows):
    numbers = np.array(rows, dtype=float)
    numbers = (numbers - numbers.mean(axis=0)) / (numbers.std(axis=0) + 1e-9)
    numbers = np.column_stack([np.ones(len(numbers)), numbers])
    first, second = np.triu_indices(numbers.shape[1])
    return numbers[:, first] * numbers[:, second]


def _surprises(games, rewards, values, trace):
    """Generalised advantage estimation: each change of outlook, and a share of the later ones."""
    values = values.tolist()
    surprises = []
    for game, reward in zip(reversed(games), reversed(rewards), strict=True):
        next_value, surprise = reward, 0.0
        for _ in game.decisions:
            value = values.pop()
            surprise = next_value - value + trace * surprise
            surprises.append(surprise)
            next_value = value
    return np.array(surprises[::-1])
