"""Workers on this machine's cores. None of them outlives the run, however it ends."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from threading import Thread

from playmat.lab.errors import SimulationFailed
from playmat.lab.plan import Plan
from playmat.lab.play import play_batch
from playmat.lab.tally import Tally

# Windows can't wait for more processes than this.
MAX_JOBS = 61 if sys.platform == "win32" else 1024


@dataclass
class Cores:
    executor: Executor
    jobs: int
    plan: Plan

    def submit_batch(self, numbers: range) -> Future[Tally]:
        with _ctrl_c_held_back():  # Submitting is what starts a process.
            return self.executor.submit(play_batch, self.plan, numbers)

    def count(self) -> int:
        return self.jobs


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def cores(plan: Plan, jobs: int | None = None) -> Iterator[Cores | None]:
    """Workers for `run`: by default one to a core, and none if this process is enough."""
    jobs = min(jobs or usable_cores(), plan.games, MAX_JOBS)
    if jobs == 1:
        yield None
        return
    plan.pickled()  # To be refused now, with a plain message.
    # Spawned on every system: a fork would inherit the lifeline's other end.
    context = multiprocessing.get_context("spawn")
    lifeline, held_end = context.Pipe(duplex=False)
    executor = ProcessPoolExecutor(jobs, context, _begin_work, (lifeline,))
    try:
        yield Cores(executor, jobs, plan)
        executor.shutdown()
    except BrokenExecutor:
        raise SimulationFailed(
            "A worker process ended in mid-game. A bot crashed it, or memory ran out. "
            f"To repeat the run in one process, use --seed {plan.seed} --jobs 1."
        ) from None
    finally:
        held_end.close()
        executor.shutdown()
        lifeline.close()


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A new worker inherits this, so that Ctrl-C can't catch it while it is starting."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _begin_work(lifeline: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # What a bot prints must not get into the JSON.
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    sys.stdout = sys.stderr
    Thread(target=_end_with, args=(lifeline,), daemon=True).start()


def _end_with(lifeline: Connection) -> None:
    """The line closes when the run ends, and also when its process is killed."""
    with suppress(EOFError, OSError):
        lifeline.recv()
    os._exit(0)
