"""Workers on this machine's cores. None of them outlives the run, however it ends."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import closing, contextmanager, suppress
from multiprocessing.process import BaseProcess

from playmat.core.errors import BadSetup
from playmat.lab.errors import SimulationFailed
from playmat.lab.plan import Plan
from playmat.lab.play import play_batch
from playmat.lab.tally import Tally
from playmat.lab.workers.reaper import Reaper

# Windows can't wait for more processes than this.
MAX_JOBS = 61 if sys.platform == "win32" else 1024


class Cores:
    def __init__(self, plan: Plan, jobs: int, reaper: Reaper) -> None:
        self._plan = plan
        self._jobs = jobs
        self._reaper = reaper
        self._workers: set[BaseProcess] = set()
        # Spawned on every system, since a fork would hold the reaper's input open.
        context = multiprocessing.get_context("spawn")
        self._executor = ProcessPoolExecutor(jobs, context, _prepare_worker, (jobs == 1,))

    def submit_batch(self, numbers: range) -> Future[Tally]:
        with _ctrl_c_held_back():  # Submitting is what starts a process.
            before = set(multiprocessing.active_children())
            future = self._executor.submit(play_batch, self._plan, numbers)
            for worker in set(multiprocessing.active_children()) - before:
                assert worker.pid
                self._workers.add(worker)
                self._reaper.watch(worker.pid)
        return future

    def count(self) -> int:
        return self._jobs

    def finish(self) -> None:
        """Let the workers end by themselves, so that a bot's own files are flushed."""
        self._executor.shutdown()

    def close(self) -> None:
        """Kill the workers that are left, since a bot inside a C call heeds nothing else."""
        for worker in self._workers:
            worker.kill()
        self._executor.shutdown()


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def cores(plan: Plan, jobs: int | None = None) -> Iterator[Cores | None]:
    """Provide workers for `run`: by default one to a core, and none if this process is enough.

    A user's bot gets a worker even with one job, so that this process stays free to hear Ctrl-C.
    """
    jobs = min(jobs or usable_cores(), plan.games, MAX_JOBS)
    if jobs == 1 and not plan.has_own_bots:
        yield None
        return
    try:
        plan.pickled()
    except BadSetup:
        if jobs > 1:
            raise
        with _ctrl_c_ends_process():
            yield None
        return
    with closing(Reaper()) as reaper, closing(Cores(plan, jobs, reaper)) as workers:
        try:
            yield workers
            workers.finish()
        except BrokenExecutor:
            raise SimulationFailed(
                "A worker process ended in mid-game. A bot crashed it, or memory ran out. "
                f"To repeat the run with one worker, use --seed {plan.seed} --jobs 1."
            ) from None


@contextmanager
def _ctrl_c_ends_process() -> Iterator[None]:
    """Leave Ctrl-C to the operating system, since Python's handler waits for a C call to return."""
    before = signal.getsignal(signal.SIGINT)
    if before is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """Block Ctrl-C. A new worker inherits the block, and so can't be interrupted as it starts."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _prepare_worker(is_only_worker: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # What a bot prints must not get into the JSON.
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    sys.stdout = sys.stderr
    if is_only_worker:
        # multiprocessing has taken the input away, and a bot's breakpoint() needs it.
        with suppress(OSError):
            sys.stdin = os.fdopen(0, closefd=False)
