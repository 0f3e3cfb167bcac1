"""The whole truth about a game of Spion."""

from dataclasses import dataclass, replace
from typing import Literal

from playmat.core.state import State
from playmat.games.spion.edition.model import Edition
from playmat.games.spion.help import Help
from playmat.games.spion.rules.board import Card

# "second-look" lasts as long as the player has another card to look at.
Phase = Literal["deal", "start", "second-look", "looking", "taking", "lifted", "moving", "over"]


@dataclass(kw_only=True, slots=True, eq=False, repr=False)
class SpionState(State):
    edition: Edition
    # The cards that chance has yet to deal. Their order is fixed, so no shuffle could leak.
    undealt: list[Card]
    # The cards that lie on the board, by their spaces, row by row.
    board: dict[str, Card]

    # Each of these has an entry for every seat.
    colours: tuple[str, ...]
    help: tuple[Help, ...]
    piles: list[tuple[Card, ...]]
    capture_cards: list[int]
    retired: list[bool]
    # For each seat that has notes, where the cards that it has looked at lie now.
    noted: dict[int, set[str]]

    # The seat whose turn it is.
    seat: int = 0
    phase: Phase = "deal"
    lifted: tuple[str, Card] | None = None
    # What `marked_by` did in its turn. The marks stay until the next player acts.
    marked_by: int | None = None
    looked: tuple[str, ...] = ()
    taken: tuple[str, ...] = ()
    moved: tuple[tuple[str, str], ...] = ()

    def is_out(self, seat: int) -> bool:
        """Say whether a seat has retired, or has ended the turn of its last capture card."""
        return self.retired[seat] or (not self.capture_cards[seat] and seat != self.turn)

    def looks_left(self) -> int:
        """Count the cards that the player may still look at in this turn."""
        looks = min(self.help[self.seat].looks, len(self.board))
        if self.phase == "start":
            return looks
        return looks - len(self.looked) if self.phase == "second-look" else 0

    def score(self, seat: int) -> int:
        return sum(card.points_for(self.colours[seat]) for card in self.piles[seat])

    def fork(self) -> "SpionState":
        return replace(
            self,
            events=[],
            undealt=self.undealt.copy(),
            board=self.board.copy(),
            piles=self.piles.copy(),
            capture_cards=self.capture_cards.copy(),
            retired=self.retired.copy(),
            noted={seat: spaces.copy() for seat, spaces in self.noted.items()},
        )
