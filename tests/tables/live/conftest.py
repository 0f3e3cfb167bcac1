from contextlib import AsyncExitStack
from random import Random

import pytest

from playmat.server.workers import worker_threads
from playmat.store.sql import SqlStore, open_database
from playmat.tables.live.registry import TableRegistry
from playmat.tables.timings import Timings
from tests.support.service import anyio_backend  # noqa: F401


@pytest.fixture
async def new_registry(tmp_path):
    """Makes registries in this process. They share one file, as two servers would."""
    async with AsyncExitStack() as stack:

        async def new(**timings):
            store = SqlStore(open_database(str(tmp_path / "tables.sqlite3")))
            stack.callback(store.close)
            registry = TableRegistry(store, worker_threads(), Timings(**timings), lambda: Random(1))
            await stack.enter_async_context(registry.running())
            return registry

        yield new
