"""The commands that fill seats and set a table up. Each checks, and returns the new roster."""

from msgspec import Struct
from msgspec.structs import replace

from playmat.core.bot import check_level
from playmat.tables.refusals import Refusal
from playmat.tables.state import checks, seating
from playmat.tables.state.help import with_own_pack
from playmat.tables.state.roster import Chair, Roster
from playmat.tables.state.seating import SeatRequest
from playmat.tables.state.table import Table

DEFAULT_LEVEL = "casual"


class Open(Struct, frozen=True):
    """Give a new table its first roster."""

    roster: Roster

    def plan(self, _table: Table) -> Roster:
        return self.roster


class Join(Struct, frozen=True):
    """Take the first open seat. A device that has a seat already keeps that one."""

    device: str
    request: SeatRequest
    program: bool = False
    pack: str | None = None

    def plan(self, table: Table) -> Roster:
        if table.roster.seats_of(self.device):
            return table.roster
        roster = table.roster.without_claims(device=self.device)
        seat = seating.first_open_seat(roster)
        if self.program:
            table.game.check_bots(table.edition)
        roster = seating.sit_down(table.game, roster, seat, self.request, self.device)
        if self.pack is not None:
            roster = with_own_pack(table, roster, seat, self.pack)
        return roster.with_chair_changed(seat, program=self.program)


class OpenSeat(Struct, frozen=True):
    """Remove a guest or a bot, or leave. Their help goes with them."""

    device: str | None
    seat: int

    def plan(self, table: Table) -> Roster:
        if not checks.holds(table, self.device, self.seat):
            checks.require_manager(table, self.device)
        if table.match:
            raise Refusal("already-started", "Play has begun. A bot can stand in instead.")
        return table.roster.with_chair(self.seat, Chair()).without_claims(seat=self.seat)


class Start(Struct, frozen=True):
    """Begin with those who are there, unless somebody has help that the caller has not seen."""

    device: str | None
    # The taken seats with help that were on the caller's screen.
    helped: list[int]

    def plan(self, table: Table) -> Roster:
        checks.require_manager(table, self.device)
        if table.match:
            raise Refusal("already-started")
        chairs = table.roster.chairs
        if self.helped != [seat for seat, chair in enumerate(chairs) if chair.name and chair.help]:
            raise Refusal("seats-changed", "The players have just changed. Check who has help.")
        return replace(seating.without_open_seats(table.roster), host_starts=False)


class SeatBot(Struct, frozen=True):
    """Fill an open seat in the lobby. In play, let a bot stand in for a person."""

    device: str | None
    seat: int
    request: SeatRequest = SeatRequest(bot=DEFAULT_LEVEL)

    def plan(self, table: Table) -> Roster:
        is_own = checks.holds(table, self.device, self.seat)
        chair = table.roster.chairs[self.seat]
        is_stalled = table.is_stalled and table.turn == self.seat
        if is_stalled and chair.device == table.roster.host:
            checks.require_member(table, self.device)
        elif not is_own or table.roster.class_code:
            checks.require_manager(table, self.device)
        if table.match is None:
            if self.request.bot:
                table.game.check_bots(table.edition)
            return seating.sit_down(table.game, table.roster, self.seat, self.request, None)
        checks.require_play(table)
        if chair.bot:
            raise Refusal("seat-taken", "A bot already sits there.")
        if not (is_own or is_stalled or chair.device in table.attendance.away):
            raise Refusal("not-away")
        level = self.request.bot
        check_level(level)
        return table.roster.with_chair_changed(self.seat, stand_in=level, returning=False)


class TakeBack(Struct, frozen=True):
    """Take one's seat back from its stand-in."""

    device: str | None
    seat: int

    def plan(self, table: Table) -> Roster:
        checks.require_holder(table, self.device, self.seat)
        if not table.roster.chairs[self.seat].stand_in:
            return table.roster
        return replace(table.roster.with_chair_changed(self.seat, returning=True), skipping=False)


class SetPreReader(Struct, frozen=True):
    """Say whether a person can't read yet. Their own device and the host may, at any time."""

    device: str | None
    seat: int
    on: bool

    def plan(self, table: Table) -> Roster:
        if not checks.holds(table, self.device, self.seat):
            checks.require_manager(table, self.device)
        if table.roster.chairs[self.seat].device is None:
            raise Refusal("not-found", "No person sits there.")
        return table.roster.with_chair_changed(self.seat, pre_reader=self.on)


class Arrive(Struct, frozen=True):
    """Come to a rematch, and so take back the seats that bots have kept."""

    device: str | None

    def plan(self, table: Table) -> Roster:
        return seating.with_player_back(table.roster, self.device)


class SetPace(Struct, frozen=True):
    device: str | None
    pace: float

    def plan(self, table: Table) -> Roster:
        checks.require_member(table, self.device)
        return replace(table.roster, pace=self.pace)


class SkipToScoring(Struct, frozen=True):
    device: str | None

    def plan(self, table: Table) -> Roster:
        checks.require_member(table, self.device)
        checks.require_play(table)
        if not table.only_bots_are_playing():
            raise Refusal("people-playing")
        return replace(table.roster, skipping=True)


class LinkRematch(Struct, frozen=True):
    """Point from the `old` rematch to the `new`, unless somebody else has linked another."""

    old: str | None
    new: str | None

    def plan(self, table: Table) -> Roster:
        if table.roster.next not in (None, self.old):
            return table.roster
        return replace(table.roster, next=self.new)
