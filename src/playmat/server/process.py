"""Tunes the Python process for thousands of sockets: its threads, its files and its garbage."""

import asyncio
import gc
import sys
from contextlib import suppress

# The growth in allocated blocks at which everything is collected.
GROWTH = 1.5
SECONDS_BETWEEN_LOOKS = 1.0
_NEVER = 2**31 - 1


def tune_process() -> None:
    # While a bot thinks, the event loop waits this long for each of its turns at the interpreter.
    sys.setswitchinterval(0.0005)
    if sys.platform != "win32":
        import resource

        # Each socket is an open file, and the usual limit is as low as 256.
        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if most == resource.RLIM_INFINITY else most
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))


async def collect_garbage() -> None:
    """Take over the full collections, until this is cancelled.

    A full collection looks at everything that the open sockets hold, which stops a busy server for
    half a second. Python starts one whenever a quarter as many objects have grown old, even if as
    many have been freed. Tables and moves make no cycles, and only closed connections leave any, so
    a full collection is worth its pause only when memory has really grown.
    """
    gc.freeze()  # What is loaded by now stays, so the collector needn't look at it again.
    # At the usual 700, the collector keeps looking at the moves under way.
    gc.set_threshold(10_000, 0, _NEVER)
    kept = sys.getallocatedblocks()
    while True:
        await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
        if sys.getallocatedblocks() > kept * GROWTH:
            gc.collect()
            kept = sys.getallocatedblocks()
