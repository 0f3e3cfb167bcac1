"""What each card probably is, given what is left in the deck and how the rivals treated it."""

from collections.abc import Iterable, Set
from dataclasses import dataclass
from math import fsum
from operator import mul

from playmat.games.spion.bots.dossier import TRAIL, Dossier, Player
from playmat.games.spion.rules.board import ENEMY_AGENT_POINTS, OWN_AGENT_POINTS, TRAIL_POINTS

# A rival starts out as if it had slipped this often in this many tries.
ASSUMED_SLIPS = 0.1
ASSUMED_TRIES = 3
# Taking a bad card that one has seen is rarer than leaving a good one.
BAD_TAKES_PER_SLIP = 0.3
BALANCING_ROUNDS = 3


@dataclass
class Group:
    """Cards that nothing tells apart, and the chance of each kind for any one of them."""

    cards: set[int]
    chances: list[float]

    def wanted_by(self, player: Player) -> float:
        return max(0.0, 1 - self.chances[TRAIL] - self.chances[player.seat])

    def points_for(self, player: Player) -> float:
        return (
            ENEMY_AGENT_POINTS * self.wanted_by(player)
            + OWN_AGENT_POINTS * self.chances[player.seat]
            + TRAIL_POINTS * self.chances[TRAIL]
        )

    def scale(self, factors: list[float]) -> None:
        weights = list(map(mul, self.chances, factors))
        total = fsum(weights)
        self.chances = [weight / total for weight in weights]


class Odds:
    def __init__(self, dossier: Dossier) -> None:
        self._unseen = dossier.unseen
        self.unknown = _unknown_groups(dossier)
        self._groups = self.unknown + _known_groups(dossier)
        self.slip_rates = {rival.seat: _slip_rate(dossier, rival) for rival in dossier.rivals}
        for rival in dossier.rivals:
            slips = self.slip_rates[rival.seat]
            self.weigh(rival.pile & rival.seen.keys(), rival, 1 / (slips * BAD_TAKES_PER_SLIP))
            self.weigh(rival.spurned, rival, slips)
        self.balance()

    def weigh(self, cards: Set[int], player: Player, ratio: float) -> None:
        """Apply Bayes' rule to a clue that is `ratio` times as likely for a card that is wanted."""
        factors = [ratio] * len(self._unseen)
        factors[TRAIL] = factors[player.seat] = 1
        for group in self.unknown:
            if group.cards <= cards:
                group.scale(factors)

    def balance(self) -> None:
        """Scale the chances until each kind adds up to about the number not yet seen."""
        sizes = [len(group.cards) for group in self.unknown]
        for _ in range(BALANCING_ROUNDS if sizes else 0):
            by_kind = zip(*(group.chances for group in self.unknown), strict=True)
            totals = [fsum(map(mul, sizes, chances)) for chances in by_kind]
            factors = [
                count and count / total for count, total in zip(self._unseen, totals, strict=True)
            ]
            for group in self.unknown:
                group.scale(factors)

    def among(self, cards: Set[int]) -> Iterable[tuple[Group, int]]:
        """List the groups that those cards belong to, and how many of the cards each has."""
        return [(group, count) for group in self._groups if (count := len(group.cards & cards))]

    def of(self, card: int) -> Group:
        return next(group for group in self._groups if card in group.cards)

    def wanted(self, cards: Set[int], player: Player) -> float:
        """Estimate how many of the cards are enemy agents for that player."""
        return fsum(count * group.wanted_by(player) for group, count in self.among(cards))

    def points(self, cards: Set[int], player: Player) -> float:
        return fsum(count * group.points_for(player) for group, count in self.among(cards))


def _unknown_groups(dossier: Dossier) -> list[Group]:
    parts = [set(dossier.cards) - dossier.kinds.keys()]
    dividers = [player.pile for player in dossier.players]
    for rival in dossier.rivals:
        dividers += [set(rival.seen), rival.spurned, *rival.waited_on]
    for divider in filter(None, dividers):
        parts = [half for part in parts for half in (part & divider, part - divider) if half]
    total = sum(dossier.unseen)
    return [Group(part, [count / total for count in dossier.unseen]) for part in parts if part]


def _known_groups(dossier: Dossier) -> list[Group]:
    groups: dict[int, Group] = {}
    for card, kind in dossier.kinds.items():
        if kind not in groups:
            groups[kind] = Group(set(), [0.0] * len(dossier.unseen))
            groups[kind].chances[kind] = 1.0
        groups[kind].cards.add(card)
    return list(groups.values())


def _slip_rate(dossier: Dossier, rival: Player) -> float:
    """Estimate how often a rival errs or bluffs, by the known cards and those it came back for."""
    kinds = dossier.kinds
    takes = [rival.wants(kinds[card]) for card in rival.pile & rival.seen.keys() & kinds.keys()]
    overlooked = sum(rival.wants(kinds[card]) for card in rival.spurned & kinds.keys())
    overlooked += rival.second_thoughts
    slips = overlooked + takes.count(False)
    return (slips + ASSUMED_SLIPS) / (overlooked + len(takes) + ASSUMED_TRIES)
