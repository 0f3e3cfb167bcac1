"""On a cluster, own bots play in a process apart from their worker.

Dask's threads draw from the global `random`, so a bot that does too would not repeat its games
among them. A new process also imports the bot afresh, and its crash doesn't take the worker along.
"""

import os
import pickle
import platform
import subprocess
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from playmat.core.errors import PlaymatError
from playmat.lab.entrants import describe_error
from playmat.lab.errors import SimulationFailed
from playmat.lab.plan import Plan
from playmat.lab.play import play_batch
from playmat.lab.tally import Tally
from playmat.lab.workers.fingerprint import check_fingerprint
from playmat.lab.workers.reaper import Reaper

_TRIES = 2


@dataclass(frozen=True)
class Job:
    fingerprint: str
    seed: int
    pickled_plan: bytes
    # The bots' files are keyed by their paths.
    sources: dict[str, bytes]


class _BotProcess:
    """Plays one job's batches. It ends when the worker does, even inside a C call."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self._folder = TemporaryDirectory(prefix="playmat-bots-")
        for name, source in job.sources.items():
            file = Path(self._folder.name, name)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(source)
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={
                # A bot that walks a set of strings must repeat its games too.
                "PYTHONHASHSEED": "0",
                **os.environ,
                "PYTHONPATH": os.pathsep.join([self._folder.name, *sys.path]),
            },
        )
        self._reaper = Reaper()
        self._reaper.watch(self._child.pid)

    def play(self, numbers: range) -> Tally:
        assert self._child.stdin and self._child.stdout
        _send(self._child.stdin, (self.job, numbers))
        answer: Tally | PlaymatError = pickle.load(self._child.stdout)
        if isinstance(answer, PlaymatError):
            raise answer
        return answer

    def end(self) -> None:
        self._reaper.close()
        with suppress(OSError), self._child:
            self._child.kill()
        self._folder.cleanup()


class _ThreadState(threading.local):
    # The process is kept between batches, since a bot may take seconds to import.
    process: _BotProcess | None = None


_thread = _ThreadState()


def play_in_subprocess(job: Job, numbers: range) -> Tally:
    if _thread.process and _thread.process.job != job:
        _thread.process.end()
        _thread.process = None
    for _ in range(_TRIES):
        _thread.process = _thread.process or _BotProcess(job)
        try:
            return _thread.process.play(numbers)
        except (EOFError, OSError, pickle.UnpicklingError):
            _thread.process.end()
            _thread.process = None
    raise SimulationFailed(
        f"A bot crashed its process on {platform.node()}, or ran out of memory, "
        f"in one of the games {numbers[0] + 1} to {numbers[-1] + 1} "
        f"of the run with the seed {job.seed}."
    )


def serve() -> None:
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # A bot's prints must miss the answers.
    with suppress(EOFError, BrokenPipeError):
        while True:
            job, numbers = pickle.load(sys.stdin.buffer)
            try:
                _send(answers, play_batch(_load_plan(job), numbers))
            except PlaymatError as error:
                _send(answers, error)


def _load_plan(job: Job) -> Plan:
    check_fingerprint(job.fingerprint)  # This process has read Playmat from the disk anew.
    try:
        plan: Plan = pickle.loads(job.pickled_plan)
    except Exception as error:
        raise SimulationFailed(
            f"A worker on {platform.node()} can't load the bots: {describe_error(error)}\n"
            "Install what they import on every worker."
        ) from None
    return plan


def _send(pipe: IO[bytes], message: object) -> None:
    pickle.dump(message, pipe)
    pipe.flush()
