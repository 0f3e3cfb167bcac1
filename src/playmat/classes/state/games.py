"""The commands that begin and end a class's games."""

from collections.abc import Mapping
from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from playmat.classes.state.classroom import Classroom
from playmat.classes.state.grouping import Group, groups_for, next_groups
from playmat.classes.state.register import MAX_SITTINGS, Device, Register, Sitting
from playmat.core.state import MIN_PLAYERS
from playmat.tables.codes import new_code
from playmat.tables.refusals import Refusal


class Start(Struct, frozen=True):
    """Seat those who wait. Once nobody does, it changes nothing."""

    def plan(self, classroom: Classroom) -> Register:
        _require_pupils(classroom)
        groups = {
            number: group
            for number, group in next_groups(classroom).items()
            if any(device.table not in classroom.tables for device in group)
        }
        return _begin(classroom, classroom.register, groups)


class PlayAgain(Struct, frozen=True):
    """Begin another game for one group that is free, or for all of them."""

    group: int | None
    # The indexes of the questions to play with, if not all.
    only: tuple[int, ...] | None
    # Whether pupils are taken out of running games too.
    interrupt: bool

    def plan(self, classroom: Classroom) -> Register:
        _require_pupils(classroom)
        register = classroom.register
        groups = (
            groups_for(classroom, register.devices) if self.interrupt else next_groups(classroom)
        )
        if self.group is not None:
            groups = {number: group for number, group in groups.items() if number == self.group}
        if not groups:
            raise Refusal("still-playing")
        return _begin(classroom, replace(register, only=self.only), groups)


class CallLastRound(Struct, frozen=True):
    def plan(self, classroom: Classroom) -> Register:
        if not classroom.register.sittings:
            raise Refusal("not-started")
        called = (replace(sitting, last_round=True) for sitting in classroom.open_sittings())
        register = classroom.register.with_sittings(called)
        return replace(register, time_limit=None, last_round_at=None)


class SetTime(Struct, frozen=True):
    """Have the last round called in so many minutes. While nobody plays, the clock waits."""

    minutes: float | None

    def plan(self, classroom: Classroom) -> Register:
        register = replace(classroom.register, time_limit=self.minutes, last_round_at=None)
        return _with_clock_running(classroom, register) if classroom.open_sittings() else register


def seat_latecomer(classroom: Classroom, register: Register, device: Device) -> Register:
    """While games are on, give a new device a bot's seat or else a table of its own."""
    sittings = classroom.open_sittings()
    ids = {pupil.id for pupil in device.pupils}
    if not sittings or classroom.time_left == 0:
        return register
    for sitting in sittings:
        if sitting.pupils.count(None) >= len(ids) and ids.isdisjoint(sitting.pupils):
            arriving = (pupil.id for pupil in device.pupils)
            pupils = tuple(pupil or next(arriving, None) for pupil in sitting.pupils)
            seated = replace(device, group=sitting.group, table=sitting.code)
            return register.with_devices([seated]).with_sittings([replace(sitting, pupils=pupils)])
    taken = {other.group for other in register.devices} | {one.group for one in sittings}
    number = next(number for number in count(1) if number not in taken)
    return _begin(classroom, register, {number: [device]})


def _require_pupils(classroom: Classroom) -> None:
    if not classroom.register.devices:
        raise Refusal("no-pupils")


def _begin(classroom: Classroom, register: Register, groups: Mapping[int, Group]) -> Register:
    if not groups:
        return register
    if len(register.sittings) + len(groups) > MAX_SITTINGS:
        raise Refusal("class-full", f"A class has room for {MAX_SITTINGS} games. Open a new one.")
    sittings, seated = [], []
    for number, group in groups.items():
        pupils = [pupil.id for device in group for pupil in device.pupils]
        bots = [None] * (MIN_PLAYERS - len(pupils))
        sittings.append(Sitting(new_code(), number, (*pupils, *bots)))
        seated += [replace(device, group=number, table=sittings[-1].code) for device in group]
    if classroom.time_left == 0:
        # The games under way keep their call, and the new ones must not end at once.
        called = (replace(sitting, last_round=True) for sitting in classroom.open_sittings())
        register = replace(register.with_sittings(called), time_limit=None, last_round_at=None)
    return _with_clock_running(classroom, register.with_devices(seated).with_sittings(sittings))


def _with_clock_running(classroom: Classroom, register: Register) -> Register:
    if register.time_limit is None or register.last_round_at is not None:
        return register
    return replace(register, last_round_at=classroom.clock() + register.time_limit * 60)
