"""Tables are as even as can be."""

from functools import cache
from itertools import combinations_with_replacement

import pytest

from playmat.classes.state.grouping import even_groups
from playmat.classes.state.register import Device, Pupil, head_count
from tests.support.classes import open_class


def devices(sizes):
    return [Device(n, str(n), (Pupil(n, "Ada"),) * size) for n, size in enumerate(sizes)]


@cache
def every_seating(sizes, most):
    """The sorted head counts of all the ways in which these devices fit at tables."""
    if not sizes:
        return {()}
    seatings = set()
    for tables in every_seating(sizes[1:], most):
        seatings.add(tuple(sorted((*tables, sizes[0]))))
        for n, count in enumerate(tables):
            if count + sizes[0] <= most:
                seatings.add(tuple(sorted((*tables[:n], count + sizes[0], *tables[n + 1 :]))))
    return seatings


@pytest.mark.parametrize("size", [2, 3, 4, 5, 6])
def test_no_seating_has_fewer_tables_or_more_even_ones(size):
    def cost(counts):
        return len(counts), max(counts) - min(counts)

    for count in range(1, 8):
        for sizes in combinations_with_replacement(range(1, size + 1), count):
            groups = even_groups(devices(sizes), size)
            counts = list(map(head_count, groups))
            assert sorted(device.id for group in groups for device in group) == list(range(count))
            assert max(counts) <= size
            assert cost(counts) == min(map(cost, every_seating(sizes, size))), sizes


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("sizes", "table_size", "expected"),
    [
        ([1] * 9, 4, [3, 3, 3]),
        ([4] * 7, 4, [4] * 7),
        ([6, 1, 1], 4, [6, 2]),
        # Company matters more than the size of a table, as long as the game has room.
        ([1] * 5, 2, [3, 2]),
        ([4, 1], 4, [5]),
        ([6, 1], 4, [6, 1]),
    ],
)
async def test_the_sizes_of_tables(client, sizes, table_size, expected):
    names = [" ".join(f"P{n}{m}" for m in range(size)) for n, size in enumerate(sizes)]
    lesson = await open_class(client, *names, table_size=table_size, start=True)
    assert sorted(map(len, await lesson.seating()), reverse=True) == expected


@pytest.mark.anyio
async def test_moving_one_device_leaves_the_others_and_later_ones_fill_the_gaps(client):
    lesson = await open_class(client, *"ABCDEF", table_size=3)
    await lesson.ask("POST", f"ui/devices/{(await lesson.ids('A'))[1]}", {"group": 2})
    await lesson.join("G")
    await lesson.ask("POST", f"ui/devices/{(await lesson.ids('F'))[1]}", {"group": None})
    await lesson.join("H")
    await lesson.ask("POST", "api/start")
    assert await lesson.seating() == [["B", "C", "G"], ["A", "D", "E"], ["F", "H"]]


@pytest.mark.anyio
async def test_a_device_moves_neither_to_a_full_table_nor_during_a_game(client):
    lesson = await open_class(client, "A B C D", "E F G")
    path = f"ui/devices/{(await lesson.ids('E'))[1]}"
    assert await lesson.refusal("POST", path, {"group": 1}) == (409, "table-full")
    await lesson.ask("POST", "api/start")
    assert await lesson.refusal("POST", path, {"group": None}) == (409, "still-playing")
    await lesson.finish("E")
    assert await lesson.refusal("POST", path, {"group": 1}) == (409, "still-playing")


@pytest.mark.anyio
async def test_grouping_afresh_takes_another_size_or_order(client):
    lesson = await open_class(client, *"ABCDEFGH")
    pairs = (await lesson.ask("POST", "ui/groups", {"table_size": 2}))["groups"]
    shuffled = (await lesson.ask("POST", "ui/groups", {"shuffle": True}))["groups"]
    assert [len(group["devices"]) for group in pairs + shuffled] == [2] * 8
    assert shuffled != pairs
    assert (await lesson.overview())["groups"] == shuffled
