"""The teacher's commands for pupils and their devices."""

from collections.abc import Collection
from itertools import count

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from playmat.classes.state.classroom import Classroom, table_full
from playmat.classes.state.grouping import next_groups
from playmat.classes.state.joining import own_name
from playmat.classes.state.register import Device, Register, head_count
from playmat.core.appearance import appearance
from playmat.core.errors import BadSetup
from playmat.tables.refusals import Refusal
from playmat.tables.state.help import HelpRequest
from playmat.tables.state.seating import checked_name


class ChangePupil(Struct, frozen=True):
    pupil: int
    name: str | None = None
    help: int | None = None
    # The id of the device to which the pupil moves.
    device: int | None = None
    pack: str | UnsetType | None = UNSET

    def plan(self, classroom: Classroom) -> Register:
        register = classroom.register
        pupil, _ = register.find_pupil(self.pupil)
        if self.name is not None:
            taken = {appearance(other.name) for other, _ in register.pupils() if other != pupil}
            name = own_name(checked_name(self.name), taken)
            register = register.with_pupil_changed(pupil.id, name=name)
        if self.help is not None:
            HelpRequest(help_step=self.help).checked(classroom.game, classroom.edition)
            register = register.with_pupil_changed(pupil.id, help=self.help)
        if self.pack is not UNSET:
            classroom.game.check_help({"pack": self.pack}, classroom.edition)
            register = register.with_pupil_changed(pupil.id, pack=self.pack)
        if self.device is not None:
            register = _moved(classroom, register, pupil.id, register.find_device(self.device))
        return register


def _moved(classroom: Classroom, register: Register, pupil_id: int, new: Device) -> Register:
    pupil, old = register.find_pupil(pupil_id)
    if old.id == new.id:
        return register
    if old.table != new.table and any(map(classroom.is_running, (old.table, new.table))):
        raise Refusal(
            "other-table", "During a game, a pupil can only share a device at their table."
        )
    joins_others = new.group is not None and new.group != old.group
    company = [one for one in register.devices if one.group == new.group] if joins_others else [new]
    if head_count(company) >= classroom.edition.most_players:
        raise table_full()
    return register.without_pupil(pupil.id).with_devices(
        [replace(new, pupils=(*new.pupils, pupil))]
    )


class MergePupils(Struct, frozen=True):
    """Make one pupil of two entries, with the earlier name and the answers of both.

    The pupil stays at the device that is there, or else at the one that came later.
    """

    one: int
    other: int
    away: Collection[int]

    def plan(self, classroom: Classroom) -> Register:
        register = classroom.register
        if self.one == self.other:
            raise Refusal("bad-request", "That is one pupil already.")
        entries = [register.find_pupil(self.one), register.find_pupil(self.other)]
        entries.sort(key=lambda entry: (entry[1].id not in self.away, entry[1].id))
        (dropped, _), (kept, _) = entries
        return register.without_pupil(dropped.id).with_pupil_changed(
            kept.id,
            name=min(kept, dropped, key=lambda pupil: min(pupil.ids)).name,
            help=max(kept.help, dropped.help),
            pack=kept.pack or dropped.pack,
            merged=(*kept.merged, *dropped.ids),
        )


class RemovePupil(Struct, frozen=True):
    pupil: int

    def plan(self, classroom: Classroom) -> Register:
        return classroom.register.without_pupil(self.pupil)


class MoveDevice(Struct, frozen=True):
    """Put a device into a group for its next game, or with None into a new one."""

    device: int
    group: int | None

    def plan(self, classroom: Classroom) -> Register:
        register = classroom.register
        device = register.find_device(self.device)
        groups = next_groups(classroom)
        busy = {sitting.group for sitting in classroom.running_sittings()}
        if classroom.is_running(device.table) or self.group in busy:
            raise Refusal("still-playing")
        number = self.group or next(n for n in count(1) if n not in groups and n not in busy)
        company = (other for other in groups.get(number, ()) if other.id != device.id)
        if head_count([device, *company]) > classroom.edition.most_players:
            raise table_full()
        # The others stay where the teacher has seen them.
        fixed = [replace(one, group=n) for n, group in groups.items() for one in group]
        return register.with_devices([*fixed, replace(device, group=number)])


class Regroup(Struct, frozen=True):
    """Group all who aren't playing afresh."""

    table_size: int | None
    shuffle: bool

    def plan(self, classroom: Classroom) -> Register:
        register = classroom.register
        size = self.table_size or register.table_size
        if size > classroom.edition.most_players:
            raise BadSetup(f"This game has room for {classroom.edition.most_players} at a table.")
        freed = (replace(device, group=None) for device in classroom.free_devices())
        shuffle = register.shuffle + self.shuffle
        return replace(register.with_devices(freed), table_size=size, shuffle=shuffle)
