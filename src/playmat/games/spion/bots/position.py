"""The game as one seat can judge it at one moment: what is at stake, and who is likely to win."""

from collections.abc import Mapping, Set
from math import erfc, prod, sqrt

from playmat.games.spion.bots.dossier import TRAIL, Dossier, Player
from playmat.games.spion.bots.odds import Group, Odds
from playmat.games.spion.bots.threat import size_up
from playmat.games.spion.rules.board import ENEMY_AGENT_POINTS, OWN_AGENT_POINTS, TRAIL_POINTS

# The variance of a final margin that is left when everything seems known, in points squared.
LEAST_VARIANCE = 2.0


class Position:
    def __init__(self, dossier: Dossier) -> None:
        self.dossier = dossier
        self.me = dossier.me
        self.rivals = dossier.active_rivals
        self.odds = Odds(dossier)
        # By seat, the chance that a rival captures on its next turn, and that it ever does.
        self.now = {rival.seat: size_up(rival, dossier, self.odds) for rival in self.rivals}
        self.ever = dict.fromkeys(self.now, 1.0)
        self.odds.balance()

        self.board = set(dossier.space_of)
        # The enemy agents on the board that this seat has seen, and the cards that it has not.
        self.found = self.board & dossier.known_to_be_wanted_by(self.me)
        self.unknown = [group for group in self.odds.unknown if group.cards <= self.board]
        self.hidden = sum(len(group.cards) * group.wanted_by(self.me) for group in self.unknown)

        self.scores = [self.odds.points(player.pile, player) for player in dossier.players]

    def loss(self, card: int, captures: Mapping[int, float]) -> float:
        """Estimate the chance that the card is an enemy agent, and falls to a rival who saw it."""
        hunters = [rival for rival in self.rivals if card in rival.leads]
        if not hunters:
            return 0.0
        return sum(
            chance * (1 - prod(1 - captures[one.seat] for one in hunters if one.seat != kind))
            for kind, chance in enumerate(self.odds.of(card).chances[:TRAIL])
            if chance and kind != self.me.seat
        )

    def chance_to_win(self, catch: Set[int]) -> float:
        """Estimate the chance to win with this catch, if the active rivals share the rest."""
        return prod(self._chance_to_beat(rival, catch) for rival in self.dossier.rivals)

    def _chance_to_beat(self, rival: Player, catch: Set[int]) -> float:
        odds = self.odds
        share = 0.0 if rival.is_out else (1 - odds.slip_rates[rival.seat]) / len(self.rivals)
        left = odds.wanted(self.board - catch, rival)
        mine = self.scores[self.me.seat] + odds.points(catch, self.me)
        theirs = self.scores[rival.seat] + ENEMY_AGENT_POINTS * share * left
        variance = LEAST_VARIANCE + ENEMY_AGENT_POINTS**2 * left * share * (1 - share)
        for group, count in odds.among(catch - self.found):
            variance += count * self._variance_of_gamble(group, rival, share)
        return erfc((theirs - mine) / sqrt(2 * variance)) / 2

    def _variance_of_gamble(self, group: Group, rival: Player, share: float) -> float:
        """Compute how widely taking one unseen card can swing the margin over that rival."""
        denied = ENEMY_AGENT_POINTS * share
        swings = [ENEMY_AGENT_POINTS + denied] * len(group.chances)
        swings[rival.seat] = ENEMY_AGENT_POINTS
        swings[self.me.seat] = OWN_AGENT_POINTS + denied
        swings[TRAIL] = TRAIL_POINTS
        outcomes = list(zip(group.chances, swings, strict=True))
        mean = sum(chance * swing for chance, swing in outcomes)
        return sum(chance * (swing - mean) ** 2 for chance, swing in outcomes)

    def is_won(self) -> bool:
        """Tell whether the rivals are out, and the agents found beat whatever their piles hold."""
        if self.rivals:
            return False
        worst = self._points(self.me, unknown=OWN_AGENT_POINTS)
        best = max(self._points(rival, ENEMY_AGENT_POINTS) for rival in self.dossier.rivals)
        return worst + ENEMY_AGENT_POINTS * len(self.found) > best

    def _points(self, player: Player, unknown: int) -> float:
        known = player.pile & self.dossier.kinds.keys()
        return self.odds.points(known, player) + unknown * len(player.pile - known)
