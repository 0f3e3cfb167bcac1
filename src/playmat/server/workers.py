"""The threads and processes in which the server does slow work, beside its event loop."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor

from anyio import BrokenWorkerProcess, CapacityLimiter, to_process

from playmat.tables.live.workers import Result, Runner, Workers
from playmat.tables.refusals import Refusal

# What storing and telling one move costs the server, generously.
SECONDS_PER_MOVE = 0.0005
# Tables with no player at them rest for this many times as long as they work, all together.
REST = 3
UPLOADS_AT_ONCE = 3
SECONDS_PER_UPLOAD = 30


def worker_threads() -> Workers:
    bots = Thread("bots")
    return Workers(
        bots=bots,
        unattended_bots=Throttled(bots),
        editions=Thread("editions"),
        uploads=Processes(),
        files=Thread("files"),
        edition_checks=Thread("edition-checks"),
        replays=Thread("replays"),
    )


class Thread:
    """Does one piece of work at a time. Work that is cancelled while it waits is never begun."""

    def __init__(self, name: str) -> None:
        self._executor = ThreadPoolExecutor(1, name)

    def __call__(self, work: Callable[[], Result]) -> Awaitable[Result]:
        return asyncio.get_running_loop().run_in_executor(self._executor, work)


class Processes:
    """Does each piece of work in another process, which is killed if it is cancelled or too slow.

    Nothing stops a thread, so a file that is slow to read would hold up everybody else's.
    """

    def __init__(self) -> None:
        self._places = asyncio.Semaphore(UPLOADS_AT_ONCE)

    async def __call__(self, work: Callable[[], Result]) -> Result:
        try:
            async with self._places, asyncio.timeout(SECONDS_PER_UPLOAD):
                # The wait for a place is over by now, and must not begin again on few cores.
                return await to_process.run_sync(work, cancellable=True, limiter=CapacityLimiter(1))
        except (TimeoutError, BrokenWorkerProcess):
            raise Refusal("too-large", "This file is too much work to read.") from None


class Throttled:
    """Lets its work have a quarter of another runner's time at most."""

    def __init__(self, run: Runner) -> None:
        self._run = run
        self._queue = asyncio.Lock()

    async def __call__(self, work: Callable[[], Result]) -> Result:
        def timed() -> tuple[Result, float]:
            start = time.thread_time()
            return work(), time.thread_time() - start

        async with self._queue:
            result, seconds = await self._run(timed)
            await asyncio.sleep(REST * (seconds + SECONDS_PER_MOVE))
            return result
