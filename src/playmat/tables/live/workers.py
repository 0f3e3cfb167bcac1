"""Where slow work is done. Whoever builds the service chooses, and by default it is in place."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Protocol, TypeVar

Result = TypeVar("Result")


class Runner(Protocol):
    def __call__(self, work: Callable[[], Result], /) -> Awaitable[Result]:
        """Do the work, and return its result."""


async def in_place(work: Callable[[], Result]) -> Result:
    """Do the work on the event loop, once everything that was ready has had its turn."""
    await asyncio.sleep(0)
    return work()


@dataclass(frozen=True, kw_only=True)
class Workers:
    """There is a runner for each kind of work, so that no kind has to wait for another."""

    bots: Runner = in_place
    # Bots at tables where no player is present.
    unattended_bots: Runner = in_place
    # Loading the edition of a table.
    editions: Runner = in_place
    # Reading uploaded questions and records. The work and its result must be fit to pickle.
    uploads: Runner = in_place
    # Writing files to download.
    files: Runner = in_place
    # Playing many games of an uploaded edition.
    edition_checks: Runner = in_place
    # Playing a stored game again, for its replay, a report or a second try.
    replays: Runner = in_place
