"""The benchmark's load generator still speaks the server's API. Nothing is timed here."""

import asyncio

import pytest

from tests.support.needs import need_extra

need_extra("psutil", "test")

from benchmarks.server.drive import by_the_clock, flat_out  # noqa: E402
from benchmarks.server.ours import Playmat  # noqa: E402


@pytest.mark.parametrize("game", ["spion", "topdog"])
def test_the_moves_that_it_counts_are_those_that_the_server_stored(game):
    async def play():
        async with Playmat(game, endless=True) as server:
            tables = await server.open_tables(2, phones=3)
            assert await flat_out(tables, moves_each=20, at_once=2) == 40
            assert len(await by_the_clock(tables, moves_a_second=100, seconds=0.1)) == 10
            assert [server.stored_version(table) for table in tables] == [25, 25]

    asyncio.run(play())
