import asyncio

import pytest

from playmat.store.group_commit import GroupCommit
from playmat.store.protocol import Unavailable

pytestmark = pytest.mark.anyio


async def test_what_arrives_during_a_write_goes_into_the_next_one_together():
    written, later = [], []

    async def write(items):
        if not written:
            later.extend(groups.add(n) for n in (2, 3, 4))
        written.append(items)
        return [item != 3 for item in items]

    groups = GroupCommit(write)
    assert await groups.add(1)
    assert await asyncio.gather(*later) == [True, False, True]
    assert written == [[1], [2, 3, 4]]


async def test_a_failed_write_fails_its_group_and_the_next_is_tried_afresh():
    async def write(items):
        if "bad" in items:
            raise Unavailable("The disk is full.")
        return [True] * len(items)

    groups = GroupCommit(write)
    outcomes = await asyncio.gather(groups.add("bad"), groups.add("good"), return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [Unavailable, Unavailable]
    assert await groups.add("good")
