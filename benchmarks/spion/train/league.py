"""Keeps every reply found so far, and draws most often those that now do best."""

import numpy as np

from benchmarks.spion.family import NAMED
from benchmarks.spion.train.search import any_style, child_of

# Old results count for this much less after each batch, since the network has changed.
MEMORY = 0.92
# Each style is credited with so many drawn games, so that a neglected one gets another try.
BENEFIT_OF_THE_DOUBT = 4
# A style that wins this much more than another is drawn e times as often.
TEMPERATURE = 0.05
# People mostly play like these, so the network must beat them well, and not only just.
EVERYDAY = [NAMED["Plain"], NAMED["Plain"], NAMED["Watcher"], NAMED["Hasty"]]


class League:
    """Practice against the latest replies alone would close one hole by opening another."""

    def __init__(self, dice):
        self.dice = dice
        self.styles = []
        self.wins, self.games = np.zeros((2, 0))
        self.admit(NAMED.values())

    def admit(self, styles):
        new = [style for style in styles if style not in self.styles]
        self.styles += new
        self.wins = np.pad(self.wins, (0, len(new)))
        self.games = np.pad(self.games, (0, len(new)))

    def draw(self, how_many):
        """Draw places in `styles`."""
        shares = (self.wins + BENEFIT_OF_THE_DOUBT / 2) / (self.games + BENEFIT_OF_THE_DOUBT)
        weights = np.exp(shares / TEMPERATURE)
        return self.dice.choice(len(weights), how_many, p=weights / weights.sum())

    def record(self, places, win_shares):
        """Note a batch's games, each by its style's place and that style's share of the win."""
        self.wins = MEMORY * self.wins + np.bincount(places, win_shares, len(self.styles))
        self.games = MEMORY * self.games + np.bincount(places, minlength=len(self.styles))

    def favourites(self, how_many):
        return [self.styles[place] for place in self.draw(how_many)]

    def guests(self, everyday):
        """Give styles from outside the league, so that the network learns more than its members."""
        parents = self.favourites(100)
        return [
            *(child_of(self.dice, parents) for _ in range(300)),
            *(any_style(self.dice) for _ in range(100)),
            *list(NAMED.values()) * 4,
            *EVERYDAY * everyday,
        ]
