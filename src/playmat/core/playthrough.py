"""One game being played. The public `Match`, tables, the terminal and the simulator all use it."""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass
from math import floor
from random import Random
from typing import Any

from playmat.core.editions.loading import Edition
from playmat.core.errors import BadRecord, BadSetup, IllegalMove, quoted
from playmat.core.events import LastRound
from playmat.core.game import Game
from playmat.core.players import Player
from playmat.core.seat import Seat
from playmat.core.state import CHANCE, LAST_ROUND, MAX_ROUNDS, Json, Result, State
from playmat.core.wording import say


@dataclass(slots=True, eq=False, repr=False)
class Playthrough:
    """A state and the lines that led to it. `Record.resume` and `Record.restore` make one.

    With dice it draws chance at once. Without them, chance's lines are played like any other.
    """

    game: Game
    players: tuple[Player, ...]
    edition: Edition
    state: State
    moves: list[str]
    dice: Random | None = None

    @property
    def turn(self) -> int | None:
        return self.state.turn

    @property
    def result(self) -> Result | None:
        return self.state.result

    def play(self, line: Any) -> None:
        """Play a legal line and the chance that follows. Any other raises IllegalMove."""
        options = self.state.options
        try:
            # The listed line is played, since NumPy's own kind of str must not get into a record.
            listed = options[options.index(line)]
        except ValueError:
            raise IllegalMove(f"{quoted(line)} can't be played. {self.why_not(line)}") from None
        self.game.play(self.state, listed)
        self.moves.append(listed)
        if self.state.turn == CHANCE:
            self._draw_chance()

    def _draw_chance(self) -> None:
        state, dice, play = self.state, self.dice, self.game.play
        while state.turn == CHANCE and dice is not None:
            line = state.options[floor(dice.random() * len(state.options))]
            play(state, line)
            self.moves.append(line)

    def replay(self, line: object) -> None:
        """Play a line of a record or of the store."""
        if isinstance(line, str) and line == LAST_ROUND:
            self.call_last_round()
        elif isinstance(line, str) and self.state.was_once_legal(line):
            self.state.options = [line]
            self.play(line)
        else:
            self.play(line)

    def call_last_round(self) -> None:
        """End the game after the next round. The decision that is due stays due."""
        state = self.state
        if state.turn in (None, CHANCE) or state.last_round:
            raise IllegalMove(f"The last round can't be called. {self.why_not(LAST_ROUND)}")
        state.last_round = min(state.round + 1, MAX_ROUNDS)
        state.events.append(LastRound(None, state.last_round))
        self.moves.append(LAST_ROUND)

    def take_dice(self, dice: Random) -> None:
        """Draw chance with these dice from now on, beginning with any that is due."""
        self.dice = dice
        self._draw_chance()

    def why_not(self, line: object) -> str:
        state = self.state
        if state.turn is None:
            return say("error.game-over")
        if state.turn == CHANCE:
            # Only the first word is told, since a deal's options would show which cards are left.
            return f"Chance is next, with a possible '{state.options[0].split()[0]}' line."
        if not isinstance(line, str):
            return "A move is a line of text."
        if line == LAST_ROUND:
            return "It has been called already." if state.last_round else "It is no seat's move."
        return self.game.why_not(state, line)

    def seat(self, number: int | None) -> Seat:
        count = len(self.players)
        if number is not None and number not in range(count):
            raise BadSetup(f"There is no seat {quoted(number)}. The seats are 0 to {count - 1}.")
        return Seat(self.game, self.state, None if number is None else int(number))

    def public_events(self) -> list[Json]:
        """List the events as a spectator saw them. A fork has only those since it was made."""
        return Seat(self.game, self.state, None).history()

    def shows_secret_to(self, seat: int) -> bool:
        return self.state.turn == seat and self.game.shows_secret(self.state)

    def fork(self) -> "Playthrough":
        """Copy the position without its past, at a cost that doesn't grow. The dice are shared."""
        return Playthrough(self.game, self.players, self.edition, self.state.fork(), [], self.dice)

    def after(self, decisions: Iterable[str]) -> "Playthrough":
        """Play these decisions on a fork, with the chance that follows."""
        fork = self.fork()
        for line in decisions:
            fork.play(line)
        return fork

    def after_stored(self, lines: Iterable[str]) -> "Playthrough":
        """Play on a fork the lines that another server has stored, with the chance that it drew."""
        fork = self.fork()
        fork.dice = None
        try:
            for line in lines:
                fork.replay(line)
        except IllegalMove:
            raise BadRecord("A stored line is impossible.") from None
        if fork.turn == CHANCE:
            raise BadRecord("The stored lines stop where chance is due.")
        fork.dice = self.dice
        return fork

    def adopt(self, fork: "Playthrough") -> None:
        """Make a fork's moves real. The fork, and seats taken earlier, are then out of date."""
        self.state.events.extend(fork.state.events)
        fork.state.events = self.state.events
        self.state = fork.state
        self.moves.extend(fork.moves)

    def copy(self) -> "Playthrough":
        """Make an independent playthrough with the same past and the same future."""
        twin = self.fork()
        twin.state.events.extend(self.state.events)
        twin.moves.extend(self.moves)
        twin.dice = copy(self.dice)
        return twin
