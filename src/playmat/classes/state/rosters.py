"""What a class tells its tables. The register is the truth, and their rosters follow it."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from playmat.classes.state.classroom import Classroom
from playmat.classes.state.register import Device, Pupil, Register, Sitting
from playmat.core.editions.loading import Edition
from playmat.core.help import with_pack
from playmat.tables.state import checks
from playmat.tables.state.commands import DEFAULT_LEVEL
from playmat.tables.state.roster import DEFAULT_PACE, Chair, Roster
from playmat.tables.state.seating import bot_name
from playmat.tables.state.table import Table

PupilsById = Mapping[int | None, tuple[Pupil, Device]]


def first_roster(
    classroom: Classroom, register: Register, sitting: Sitting, edition: Edition, pupils: PupilsById
) -> Roster:
    steps = classroom.game.help_steps(edition)
    chairs: list[Chair] = []
    for pupil_id in sitting.pupils:
        if pupil_id is None:
            chairs.append(Chair(bot_name(other.name for other in chairs), bot=DEFAULT_LEVEL))
        else:
            pupil, device = pupils[pupil_id]
            given = with_pack(steps[pupil.help], pupil.pack)
            chairs.append(Chair(pupil.name, device=device.key, help=given))
    return Roster(
        register.teacher,
        tuple(chairs),
        DEFAULT_PACE,
        # Built-in questions too are kept from pupils.
        own_edition=True,
        last_round_at=register.last_round_at,
        class_code=classroom.code,
    )


class FollowRegister(Struct, frozen=True):
    """Bring a table's names, devices and time in line. Doing it again changes nothing."""

    register: Register
    sitting: Sitting
    pupils: PupilsById

    def plan(self, table: Table) -> Roster:
        chairs = list(table.roster.chairs)
        is_in_use = any(device.table == table.code for device in self.register.devices)
        for seat, pupil_id in enumerate(self.sitting.pupils):
            chair = chairs[seat]
            if found := self.pupils.get(pupil_id):
                pupil, device = found
                if device.table == table.code or table.is_over:
                    chairs[seat] = _seated(chair, pupil, device)
                else:
                    # The pupil has moved on. Once all have, nobody holds a seat and the game stops.
                    stand_in = DEFAULT_LEVEL if is_in_use else None
                    chairs[seat] = Chair(
                        pupil.name, chair.piece, stand_in=stand_in, help=chair.help
                    )
            elif pupil_id is not None and not chair.bot:
                # The help stays, since the game was begun with it.
                name = bot_name(other.name for other in chairs)
                chairs[seat] = Chair(name, chair.piece, bot=DEFAULT_LEVEL, help=chair.help)
        roster = replace(table.roster, host=self.register.teacher, chairs=tuple(chairs))
        if is_in_use and not (table.is_over or table.is_last_round_called):
            due = 0 if self.sitting.last_round else self.register.last_round_at
            roster = replace(roster, last_round_at=due)
        return table.roster if roster == table.roster else roster


def _seated(chair: Chair, pupil: Pupil, device: Device) -> Chair:
    if chair.device == device.key:
        return replace(chair, name=pupil.name)
    # As at any table, a seat passes by way of a stand-in, which keeps it while it sees a secret.
    return Chair(
        pupil.name, chair.piece, device.key, stand_in=DEFAULT_LEVEL, returning=True, help=chair.help
    )


class SetStandIn(Struct, frozen=True):
    """Let a bot play for a pupil, who needn't be away, or give them their seat back."""

    seat: int
    wanted: bool

    def plan(self, table: Table) -> Roster:
        checks.require_play(table)
        if self.wanted:
            return table.roster.with_chair_changed(
                self.seat, stand_in=DEFAULT_LEVEL, returning=False
            )
        if not table.roster.chairs[self.seat].stand_in:
            return table.roster
        return table.roster.with_chair_changed(self.seat, returning=True)
