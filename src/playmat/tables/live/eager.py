"""Starts a coroutine at once, as tasks can from Python 3.12 on.

Sending a snapshot hardly ever has to wait, so a socket needs no task of its own for that.
"""

import asyncio
from collections.abc import Coroutine, Generator
from contextlib import suppress
from typing import Any

Work = Coroutine[Any, Any, None]


def start_eagerly(work: Work) -> asyncio.Future[None] | None:
    """Run it until it first has to wait. Returns the task that does the rest, if there is any."""
    for awaited in work.__await__():
        return asyncio.ensure_future(_Rest(work, awaited))
    return None


class _Rest:
    def __init__(self, work: Work, awaited: object) -> None:
        self._work = work
        self._awaited = awaited

    def __await__(self) -> Generator[Any, None, None]:
        with suppress(Exception):  # The work gets this from its own future when it goes on.
            yield self._awaited
        yield from self._work.__await__()
