"""Playmat works with exactly the lowest versions that pyproject.toml allows."""

import json
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

import httpx
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from websockets.sync.client import connect

from tests.support.client import ADA, BEN, Socket
from tests.support.command import serving
from tests.support.files import static
from tests.support.postgres import postgres  # noqa: F401
from tests.support.sheets import as_csv, as_ods, as_xlsx

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
EXTRAS = PROJECT["optional-dependencies"]
QUESTIONS = [["question", "answer"], *([f"Wie heißt Hündin {n}?", f"Käthe {n}"] for n in range(6))]

GYMNASIUM = """
from gymnasium.utils.env_checker import check_env
from playmat.adapters.gymnasium import env
check_env(env("spion", edition="junior"))
"""
PETTINGZOO = """
from pettingzoo.test import api_test
from playmat.adapters.pettingzoo import env
api_test(env("spion", 2), num_cycles=20)
"""
OPENSPIEL = """
import pyspiel, playmat.adapters.openspiel
pyspiel.random_sim_test(pyspiel.load_game("playmat_topdog"), 1, False, False)
"""
CLUSTER = """
from distributed import LocalCluster
from playmat.lab.plan import make_plan
from playmat.lab.run import run
from playmat.lab.workers.cluster import cluster
plan = make_plan("spion", ["random", "random"], 4)
loopback = {"host": "127.0.0.1", "protocol": "tcp://", "dashboard_address": "127.0.0.1:0"}
with LocalCluster(n_workers=1, processes=False, **loopback) as local:
    with cluster(plan, local.scheduler_address) as workers:
        assert run(plan, workers) == run(plan)
"""


def test_every_dependency_has_a_lower_bound_that_its_tested_version_meets():
    lines = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()
    pins = (line.split("==") for line in lines if not line.startswith("#"))
    tested = {canonicalize_name(name): version for name, version in pins}
    for requirements in (PROJECT["dependencies"], *EXTRAS.values()):
        for requirement in map(Requirement, requirements):
            assert [bound.operator for bound in requirement.specifier] == [">="], requirement
            assert tested[canonicalize_name(requirement.name)] in requirement.specifier


def lowest_python(folder, extra=None):
    """Install Playmat with each bound as a pin. What those packages need is the newest allowed."""
    venv.create(folder, symlinks=sys.platform != "win32")
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    pins = [each.replace(">=", "==") for each in PROJECT["dependencies"] + EXTRAS.get(extra, [])]
    pip = [sys.executable, "-m", "pip", "--python", python]
    output_of(*pip, "install", "--quiet", "--no-compile", *pins, ROOT)
    return [python, "-I"]


def output_of(*command):
    finished = subprocess.run(command, input="", capture_output=True, encoding="utf-8")
    assert finished.returncode == 0, finished.stderr
    return finished.stdout


def play_on_server(folder, playmat, *options):
    with (
        serving(folder, playmat, *options) as url,
        httpx.Client(base_url=url, trust_env=False) as http,
    ):
        assert "<html" in http.get("/").text
        assert http.get(f"{static(http)}/main.js").status_code == 200
        table = http.post("/api/tables", json={"game": "spion", "seats": [ADA, BEN]}).json()
        invitation = f"/ui/tables/{table['code']}/invitation"
        assert http.get(invitation, headers={"Host": "kitchen.local"}).json()["qr"]
        with connect(f"ws{url[4:]}/api/tables/{table['code']}/live", proxy=None) as connection:
            phone = Socket(connection)
            phone.send(token=table["token"])
            version = phone.snapshot()["version"]
            phone.send(version=version, moves=["retire"])
            assert phone.snapshot(lambda snapshot: snapshot["version"] > version)["turn"] == 1


@pytest.mark.slow
@pytest.mark.timeout(900)
def test_the_server_and_the_commands(tmp_path):
    python = lowest_python(tmp_path / "venv")
    playmat = [*python, "-m", "playmat"]
    play_on_server(tmp_path, playmat)
    output_of(*python, "-c", "from playmat.server.network import *; machine_addresses()")

    assert "simulate" in output_of(*playmat, "--help")
    for command in ("serve", "play", "replay", "simulate", "edition questions"):
        assert "Usage" in output_of(*playmat, *command.split(), "--help")
    record, edition = tmp_path / "record.json", tmp_path / "edition.toml"
    output_of(*playmat, "play", "spion", "--players", "Ada,Ben", "--save", record)
    assert "Ada, Ben" in output_of(*playmat, "replay", record)
    output_of(*playmat, "edition", "export", "quick", "--output", edition)
    assert "can be played" in output_of(*playmat, "edition", "check", edition)
    simulate = ["simulate", "topdog", "--games", "4", "--jobs", "2", "--against", edition]
    assert "Rounds" in output_of(*playmat, *simulate)

    sheets = {"xlsx": as_xlsx(QUESTIONS), "ods": as_ods(QUESTIONS)}
    sheets["csv"] = as_csv(QUESTIONS, encoding="cp1252")
    for ending, content in sheets.items():
        file = tmp_path / f"questions.{ending}"
        file.write_bytes(content)
        questions = json.loads(output_of(*playmat, "edition", "questions", file, "--json"))
        assert questions[0]["text"] == QUESTIONS[1][0]


@pytest.mark.slow
@pytest.mark.timeout(900)
def test_the_server_on_postgres(tmp_path, postgres):  # noqa: F811
    playmat = [*lowest_python(tmp_path / "venv", "postgres"), "-m", "playmat"]
    play_on_server(tmp_path, playmat, "--db", postgres.new_database())


@pytest.mark.slow
@pytest.mark.timeout(900)
@pytest.mark.parametrize(
    ("extra", "program"),
    [
        ("gymnasium", GYMNASIUM),
        ("pettingzoo", PETTINGZOO),
        ("openspiel", OPENSPIEL),
        ("cluster", CLUSTER),
    ],
    ids=["gymnasium", "pettingzoo", "openspiel", "cluster"],
)
def test_an_extra_for_researchers(tmp_path, extra, program):
    output_of(*lowest_python(tmp_path / "venv", extra), "-c", program)
