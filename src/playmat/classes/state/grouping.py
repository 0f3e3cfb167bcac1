"""Who sits with whom: tables are as even as can be, and a device's pupils stay together."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import combinations, count
from random import Random

from playmat.classes.state.classroom import Classroom
from playmat.classes.state.register import Device, Register, head_count
from playmat.core.state import MIN_PLAYERS

Group = list[Device]
# How many pupils each device of a group has, the most first.
Shape = tuple[int, ...]


def next_groups(classroom: Classroom) -> dict[int, Group]:
    """Say who would sit together if everybody who is free began a game now."""
    busy = {sitting.group for sitting in classroom.running_sittings()}
    return groups_for(classroom, classroom.free_devices(), busy)


def groups_for(
    classroom: Classroom, devices: Sequence[Device], busy: Collection[int] = ()
) -> dict[int, Group]:
    """Group these devices by table number. Those that have a number keep it."""
    register, most = classroom.register, classroom.edition.most_players
    groups: dict[int, Group] = {}
    for device in devices:
        if device.group is not None:
            groups.setdefault(device.group, []).append(device)

    left_over = []
    for device in _in_order(register, [device for device in devices if device.group is None]):
        if not _join_smallest(groups.values(), [device], register.table_size):
            left_over.append(device)
    numbers = (number for number in count(1) if number not in groups and number not in busy)
    for group in sorted(even_groups(left_over, register.table_size), key=head_count, reverse=True):
        # A table that is one too large is better than a pupil with only a bot for company.
        if head_count(group) >= MIN_PLAYERS or not _join_smallest(groups.values(), group, most):
            groups[next(numbers)] = group
    return dict(sorted(groups.items()))


def _in_order(register: Register, devices: Group) -> Group:
    if register.shuffle:
        Random(register.shuffle).shuffle(devices)
    return sorted(devices, key=_size, reverse=True)


def _join_smallest(groups: Collection[Group], devices: Group, size: int) -> bool:
    smallest = min(groups, key=head_count, default=None)
    if smallest is None or head_count(smallest) + head_count(devices) > size:
        return False
    smallest += devices
    return True


def even_groups(devices: Sequence[Device], size: int) -> list[Group]:
    """Fill as few tables of that size as possible, and even them out two at a time.

    A device with more pupils than that gets a table of its own.
    """
    groups: list[Group] = []
    room: list[int] = []
    for device in sorted(devices, key=_size, reverse=True):
        place = next((n for n, free in enumerate(room) if free >= _size(device)), len(room))
        if place == len(room):
            groups.append([])
            room.append(size)
        groups[place].append(device)
        room[place] -= _size(device)
    while _even_out_a_pair(groups):
        pass
    return groups


def _even_out_a_pair(groups: list[Group]) -> bool:
    # Groups of one shape fare alike, and there are only a few dozen shapes.
    by_shape = {tuple(map(_size, group)): group for group in groups}
    for (one, first), (other, second) in combinations(by_shape.items(), 2):
        if chosen := _more_even(one, other):
            both = first + second
            taken = [both[place] for place in chosen]
            first[:] = sorted(taken, key=_size, reverse=True)
            second[:] = sorted((d for d in both if d not in taken), key=_size, reverse=True)
            return True
    return False


@lru_cache(maxsize=1024)
def _more_even(one: Shape, other: Shape) -> tuple[int, ...] | None:
    """Pick the devices for the first of two tables. None if they can't be more even."""
    sizes = one + other

    def gap(chosen: Sequence[int]) -> int:
        return abs(2 * sum(sizes[place] for place in chosen) - sum(sizes))

    places = range(len(sizes))
    best = min((chosen for n in places[1:] for chosen in combinations(places, n)), key=gap)
    return best if gap(best) < abs(sum(one) - sum(other)) else None


def _size(device: Device) -> int:
    return len(device.pupils)
