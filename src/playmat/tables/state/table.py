"""A table's state. `decide` works out a change, and `apply` makes it real once it is stored."""

import math
import time
from collections.abc import Callable, Sequence
from random import Random
from typing import Protocol

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from playmat.core.editions.loading import Edition
from playmat.core.errors import PlaymatError
from playmat.core.game import Game
from playmat.core.players import Player
from playmat.core.playthrough import Playthrough
from playmat.core.record import Record
from playmat.core.state import Json
from playmat.store.protocol import Change
from playmat.tables.refusals import bad_token
from playmat.tables.state.roster import Roster, as_shown
from playmat.tables.timings import RECENT_ENDING


class LastRoundCall:
    """The plan to call the last round. It is no move, so that no seat can send it as one."""


class Command(Protocol):
    def plan(self, table: "Table") -> Roster | list[str] | LastRoundCall:
        """Return the new roster or what to play, or raise a refusal. Change nothing."""


class Update(Struct, frozen=True):
    """A change as the store keeps it, with what it does to the table."""

    change: Change
    roster: Roster
    # The match after the new lines, holding only those lines and their events.
    fork: Playthrough | None


class Attendance(Struct, frozen=True):
    """What the clock and the connections say about the people. It is never stored."""

    away: frozenset[str] = frozenset()
    # While the host is away: the time at which the players take over, and whether it has come.
    takeover_at: float | None = None
    host_is_gone: bool = False
    # The version at which nobody has moved for a long while.
    stalled_version: int | None = None
    # A screen with no seat speaks and plays the sounds for the room.
    tv_speaks: bool = False

    def seconds_to_takeover(self, now: float) -> int | None:
        return None if self.takeover_at is None else max(0, math.ceil(self.takeover_at - now))


