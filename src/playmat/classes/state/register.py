"""Who is in a class, and who sat where. A register never changes: each command makes a new one."""

from collections.abc import Iterable, Iterator
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from playmat.tables.refusals import Refusal

DEFAULT_TABLE_SIZE = 4
MAX_DEVICES = 500
MAX_SITTINGS = 2000


class Pupil(Struct, frozen=True, omit_defaults=True):
    id: int
    # No two names in a class look alike.
    name: str
    # The number of one of the game's steps of help.
    help: int = 0
    # The pack whose questions the pupil gets in place of the class's.
    pack: str | None = None
    # The ids of other entries that the teacher has joined with this one.
    merged: tuple[int, ...] = ()

    @property
    def ids(self) -> tuple[int, ...]:
        """The ids under which the pupil may have played."""
        return self.id, *self.merged


class Device(Struct, frozen=True, omit_defaults=True):
    """A tablet or phone. Its pupils always sit at one table."""

    id: int
    # The hash of its token, which is what a table calls a device.
    key: str
    pupils: tuple[Pupil, ...]
    # The number of the table at which it sits or will sit. None leaves that to the grouping.
    group: int | None = None
    # The code of its latest table.
    table: str | None = None

    @property
    def names(self) -> list[str]:
        return [pupil.name for pupil in self.pupils]


class Sitting(Struct, frozen=True, omit_defaults=True):
    """One game at one table."""

    code: str
    group: int
    # By seat. None is a bot, and a pupil who has been removed leaves their id.
    pupils: tuple[int | None, ...]
    last_round: bool = False


class Claim(Struct, frozen=True):
    """A new device's request to join, with the name of a pupil who is away."""

    id: int
    key: str
    names: tuple[str, ...] = ()


class Register(Struct, frozen=True, omit_defaults=True):
    teacher: str
    table_size: int
    # Times are in seconds since 1970.
    opened_at: int
    teacher_seen_at: int = 0
    devices: tuple[Device, ...] = ()
    sittings: tuple[Sitting, ...] = ()
    claims: tuple[Claim, ...] = ()
    # Pupils, devices and claims are numbered from one counter, so no id is used twice.
    last_id: int = 0
    # Seeds the order in which devices are grouped. With 0 it is that of their arrival.
    shuffle: int = 0
    # The indexes of the questions for new games, if not all of them.
    only: tuple[int, ...] | None = None
    # The minutes of play before the last round, and when they are up once the clock runs.
    time_limit: float | None = None
    last_round_at: float | None = None

    def pupils(self) -> Iterator[tuple[Pupil, Device]]:
        return ((pupil, device) for device in self.devices for pupil in device.pupils)

    def pupils_by_id(self) -> dict[int | None, tuple[Pupil, Device]]:
        return {pupil.id: (pupil, device) for pupil, device in self.pupils()}

    def find_pupil(self, pupil_id: int) -> tuple[Pupil, Device]:
        if found := self.pupils_by_id().get(pupil_id):
            return found
        raise Refusal("not-found", "There is no such pupil in this class.")

    def find_device(self, device_id: int) -> Device:
        for device in self.devices:
            if device.id == device_id:
                return device
        raise Refusal("not-found", "There is no such device in this class.")

    def device_with(self, key: str | None) -> Device | None:
        return next((device for device in self.devices if device.key == key), None)

    def claim_with(self, key: str | None) -> Claim | None:
        return next((claim for claim in self.claims if claim.key == key), None)

    def without_claim(self, claim: Claim) -> Self:
        return replace(self, claims=tuple(other for other in self.claims if other != claim))

    def has_member(self, key: str | None) -> bool:
        """Say whether that is the teacher or a pupils' device. Nobody else is told of a pupil."""
        return key == self.teacher or self.device_with(key) is not None

    def knows(self, key: str | None) -> bool:
        return self.has_member(key) or self.claim_with(key) is not None

    def current_sittings(self) -> list[Sitting]:
        """Return the latest games of the devices, in the order of their tables' numbers."""
        codes = {device.table for device in self.devices}
        current = (sitting for sitting in self.sittings if sitting.code in codes)
        return sorted(current, key=lambda sitting: sitting.group)

    def pupils_at(self, sitting: Sitting) -> list[Pupil]:
        """Return the pupils who have a seat in that game and haven't moved on, by seat."""
        devices = (device for device in self.devices if device.table == sitting.code)
        here = {pupil.id: pupil for device in devices for pupil in device.pupils}
        return [here[pupil] for pupil in sitting.pupils if pupil in here]

    def with_devices(self, changed: Iterable[Device]) -> Self:
        """Replace the devices with these ids, and add those that are new. An empty one leaves."""
        by_id = {device.id: device for device in (*self.devices, *changed)}
        return replace(self, devices=tuple(device for device in by_id.values() if device.pupils))

    def without_pupil(self, pupil_id: int) -> Self:
        pupil, device = self.find_pupil(pupil_id)
        others = tuple(other for other in device.pupils if other is not pupil)
        return self.with_devices([replace(device, pupils=others)])

    def with_pupil_changed(self, pupil_id: int, **changes: Any) -> Self:
        pupil, device = self.find_pupil(pupil_id)
        pupils = tuple(replace(one, **changes) if one is pupil else one for one in device.pupils)
        return self.with_devices([replace(device, pupils=pupils)])

    def with_sittings(self, changed: Iterable[Sitting]) -> Self:
        """Replace the sittings with these codes, and add those that are new."""
        by_code = {sitting.code: sitting for sitting in (*self.sittings, *changed)}
        return replace(self, sittings=tuple(by_code.values()))


def head_count(devices: Iterable[Device]) -> int:
    return sum(len(device.pupils) for device in devices)
