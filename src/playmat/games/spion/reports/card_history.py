"""A finished game retold card by card, so that remarks can follow one card through it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from playmat.games.spion.rules.board import ENEMY_AGENT_POINTS, SPACES, Card
from playmat.games.spion.rules.state import SpionState


class Moment(NamedTuple):
    """Somebody touched a card that lay on `space` when that turn began."""

    turns_passed: int
    seat: int
    space: str


@dataclass
class Life:
    """All that happened to one card."""

    card: Card
    space: str
    looks: list[Moment] = field(default_factory=list)
    # Each with the space where that turn left the card.
    moves: list[tuple[Moment, str]] = field(default_factory=list)
    taken: Moment | None = None

    def last_look(self, seat: int) -> Moment | None:
        return next((look for look in reversed(self.looks) if look.seat == seat), None)

    def moves_behind_the_back_of(self, seat: int) -> list[tuple[Moment, str]]:
        """What rivals did with the card after that seat last saw it."""
        look = self.last_look(seat)
        if look is None:
            return []
        return [
            (move, target)
            for move, target in self.moves
            if move.seat != seat and move.turns_passed > look.turns_passed
        ]

    def move(self, moment: Moment, target: str) -> None:
        if self.moves and self.moves[-1][0].turns_passed == moment.turns_passed:
            moment, _ = self.moves.pop()
        if target != moment.space:
            self.moves.append((moment, target))
        self.space = target


@dataclass
class Story:
    colours: list[str]
    lives: list[Life]

    def points(self, life: Life, seat: int) -> int:
        return life.card.points_for(self.colours[seat])

    def enemy_agents(self, seat: int) -> list[Life]:
        return [life for life in self.lives if self.points(life, seat) == ENEMY_AGENT_POINTS]

    def pile(self, seat: int) -> list[tuple[Moment, Life]]:
        return [(life.taken, life) for life in self.lives if life.taken and life.taken.seat == seat]

    def catches(self, seat: int) -> list[tuple[Moment, Life]]:
        return [(taken, life) for taken, life in self.pile(seat) if self.points(life, seat) > 0]


def retell(states: Iterable[SpionState]) -> Story:
    steps = iter(states)
    dealt = next(state for state in steps if state.phase != "deal")
    lives = [Life(card, space) for card, space in zip(dealt.board, SPACES, strict=True) if card]
    board = {life.space: life for life in lives}
    for state in steps:
        kind, seat, *details = state.events[-1]
        if not details:
            continue
        space = SPACES[details[0]]
        moment = Moment(state.turns_passed, seat, space)
        if kind == "look":
            board[space].looks.append(moment)
        elif kind == "take":
            board.pop(space).taken = moment
        elif kind == "lift":
            lifted = moment
        else:
            board[space] = board.pop(lifted.space)
            board[space].move(lifted, space)
    return Story(list(dealt.colours), lives)
