"""Hands a plan's batches to workers, and adds up what comes back."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from itertools import islice
from typing import Protocol

from playmat.lab.plan import Plan
from playmat.lab.play import play_batch
from playmat.lab.summary import Summary, summarise
from playmat.lab.tally import Tally

# With this many batches pending, no worker idles behind a slow one, and memory stays flat.
_BATCHES_PER_WORKER = 4
_POLL_SECONDS = 0.5


class Workers(Protocol):
    """An `Executor` that plays one plan's batches: this machine's cores, or a cluster."""

    def submit_batch(self, numbers: range) -> Future[Tally]: ...

    def count(self) -> int:
        """Count the batches that can be played at once. Raise if the workers are gone for good."""


def run(
    plan: Plan, workers: Workers | None = None, progress: Callable[[int], None] | None = None
) -> Summary:
    """Play the plan, and return the figures of its first edition."""
    return summarise(plan, play_plan(plan, workers, progress))


def play_plan(
    plan: Plan, workers: Workers | None = None, progress: Callable[[int], None] | None = None
) -> Tally:
    """Play on the workers, or in this process if there are none. `progress` gets the games done."""
    total = Tally()
    for tally in _play_on(plan, workers) if workers else _play_here(plan):
        total.add(tally)
        if progress:
            progress(total.games)
    return total


def _play_here(plan: Plan) -> Iterator[Tally]:
    return (play_batch(plan, numbers) for numbers in plan.batches())


def _play_on(plan: Plan, workers: Workers) -> Iterator[Tally]:
    """Yield tallies in the games' order, so that any number of workers report the same failure."""
    batches = plan.batches()
    pending: deque[Future[Tally]] = deque()
    while True:
        room = max(workers.count(), 1) * _BATCHES_PER_WORKER - len(pending)
        for numbers in islice(batches, max(room, 0)):
            pending.append(workers.submit_batch(numbers))
        if not pending:
            return
        if wait([pending[0]], _POLL_SECONDS).done:
            yield pending.popleft().result()
