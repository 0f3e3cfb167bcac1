"""A finished game retold card by card, so that remarks can follow one card through it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from playmat.core.record import Record
from playmat.games.spion.rules.board import ENEMY_AGENT_POINTS, SPACES, Card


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


def retell(record: Record) -> Story:
    lives: dict[str, Life] = {}
    board: dict[str, Life] = {}
    # Each line with the state before it, since the last line of a turn passes play on.
    for line, state in zip(record.moves, record.steps(), strict=False):
        verb, *words = line.split()
        if not words:
            continue
        space = words[0]
        moment = Moment(state.turns_passed, state.turn or 0, space)
        if verb == "deal":
            lives[space] = board[space] = Life(Card(*words[1:]), space)
        elif verb == "look":
            board[space].looks.append(moment)
        elif verb == "take":
            board.pop(space).taken = moment
        elif verb == "lift":
            lifted = moment
        else:
            board[space] = board.pop(lifted.space)
            board[space].move(lifted, space)
    colours = [str(player.piece) for player in record.players]
    return Story(colours, [lives[space] for space in SPACES])
