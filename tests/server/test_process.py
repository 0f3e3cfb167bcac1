import asyncio
import gc
import sys
import weakref

import pytest

from playmat.server import process
from tests.support.client import soon
from tests.support.service import anyio_backend  # noqa: F401

pytestmark = pytest.mark.anyio


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
async def collector(monkeypatch):
    monkeypatch.setattr(process, "SECONDS_BETWEEN_LOOKS", 0)
    monkeypatch.setattr(process, "GROWTH", 1 + 200_000 / sys.getallocatedblocks())
    thresholds = gc.get_threshold()
    task = asyncio.create_task(process.collect_garbage())
    await asyncio.sleep(0)
    yield
    task.cancel()
    gc.set_threshold(*thresholds)
    gc.unfreeze()


async def test_old_garbage_waits_until_memory_has_grown(collector):
    cycle = Cycle()
    gc.collect()  # Now it is old.
    garbage, cycle = weakref.ref(cycle), None

    for _ in range(20):
        passing = [[] for _ in range(50_000)]
        del passing
        await asyncio.sleep(0)
    assert garbage() is not None

    staying = [[] for _ in range(400_000)]
    await soon(lambda: garbage() is None)
    del staying
