"""Stopping a run while its bots are inside a long C call."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress

import pytest

from tests.lab.waiting import wait_until
from tests.support.command import PLAYMAT

pytestmark = [
    pytest.mark.skipif(sys.platform == "win32", reason="It sends POSIX signals."),
    pytest.mark.slow,
]


@pytest.fixture(autouse=True)
def ctrl_c_heeded():
    """A shell starts a background job with Ctrl-C ignored, and every child would inherit that."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@contextmanager
def stuck_run(folder, bot, jobs):
    """The workers share the run's stderr, so `communicate` returns only when all have ended."""
    command = [*PLAYMAT, "simulate", "spion", "--bots", f"mine:{bot},random", "--jobs", str(jobs)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, process_group=0) as running:
        try:
            wait_until(lambda: len(list(folder.glob("*.stuck"))) == jobs)
            yield running
        except BaseException:
            with suppress(ProcessLookupError):
                os.killpg(running.pid, signal.SIGKILL)
            raise


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_stops_the_run_and_every_worker(own_bots, jobs):
    with stuck_run(own_bots, "Stuck", jobs) as running:
        os.killpg(running.pid, signal.SIGINT)
        _, message = running.communicate(timeout=30)
    assert (running.returncode, message) == (130, "Stopped after 0 of 1,000 games.\n")


def test_no_worker_outlives_a_run_that_is_killed(own_bots):
    with stuck_run(own_bots, "Stuck", 2) as running:
        running.kill()
        running.communicate(timeout=30)
    assert running.returncode == -signal.SIGKILL


def test_ctrl_c_stops_a_bot_that_cannot_be_sent_to_a_worker(own_bots):
    with stuck_run(own_bots, "StuckAndUnpicklable", 1) as running:
        os.killpg(running.pid, signal.SIGINT)
        running.communicate(timeout=30)
    assert running.returncode == -signal.SIGINT
