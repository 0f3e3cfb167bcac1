import asyncio

import pytest

from playmat.service.service import SharedResults
from playmat.tables.live.workers import Workers, in_place
from tests.support.client import ADA, BEN
from tests.support.service import running_service

pytestmark = pytest.mark.anyio


async def test_the_stated_number_of_replays_is_answered_and_each_table_is_worked_out_once():
    jobs = []

    def counted(work):
        jobs.append(work)
        return in_place(work)

    async with running_service(workers=Workers(replays=counted), limits=True) as client:
        codes = []
        for _ in range(2):
            code, host = await client.open(ADA, BEN)
            await client.play(code, host, "retire")
            await client.play(code, host, "retire")
            codes.append(code)
        for _ in range(2):
            await asyncio.gather(*(client.ask("GET", f"ui/{code}/replay") for code in codes * 60))
    assert len(jobs) == 2


async def test_the_oldest_results_make_room():
    made, results = [], SharedResults(room=2)
    for key in "abcba":

        async def make(key=key):
            made.append(key)
            return key.encode()

        assert await results.get(key, make) == key.encode()
    assert made == list("abca")
