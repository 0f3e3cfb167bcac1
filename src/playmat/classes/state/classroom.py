"""A class's state. `decide` works out a change, and `apply` makes it real once it is stored."""

from collections.abc import Callable, Mapping
from typing import Protocol

from msgspec import Struct

from playmat.classes.state.register import Device, Register, Sitting
from playmat.core.editions.loading import Edition
from playmat.core.game import Game
from playmat.tables.refusals import Refusal
from playmat.tables.state.table import Table

# A class takes pupils for this many seconds after its teacher's last call.
OPEN_FOR = 3600


class Command(Protocol):
    def plan(self, classroom: "Classroom") -> Register:
        """Return the new register, or raise a refusal. Change nothing."""


class Update(Struct, frozen=True):
    revision: int
    register: Register
    # The games whose tables must be stored together with the register.
    new_sittings: tuple[Sitting, ...] = ()


class Classroom:
    def __init__(
        self, code: str, game: Game, edition: Edition, first: Update, clock: Callable[[], float]
    ) -> None:
        self.code = code
        self.game = game
        self.quiz = game.require(game.quiz, "questions")
        self.edition = edition
        self.clock = clock
        self.revision = first.revision
        self.register = first.register
        # The teacher's last call at this server. The register has it only to the minute.
        self.teacher_seen_at = 0.0
        # The tables of the current sittings, by code. One that is deleted or damaged is missing.
        self.tables: Mapping[str, Table] = {}

    def decide(self, command: Command) -> Update | None:
        """Work out a command without changing anything. None means that it changes nothing."""
        register = command.plan(self)
        if register == self.register:
            return None
        return Update(self.revision + 1, register, register.sittings[len(self.register.sittings) :])

    def apply(self, update: Update) -> None:
        self.revision = update.revision
        self.register = update.register

    @property
    def status(self) -> str:
        if not self.register.sittings:
            return "lobby"
        return "playing" if any(map(self.is_running, self.tables)) else "over"

    @property
    def takes_pupils(self) -> bool:
        register = self.register
        seen_at = max(register.opened_at, register.teacher_seen_at, self.teacher_seen_at)
        return self.clock() < seen_at + OPEN_FOR

    def is_running(self, code: str | None) -> bool:
        return code is not None and code in self.tables and not self.tables[code].is_over

    def running_sittings(self) -> list[Sitting]:
        current = self.register.current_sittings()
        return [sitting for sitting in current if self.is_running(sitting.code)]

    def open_sittings(self) -> list[Sitting]:
        """Return the running games whose last round hasn't been called."""
        return [
            sitting
            for sitting in self.running_sittings()
            if not (sitting.last_round or self.tables[sitting.code].is_last_round_called)
        ]

    def free_devices(self) -> list[Device]:
        """Return those that wait for their first game, or whose game is over."""
        return [device for device in self.register.devices if not self.is_running(device.table)]

    @property
    def time_left(self) -> float | None:
        """The seconds until the last round is called for all. They run from the start."""
        register = self.register
        if register.last_round_at is None:
            return register.time_limit and register.time_limit * 60
        return max(0, register.last_round_at - self.clock())


def table_full() -> Refusal:
    return Refusal("table-full", "There is no room for them at that table.")
