"""The commands for pupils and their devices. The calls have checked who may give them."""

from collections.abc import Collection
from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from playmat.classes.refusals import still_playing, table_full
from playmat.classes.state.classroom import Classroom
from playmat.classes.state.games import seat_latecomer
from playmat.classes.state.grouping import next_groups
from playmat.classes.state.register import MAX_DEVICES, Claim, Device, Pupil, Register, head_count
from playmat.core.errors import BadSetup
from playmat.core.players import MAX_NAME, appearance
from playmat.tables.refusals import Refusal, claim_is_gone, not_allowed
from playmat.tables.state.help import HelpRequest
from playmat.tables.state.seating import checked_name

# Older claims are dropped, so that strangers can neither bury the teacher nor block a real one.
MAX_CLAIMS = 40


class Join(Struct, frozen=True):
    """Add a device with its pupils. One that has joined already stays as it is."""

    key: str
    names: list[str]

    def plan(self, classroom: Classroom) -> Register:
        register = classroom.register
        if register.knows(self.key):
            return register
        if len(register.devices) >= MAX_DEVICES:
            raise Refusal("class-full", f"A class has room for {MAX_DEVICES} devices.")
        if len(self.names) > classroom.edition.most_players:
            raise table_full()
        taken = {appearance(pupil.name) for pupil, _ in register.pupils()}
        ids = count(register.last_id + 1)
        pupils = []
        for name in self.names:
            pupils.append(Pupil(next(ids), _own_name(name, taken)))
            taken.add(appearance(pupils[-1].name))
        device = Device(next(ids), self.key, tuple(pupils))
        register = replace(register.with_devices([device]), last_id=device.id)
        return seat_latecomer(classroom, register, device)


def _own_name(written: str, taken: Collection[str]) -> str:
    """Give a name that is taken a number, within the length that a name may have."""
    name = numbered = checked_name(written)
    numbers = count(2)
    while appearance(numbered) in taken:
        suffix = f" ({next(numbers)})"
        numbered = name[: MAX_NAME - len(suffix)].rstrip() + suffix
    return numbered


class ChangePupil(Struct, frozen=True):
    pupil: int
    name: str | None = None
    help: int | None = None
    # The id of the device to which the pupil moves.
    device: int | None = None

    def plan(self, classroom: Classroom) -> Register:
        register = classroom.register
        pupil, _ = register.find_pupil(self.pupil)
        if self.name is not None:
            taken = {appearance(other.name) for other, _ in register.pupils() if other != pupil}
            register = register.with_pupil_changed(pupil.id, name=_own_name(self.name, taken))
        if self.help is not None:
            HelpRequest(help_step=self.help).checked(classroom.game, classroom.edition)
            register = register.with_pupil_changed(pupil.id, help=self.help)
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
    return register.with_devices([_without(old, pupil), replace(new, pupils=(*new.pupils, pupil))])


def _without(device: Device, pupil: Pupil) -> Device:
    return replace(device, pupils=tuple(other for other in device.pupils if other != pupil))


class RemovePupil(Struct, frozen=True):
    pupil: int

    def plan(self, classroom: Classroom) -> Register:
        pupil, device = classroom.register.find_pupil(self.pupil)
        return classroom.register.with_devices([_without(device, pupil)])


class RemoveDevice(Struct, frozen=True):
    """The teacher removes a device, or it leaves by itself."""

    key: str | None
    device: int

    def plan(self, classroom: Classroom) -> Register:
        register = classroom.register
        device = register.find_device(self.device)
        # Whoever has played would take their answers out of the report.
        seated = {pupil for sitting in register.sittings for pupil in sitting.pupils}
        may_leave = self.key == device.key and seated.isdisjoint(one.id for one in device.pupils)
        if not (may_leave or self.key == register.teacher):
            raise not_allowed("Only the teacher can remove pupils who have played.")
        return register.with_devices([replace(device, pupils=())])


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
            raise still_playing()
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


class MakeClaim(Struct, frozen=True):
    """Ask to replace a device. Asking again changes nothing."""

    key: str
    device: int

    def plan(self, classroom: Classroom) -> Register:
        register = classroom.register
        register.find_device(self.device)
        earlier = register.claim_with(self.key)
        if register.device_with(self.key) or (earlier and earlier.device == self.device):
            return register
        made = Claim(register.last_id + 1, self.key, self.device)
        others = (claim for claim in register.claims if claim != earlier)
        return replace(register, claims=(*others, made)[-MAX_CLAIMS:], last_id=made.id)


class WithdrawClaim(Struct, frozen=True):
    """Take back a device's own claim, or the teacher could let in a device that has left."""

    key: str | None

    def plan(self, classroom: Classroom) -> Register:
        register = classroom.register
        claim = register.claim_with(self.key)
        if claim is None:
            raise claim_is_gone()
        return register.without_claim(claim)


class AnswerClaim(Struct, frozen=True):
    claim: int
    allow: bool

    def plan(self, classroom: Classroom) -> Register:
        register = classroom.register
        claim = next((claim for claim in register.claims if claim.id == self.claim), None)
        if claim is None:
            raise claim_is_gone()
        if not self.allow:
            return register.without_claim(claim)
        device = replace(register.find_device(claim.device), key=claim.key)
        others = tuple(one for one in register.claims if one.device != device.id)
        return replace(register.with_devices([device]), claims=others)


class ReplaceTeacher(Struct, frozen=True):
    key: str

    def plan(self, classroom: Classroom) -> Register:
        return replace(classroom.register, teacher=self.key)
