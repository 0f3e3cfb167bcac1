"""The paw cards, or the Doggy Door cards. They are never shuffled, so no order can leak."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(slots=True)
class Deck:
    # The line that draws each kind of card.
    lines: Mapping[str, str]
    # How many there are of each kind.
    cards: dict[str, int]
    discards: dict[str, int]
    # `cards` again, as a line for each, since listing them for every draw would be slow.
    options: list[str]

    @staticmethod
    def of(counts: Mapping[str, int], lines: Mapping[str, str]) -> "Deck":
        deck = Deck(lines, dict.fromkeys(counts, 0), dict(counts), [])
        deck.ready()
        return deck

    def can_be_drawn(self) -> bool:
        return bool(self.options) or any(self.discards.values())

    def ready(self) -> list[str]:
        """The cards to draw from. When they have run out, the discards become the deck."""
        if not self.options:
            self.cards, self.discards = self.discards, self.cards
            for kind, count in self.cards.items():
                self.options += [self.lines[kind]] * count
        return self.options

    def draw(self, kind: str) -> None:
        self.options.remove(self.lines[kind])
        self.cards[kind] -= 1

    def copy(self) -> "Deck":
        return Deck(self.lines, self.cards.copy(), self.discards.copy(), self.options.copy())
