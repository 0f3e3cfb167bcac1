"""Who sits with whom: tables are as even as can be, and a device's pupils stay together."""

from bisect import bisect_left
from collections.abc import Collection, Iterator, Sequence
from heapq import heapreplace
from itertools import count
from random import Random

from playmat.classes.state.classroom import Classroom
from playmat.classes.state.register import Device, Register, head_count
from playmat.core.state import MIN_PLAYERS

Group = list[Device]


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
    for group in even_groups(left_over, register.table_size):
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
    """Fill as few tables of that size as possible, as evenly as possible, the largest first.

    A device with more pupils than that gets a table of its own.
    """
    oversized = [[device] for device in devices if _size(device) > size]
    fitting = sorted((one for one in devices if _size(one) <= size), key=_size, reverse=True)
    if not fitting:
        return oversized

    def seatings_at(tables: int) -> Iterator[list[Group]]:
        seatings = _seatings(fitting, tables, size)
        return (groups for groups in seatings if max(map(head_count, groups)) <= size)

    fewest = bisect_left(range(len(fitting)), True, lo=1, key=lambda n: any(seatings_at(n)))
    groups = sorted(min(seatings_at(fewest), key=_spread), key=head_count, reverse=True)
    # Devices of one size are interchangeable, so those that came together can sit together.
    queues = {n: iter([one for one in fitting if _size(one) == n]) for n in range(1, size + 1)}
    return oversized + [[next(queues[_size(one)]) for one in group] for group in groups]


def _seatings(devices: Sequence[Device], tables: int, size: int) -> Iterator[list[Group]]:
    """Seat each device, the fullest first, at the emptiest table.

    With at most six at a table, only one choice can be better than that: to put two threes
    together, which leaves a table free for twos. So each number of such pairs is tried.
    """
    threes = [device for device in devices if _size(device) == 3]
    most_pairs = min(len(threes) // 2, tables) if size == 6 else 0
    for pairs in range(most_pairs + 1):
        groups = [threes[2 * n : 2 * n + 2] if n < pairs else [] for n in range(tables)]
        seated = {device.id for device in threes[: 2 * pairs]}
        emptiest = sorted((head_count(group), n) for n, group in enumerate(groups))
        for device in (device for device in devices if device.id not in seated):
            taken, n = emptiest[0]
            groups[n].append(device)
            heapreplace(emptiest, (taken + _size(device), n))
        yield groups


def _spread(groups: list[Group]) -> int:
    return max(map(head_count, groups)) - min(map(head_count, groups))


def _size(device: Device) -> int:
    return len(device.pupils)