class Table:
    def __init__(
        self,
        code: str,
        game: Game,
        edition: Edition,
        new_dice: Callable[[], Random],
        clock: Callable[[], float] = time.time,
    ) -> None:
        """Make a blank table, which is ready once its first update has been applied."""
        self.code = code
        self.game = game
        self.edition = edition
        self.roster = Roster("", (), 0)
        self.match: Playthrough | None = None
        self.turn: int | None = None
        self.revision = -1
        self.version = 0
        self.attendance = Attendance()
        self._new_dice = new_dice
        self._clock = clock

    def decide(self, command: Command, opening: Sequence[str] = ()) -> Update | None:
        """Work out a command without changing anything. None means that it changes nothing.

        If the command lets play begin, the game starts with the lines of `opening`.
        """
        planned = command.plan(self)
        if planned is self.roster:
            return None
        roster = planned if isinstance(planned, Roster) else self.roster
        fork, steps = None, 0
        if self.match and isinstance(planned, list):
            fork, steps = self.match.after(planned), len(planned)
        elif self.match and isinstance(planned, LastRoundCall):
            fork, steps = self.match.fork(), 1
            fork.call_last_round()
        elif self.match is None and roster.is_ready:
            if roster.draws_first:
                roster = roster.beginning_with(self._draw_first(roster))
            fork = self._record(roster, opening).resume(self._new_dice())
            if roster.time_limit:
                roster = replace(roster, last_round_at=self._clock() + roster.time_limit * 60)
        if match := fork or self.match:
            roster = _with_people_back(roster, match)
        if fork and fork.turn is None:
            roster = replace(roster, ended_at=self._clock())
        change = Change(
            revision=self.revision + 1,
            version=self.version + steps,
            lines="\n".join(fork.moves) if fork else "",
            roster=None if roster is self.roster else msgspec.json.encode(roster).decode(),
        )
        return Update(change, roster, fork)

    def read(self, changes: Sequence[Change]) -> Update:
        """Work out changes that are stored already. Raises if they make no sense."""
        due = range(self.revision + 1, self.revision + 1 + len(changes))
        if not changes or [change.revision for change in changes] != list(due):
            raise PlaymatError("A stored change is missing.")
        if not isinstance(changes[-1].version, int):
            raise PlaymatError("The stored version is not a number.")
        rosters = [change.roster for change in changes if change.roster]
        roster = msgspec.json.decode(rosters[-1], type=Roster) if rosters else self.roster
        lines = [line for change in changes if change.lines for line in change.lines.split("\n")]
        fork = None
        if self.match and lines:
            fork = self.match.after_stored(lines)
        elif self.match is None and (lines or roster.is_ready):
            fork = self._record(roster, lines).restore(self._new_dice())
        return Update(changes[-1], roster, fork)

    def apply(self, update: Update) -> list[Json]:
        """Make a stored update real, and return its events as a spectator saw them."""
        if self.match and update.roster is not self.roster:  # A teacher may rename a player.
            self.match.players = update.roster.players(self.game.pieces)
        self.roster = update.roster
        self.revision = update.change.revision
        self.version = update.change.version
        fork = update.fork
        if fork is None:
            return []
        events = fork.public_events()
        self.turn = fork.turn
        if self.match:
            self.match.adopt(fork)
        else:
            self.match = fork
        return events

    @property
    def is_over(self) -> bool:
        return self.match is not None and self.turn is None

    @property
    def status(self) -> str:
        return "lobby" if self.match is None else "over" if self.is_over else "playing"

    def shown_players(self) -> list[Player]:
        """Return the players of a game that has begun, with the names and pieces that are shown."""
        assert self.match
        return as_shown(self.match.players, self.game.pieces, self.roster.rotation)

    @property
    def is_last_round_called(self) -> bool:
        return self.match is not None and self.match.state.last_round is not None

    @property
    def time_left(self) -> float | None:
        """The seconds until the time limit calls the last round, if it still has that to do."""
        due = self.roster.last_round_at
        if due is None or self.turn is None or self.is_last_round_called:
            return None
        return max(0, due - self._clock())

    @property
    def level_to_move(self) -> str | None:
        """The level of the bot that decides next, if a bot does."""
        return None if self.turn is None else self.roster.chairs[self.turn].level

    @property
    def is_stalled(self) -> bool:
        """Whether a person is to move, and hasn't for a long while."""
        is_late = self.attendance.stalled_version == self.version
        return is_late and self.turn is not None and not self.level_to_move

    def rematch_for(self, device: str | None) -> str | None:
        """Return the rematch's code, if there is one and this device may learn it."""
        roster = self.roster
        if roster.next is None or device in roster.members():
            return roster.next
        return roster.next if self._clock() < roster.ended_at + RECENT_ENDING else None

    def decides(self, device: str | None) -> bool:
        """Say whether the device holds the seat to move."""
        if self.turn is None or device is None:
            return False
        chair = self.roster.chairs[self.turn]
        return chair.device == device and not chair.stand_in

    def manages(self, device: str | None) -> bool:
        """Say whether the device is the host's, or a player's once the host has gone."""
        if device == self.roster.host:
            return True
        return self.attendance.host_is_gone and bool(self.roster.seats_of(device))

    @property
    def is_unattended(self) -> bool:
        """Whether the host has gone, or everybody is away."""
        return self.attendance.host_is_gone or self.roster.members() <= self.attendance.away

    def only_bots_are_playing(self) -> bool:
        if self.match is None or not self.level_to_move:
            return False
        for seat, chair in enumerate(self.roster.chairs):
            is_persons = chair.returning or not chair.level
            if is_persons and not self.match.state.is_out(seat):
                return False
        return True

    def admit(self, device: str | None) -> None:
        """Refuse a token that doesn't belong here. None is a spectator."""
        if device is not None and device not in self.roster.devices():
            raise bad_token()

    def _draw_first(self, roster: Roster) -> int:
        """Draw the seat that begins, among those that have the most help."""
        steps = self.game.help_steps(self.edition)
        amounts = [chair.help_step(steps) or 0 for chair in roster.chairs]
        most = [seat for seat, amount in enumerate(amounts) if amount == max(amounts)]
        return self._new_dice().choice(most)

    def _record(self, roster: Roster, lines: Sequence[str]) -> Record:
        players = roster.players(self.game.pieces)
        return Record(self.game, players, self.game.edition_for(players, self.edition), lines)


def _with_people_back(roster: Roster, match: Playthrough) -> Roster:
    """Give returning people their seats. A seat never passes to a device in mid-look."""
    for seat, chair in enumerate(roster.chairs):
        if chair.returning and not match.shows_secret_to(seat):
            roster = roster.with_chair_changed(seat, stand_in=None, returning=False)
    return roster
