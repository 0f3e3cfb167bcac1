"""A real Dask scheduler and real workers, each a process that listens on loopback only."""

import json
import os
import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

import playmat
from playmat.cli.simulate import simulate
from playmat.lab.errors import BotFailed, SimulationFailed
from playmat.lab.plan import make_plan
from playmat.lab.run import run
from tests.lab.waiting import wait_until
from tests.support.command import refusal, run_playmat
from tests.support.needs import need_extra

need_extra("distributed", "cluster")

from playmat.lab.workers import cluster as dask  # noqa: E402

pytestmark = pytest.mark.slow

# Left to itself, Dask listens everywhere, and probes an outside address to find its own.
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture
def nobody():
    """An address at which nothing listens, and which nothing else can take."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{held.getsockname()[1]}"


@contextmanager
def dask_process(folder, role, *arguments):
    """It finds modules in `folder` first, so a `playmat` there hides ours."""
    command = [sys.executable, "-m", f"distributed.cli.dask_{role}", *arguments, *LOOPBACK]
    environment = {**os.environ, "TMPDIR": str(folder)}
    with subprocess.Popen(command, cwd=folder, env=environment) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def scheduler_in(folder):
    (folder / "playmat.py").write_text("raise ImportError('a scheduler needs no Playmat')")
    # It picks its own port: one that was free a moment ago may be taken by the time it has started.
    file = folder / "scheduler.json"
    options = ["--port", "0", "--scheduler-file", file, "--idle-timeout", "240"]
    with dask_process(folder, "scheduler", *options) as process:
        wait_until(lambda: file.exists() and file.read_text().endswith("\n}"))
        yield json.loads(file.read_text())["address"], process


def worker_in(folder, address):
    options = ["--no-nanny", "--nthreads", "2", "--death-timeout", "60"]
    return dask_process(folder, "worker", address, *options)


def run_on(address, plan, progress=None):
    with dask.cluster(plan, address) as workers:
        return run(plan, workers, progress)


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    with scheduler_in(tmp_path_factory.mktemp("scheduler")) as (address, _):
        yield address


@pytest.fixture(autouse=True)
def patience_for_a_busy_machine(monkeypatch):
    monkeypatch.setattr(dask, "CONNECT_SECONDS", 60)
    monkeypatch.setattr(dask, "FIRST_WORKER_SECONDS", 90)


def test_the_figures_are_the_local_ones_also_when_a_worker_dies(address, tmp_path, capsys):
    plan = make_plan("topdog", ["casual", "random"], 40, seed=2, edition="quick")
    with worker_in(tmp_path, address) as first, ExitStack() as later:
        done = []

        def replace_the_worker(games):
            done.append(games)
            if games == 1:
                first.kill()
                later.enter_context(worker_in(tmp_path, address))

        assert run_on(address, plan, replace_the_worker) == run(plan)
        assert done == list(range(1, 41))

        # In this process, where the patience for a busy machine holds.
        options = {"bots": ["casual,random"], "games": 4, "seed": 5, "as_json": True}
        simulate("spion", **options, scheduler=address)
        there = capsys.readouterr()
        simulate("spion", **options, jobs=1)
        assert json.loads(there.out)["games"] == 4
        assert (there.out, there.err) == (capsys.readouterr().out, "")


def test_own_bots_travel_to_the_workers(address, own_bots, tmp_path_factory):
    def against(bot, games=1):
        return make_plan("spion", [f"mine:{bot}", "random"], games, seed=7)

    elsewhere = tmp_path_factory.mktemp("worker")
    (elsewhere / "crash").touch()
    with worker_in(elsewhere, address):
        # Dask draws from the global dice too, and must not disturb a bot that does.
        assert run_on(address, against("CrashesOnce", 60)) == run(against("CrashesOnce", 60))
        assert not (elsewhere / "crash").exists()
        with pytest.raises(BotFailed, match=r"seed 7.\nIt could not be made: .*mine.py, line"):
            run_on(address, against("Unmade"))
        with pytest.raises(SimulationFailed, match="crashed its process"):
            run_on(address, against("Crasher"))
        (own_bots / "mine.py").write_text("import only_installed_here")
        with pytest.raises(SimulationFailed, match=r"can't load the bots.*only_installed_here"):
            run_on(address, against("Loose"))


def test_a_worker_with_other_playmat_code_is_refused(address, tmp_path):
    other = shutil.copytree(
        Path(playmat.__file__).parent, tmp_path / "playmat", ignore=shutil.ignore_patterns("web")
    )
    with (other / "games" / "spion" / "game.py").open("a") as rules:
        rules.write("# A house rule.\n")
    with worker_in(tmp_path, address), pytest.raises(SimulationFailed, match="has other Playmat"):
        run_on(address, make_plan("spion", ["random"] * 2, 4))


def test_a_worker_without_playmat_is_refused(address, tmp_path):
    (tmp_path / "playmat.py").touch()
    with worker_in(tmp_path, address), pytest.raises(SimulationFailed, match="has no Playmat"):
        run_on(address, make_plan("spion", ["random"] * 2, 4))


def test_a_scheduler_with_no_workers_and_one_that_goes_away(tmp_path, monkeypatch):
    plan = make_plan("spion", ["random"] * 2, 4)
    with scheduler_in(tmp_path) as (address, process):
        with monkeypatch.context() as patch, pytest.raises(SimulationFailed, match="no workers"):
            patch.setattr(dask, "FIRST_WORKER_SECONDS", 0.1)
            run_on(address, plan)
        with pytest.raises(SimulationFailed, match="was lost"), dask.cluster(plan, address) as lost:
            lost.count()
            process.kill()
            run(plan, lost)


def test_a_scheduler_that_is_not_there(nobody, monkeypatch):
    monkeypatch.setattr(dask, "CONNECT_SECONDS", 0.2)
    with pytest.raises(SimulationFailed, match=f"No Dask scheduler answers at tcp://{nobody}"):
        run_on(nobody, make_plan("spion", ["random"] * 2, 4))


def test_something_else_on_the_port_that_never_answers(monkeypatch):
    monkeypatch.setattr(dask, "CONNECT_SECONDS", 0.2)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        address = f"127.0.0.1:{silent.getsockname()[1]}"
        with pytest.raises(SimulationFailed, match="No Dask scheduler answers"):
            run_on(address, make_plan("spion", ["random"] * 2, 4))


@pytest.mark.parametrize("address", ["", "http://127.0.0.1:1", "127.0.0.1:99999", "127.0.0.1:x"])
def test_something_that_is_no_address(address):
    with pytest.raises(playmat.BadSetup, match="tcp://HOST:PORT"):
        run_on(address, make_plan("spion", ["random"] * 2, 4))


def test_without_dask_the_message_says_what_to_install(nobody, tmp_path):
    (tmp_path / "distributed.py").write_text("raise ImportError")
    finished = run_playmat("simulate", "spion", "--scheduler", nobody, PYTHONPATH=str(tmp_path))
    assert 'pip install ".[cluster]"' in refusal(finished)
