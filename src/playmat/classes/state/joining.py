"""The commands by which a device comes into a class, and leaves it."""

import re
from collections.abc import Collection, Sequence
from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from playmat.classes.state.classroom import Classroom, table_full
from playmat.classes.state.games import seat_latecomer
from playmat.classes.state.register import MAX_DEVICES, Claim, Device, Pupil, Register
from playmat.core.appearance import appearance
from playmat.core.players import MAX_NAME
from playmat.tables.codes import device_of, new_token
from playmat.tables.refusals import Refusal, claim_is_gone, not_allowed
from playmat.tables.state.seating import checked_name

# Older claims are dropped, so that strangers can neither bury the teacher nor block a real one.
MAX_CLAIMS = 40

_NUMBER = re.compile(r" \(\d+\)$")


class Join(Struct, frozen=True):
    """Add a device with its pupils. One that has joined already stays as it is.

    If a name is that of a pupil who is away, the device gets a claim for the teacher to answer.
    """

    key: str
    names: list[str]
    # The ids of the devices whose pupils may have come back.
    away: Collection[int] = ()

    def plan(self, classroom: Classroom) -> Register:
        register = classroom.register
        if register.knows(self.key):
            return register
        if not classroom.takes_pupils:
            raise Refusal(
                "class-closed", "This class takes pupils only while its teacher is there."
            )
        if len(self.names) > classroom.edition.most_players:
            raise table_full()
        names = tuple(map(checked_name, self.names))
        if not any(namesakes(register, name, self.away) for name in names):
            return _with_device(classroom, register, self.key, names)
        claim = Claim(register.last_id + 1, self.key, names)
        return replace(register, claims=(*register.claims, claim)[-MAX_CLAIMS:], last_id=claim.id)


def namesakes(register: Register, name: str, away: Collection[int]) -> list[Pupil]:
    """Return the pupils who are away and have that name, with or without a number."""
    absent = (pupil for pupil, device in register.pupils() if device.id in away)
    return [pupil for pupil in absent if is_same_name(pupil.name, name)]


def is_same_name(one: str, other: str) -> bool:
    return appearance(_NUMBER.sub("", one)) == appearance(_NUMBER.sub("", other))


class AnswerClaim(Struct, frozen=True):
    claim: int
    # For each of the claim's names, the id of the pupil who it is, or None for a new pupil.
    # Without the list, the claim is refused.
    pupils: Sequence[int | None] | None

    def plan(self, classroom: Classroom) -> Register:
        register = classroom.register
        claim = next((claim for claim in register.claims if claim.id == self.claim), None)
        if claim is None:
            raise claim_is_gone()
        register = register.without_claim(claim)
        if self.pupils is None:
            return register
        known = [pupil for pupil in self.pupils if pupil is not None]
        if len(self.pupils) != len(claim.names) or len(set(known)) < len(known):
            raise Refusal("bad-request", "Each name needs its own pupil, or null for a new one.")
        arrivals = [pupil or name for pupil, name in zip(self.pupils, claim.names, strict=True)]
        return _with_device(classroom, register, claim.key, arrivals)


def _with_device(
    classroom: Classroom, register: Register, key: str, arrivals: Sequence[str | int]
) -> Register:
    """Add a device. Each arrival is a new pupil's name, or the id of one who changes devices."""
    taken = {appearance(pupil.name) for pupil, _ in register.pupils()}
    ids = count(register.last_id + 1)
    pupils = []
    places: set[tuple[int | None, str | None]] = set()
    for arrival in arrivals:
        if isinstance(arrival, str):
            pupil = Pupil(next(ids), own_name(arrival, taken))
            taken.add(appearance(pupil.name))
            places.add((None, None))
        else:
            pupil, earlier = register.find_pupil(arrival)
            register = register.without_pupil(pupil.id)
            places.add((earlier.group, earlier.table))
        pupils.append(pupil)
    if len(register.devices) >= MAX_DEVICES:
        raise Refusal("class-full", f"A class has room for {MAX_DEVICES} devices.")
    # A device sits at one table, so pupils from different places start afresh, as latecomers.
    group, table = places.pop() if len(places) == 1 else (None, None)
    device = Device(next(ids), key, tuple(pupils), group, table)
    register = replace(register.with_devices([device]), last_id=device.id)
    return register if table else seat_latecomer(classroom, register, device)


def own_name(name: str, taken: Collection[str]) -> str:
    """Give a name that is taken a number, within the length that a name may have."""
    numbered, numbers = name, count(2)
    while appearance(numbered) in taken:
        suffix = f" ({next(numbers)})"
        numbered = name[: MAX_NAME - len(suffix)].rstrip() + suffix
    return numbered


class Leave(Struct, frozen=True):
    """A device gives up its claim or its place. Pupils with answers or help stay, and are away."""

    key: str | None

    def plan(self, classroom: Classroom) -> Register:
        register = classroom.register
        if claim := register.claim_with(self.key):
            return register.without_claim(claim)
        device = register.device_with(self.key)
        if device is None:
            raise not_allowed("Only a pupils' device can leave.")
        seated = {pupil for sitting in register.sittings for pupil in sitting.pupils}
        staying = tuple(
            one for one in device.pupils if one.help or one.pack or seated.intersection(one.ids)
        )
        # Nobody has this device's token, and nobody has been seen under its id.
        unheld = replace(
            device, id=register.last_id + 1, key=device_of(new_token()), pupils=staying
        )
        register = register.with_devices([replace(device, pupils=()), unheld])
        return replace(register, last_id=unheld.id)


class NoteTeacher(Struct, frozen=True):
    """Store that the teacher is there. Claims from before the class last closed lapse."""

    def plan(self, classroom: Classroom) -> Register:
        register = classroom.register
        claims = register.claims if classroom.takes_pupils else ()
        return replace(register, teacher_seen_at=int(classroom.clock()), claims=claims)


class ReplaceTeacher(Struct, frozen=True):
    key: str

    def plan(self, classroom: Classroom) -> Register:
        return replace(NoteTeacher().plan(classroom), teacher=self.key)
