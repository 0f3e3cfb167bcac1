"""The whole truth about a game of Spion."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Self

from playmat.core.events import Event
from playmat.core.state import CHANCE, MAX_ROUNDS, Json, Result, shallow_copy
from playmat.games.spion.edition.model import Edition
from playmat.games.spion.rules.board import Card
from playmat.games.spion.rules.lines import LOOKED_AT

# "second-look" lasts as long as the player has another card to look at.
Phase = Literal["deal", "start", "second-look", "looking", "taking", "lifted", "moving", "over"]


@dataclass(slots=True, eq=False, repr=False)
class SpionState:
    edition: Edition
    colours: tuple[str, ...]
    # By seat, and empty for a player without any.
    help: tuple[Json, ...]
    looks_per_turn: tuple[int, ...]
    # For each seat that has notes, where the cards that it has looked at lie now.
    noted: dict[int, set[int]]
    # Indexes into FACES, in a fixed order: there is no shuffle that could leak.
    undealt: list[int]
    # By the index in GRID.
    board: list[Card | None]
    # Which spaces hold a card, and the lines that start a turn. Only a capture changes these.
    filled: Sequence[int]
    openings: list[str]
    piles: list[tuple[Card, ...]]
    capture_cards: list[int]
    retired: list[bool]
    events: list[Event]
    # For each seat, how far round the table the next player sits who is still in.
    steps_to_next: Sequence[int]
    turn_limit: int

    seat: int = 0
    phase: Phase = "deal"
    lifted: tuple[int, Card] | None = None
    # What `marked_by` did in its turn. The marks stay until the next player acts.
    marked_by: int | None = None
    looked: tuple[int, ...] = ()
    taken: tuple[int, ...] = ()
    moved: tuple[tuple[int, int], ...] = ()

    turn: int | None = CHANCE
    options: Sequence[str] = ()
    turns_passed: int = 0
    last_round: int | None = None
    result: Result | None = None

    @property
    def round(self) -> int:
        begun, last = self.turns_passed // len(self.colours) + 1, self.last_round or MAX_ROUNDS
        return begun if begun < last else last

    def allows(self, line: str) -> bool:
        if line not in LOOKED_AT:
            return line in self.options
        # Most moves are looks, and searching the options for one takes as long as playing it.
        space = LOOKED_AT[line]
        if self.phase == "second-look":
            return self.board[space] is not None and space not in self.looked
        return self.phase == "start" and self.board[space] is not None

    def is_out(self, seat: int) -> bool:
        if self.retired[seat]:
            return True
        return not self.capture_cards[seat] and seat != self.turn

    def score(self, seat: int) -> int:
        return sum(card.points_for(self.colours[seat]) for card in self.piles[seat])

    def fork(self) -> Self:
        twin = shallow_copy(self)
        twin.undealt = self.undealt.copy()
        twin.board = self.board.copy()
        twin.piles = self.piles.copy()
        twin.capture_cards = self.capture_cards.copy()
        twin.retired = self.retired.copy()
        twin.noted = {seat: spaces.copy() for seat, spaces in self.noted.items()}
        twin.events = []
        return twin
