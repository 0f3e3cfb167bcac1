"""How near a rival is to capturing.

A rival is taken to capture once it knows some number of agents, its *appetite*. Its past catches
hint at that number. Every turn on which it only looked says that its leads held fewer, which tells
about both the appetite and those cards.
"""

from collections.abc import Set
from math import fsum

from playmat.games.spion.bots.dossier import Dossier, Player
from playmat.games.spion.bots.odds import Odds

# The chance of each appetite, from 0 agents, before anything is known. The last is "that or more".
APPETITES = (0.0, 0.03, 0.12, 0.45, 0.15, 0.08, 0.05, 0.02, 0.10)
APPETITES_ON_SMALL_BOARD = (0.0, 0.1, 0.55, 0.2, 0.07, 0.03, 0.02, 0.01, 0.02)
MOST = len(APPETITES) - 1
# How well a catch fits an appetite, by how much larger it is: one turn can turn up two agents.
FIT_OF_CATCH = {0: 1.0, 1: 0.3}
POOR_FIT = 0.04
# The chance that a rival waits although it knows enough.
DAWDLING = 0.05

# The chance of each number of agents, from 0 to MOST.
Spread = list[float]
NO_AGENTS = [1.0] + [0.0] * MOST


def size_up(rival: Player, dossier: Dossier, odds: Odds) -> float:
    """Estimate the chance that the rival captures on its next turn.

    This also tells `odds` what the rival's waiting gives away.
    """
    appetites = list(APPETITES_ON_SMALL_BOARD if dossier.is_small else APPETITES)
    for catch in rival.catches:
        for appetite in range(MOST + 1):
            appetites[appetite] *= FIT_OF_CATCH.get(min(catch, MOST) - appetite, POOR_FIT)

    # The chance that the rival is short of 0, 1, 2... agents, not counting its newest leads.
    shortfalls = appetites
    newest = rival.leads
    for leads in rival.waited_on:
        spread = _spread(leads, rival, odds)
        appetites, shortfalls, agents = _given_that_it_waited(appetites, spread)
        _discount(leads, agents, rival, dossier, odds)
        newest = rival.leads - leads
    if not rival.waited_on or not rival.waited_on[-1] <= rival.leads:
        # It has just captured, or been robbed: its leads count afresh.
        shortfalls, newest = appetites, rival.leads

    has_seen_all = dossier.space_of.keys() <= rival.seen.keys()
    return 1.0 if has_seen_all else _enough(_spread(newest, rival, odds), shortfalls)


def _spread(cards: Set[int], rival: Player, odds: Odds) -> Spread:
    spread = NO_AGENTS
    for group, count in odds.among(cards):
        if chance := group.wanted_by(rival):
            for _ in range(count):
                spread = _with_card(spread, chance)
    return spread


def _with_card(spread: Spread, chance: float) -> Spread:
    one_fewer = [0.0, *spread]
    longer = [
        same + chance * (fewer - same) for same, fewer in zip(spread, one_fewer, strict=False)
    ]
    longer[MOST] += chance * spread[MOST]
    return longer


def _given_that_it_waited(appetites: Spread, spread: Spread) -> tuple[Spread, Spread, float]:
    """Return the new appetites, the shortfalls, and the mean number of agents among the leads."""
    new_appetites = [0.0] * (MOST + 1)
    shortfalls = [0.0] * (MOST + 1)
    mean = 0.0
    for agents, chance in enumerate(spread):
        for appetite, belief in enumerate(appetites if chance else ()):
            both = chance * belief * (1 if agents < appetite else DAWDLING)
            new_appetites[appetite] += both
            shortfalls[max(0, appetite - agents)] += both
            mean += both * agents
    return new_appetites, shortfalls, mean / fsum(shortfalls)


def _discount(leads: Set[int], agents: float, rival: Player, dossier: Dossier, odds: Odds) -> None:
    """Shift the odds of the unknown leads, so that all the leads hold that many agents."""
    unknown = leads - dossier.kinds.keys()
    before = odds.wanted(unknown, rival)
    after = agents - odds.wanted(leads - unknown, rival)
    if 0 < after < before < len(unknown):
        ratio = after / (len(unknown) - after) * (len(unknown) - before) / before
        odds.weigh(unknown, rival, ratio)


def _enough(spread: Spread, shortfalls: Spread) -> float:
    covered = fsum(chance * fsum(spread[short:]) for short, chance in enumerate(shortfalls))
    return covered / fsum(shortfalls)
