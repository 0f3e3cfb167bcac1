"""A finished game retold card by card, so that praises can follow one card through it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from playmat.games.spion.rules import events
from playmat.games.spion.rules.board import ENEMY_AGENT_POINTS, Card
from playmat.games.spion.rules.state import SpionState


class Moment(NamedTuple):
    """Somebody touched a card that lay on `space` when that turn began."""

    turns_passed: int
    seat: int
    space: str


@dataclass
class CardHistory:
    """All that happened to one card."""

    face: Card
    space: str
    looks: list[Moment] = field(default_factory=list)
    # Each with the space where that turn left the card.
    moves: list[tuple[Moment, str]] = field(default_factory=list)
    taken: Moment | None = None

    def last_look(self, seat: int) -> Moment | None:
        return next((look for look in reversed(self.looks) if look.seat == seat), None)

    def moves_behind_the_back_of(self, seat: int) -> list[tuple[Moment, str]]:
        """List what rivals did with the card after that seat last saw it."""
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
class FinishedGame:
    colours: list[str]
    cards: list[CardHistory]

    def points(self, card: CardHistory, seat: int) -> int:
        return card.face.points_for(self.colours[seat])

    def enemy_agents(self, seat: int) -> list[CardHistory]:
        return [card for card in self.cards if self.points(card, seat) == ENEMY_AGENT_POINTS]

    def pile(self, seat: int) -> list[tuple[Moment, CardHistory]]:
        return [(card.taken, card) for card in self.cards if card.taken and card.taken.seat == seat]

    def catches(self, seat: int) -> list[tuple[Moment, CardHistory]]:
        return [(taken, card) for taken, card in self.pile(seat) if self.points(card, seat) > 0]


def retell(states: Iterable[SpionState]) -> FinishedGame:
    steps = iter(states)
    dealt = next(state for state in steps if state.phase != "deal")
    cards = [CardHistory(card, space) for space, card in dealt.board.items()]
    board = {card.space: card for card in cards}
    for state in steps:
        event = state.events[-1]
        if not isinstance(event, events.Look | events.Take | events.Lift | events.Drop):
            continue
        moment = Moment(state.turns_passed, event.seat, event.space)
        match event:
            case events.Look():
                board[event.space].looks.append(moment)
            case events.Take():
                board.pop(event.space).taken = moment
            case events.Lift():
                lifted = moment
            case events.Drop():
                board[event.space] = board.pop(event.origin)
                board[event.space].move(lifted, event.space)
    return FinishedGame(list(dealt.colours), cards)
