import os
import subprocess
from contextlib import contextmanager
from pathlib import Path
from random import Random

import pytest

import playmat
from playmat.cli.remote.client import TableClient
from playmat.cli.remote.seat import RemoteSeat
from tests.support.client import ADA, OPEN
from tests.support.command import PLAYMAT, refusal, run_playmat
from tests.support.server import Server

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
BOTS = "tests.lab.own_bots"
BEGINNER = {"bot": "beginner"}


@pytest.fixture(autouse=True)
def from_the_project_with_no_proxy(monkeypatch):
    monkeypatch.chdir(ROOT)
    monkeypatch.setenv("no_proxy", "*")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), base_path="/games") as running:
        yield running


def link(table):
    return f"{table.server.url}/t/{table.code}"


def look(table):
    return table.server.http.get(f"/api/tables/{table.code}").json()


@contextmanager
def joining(table, bot):
    command = [*PLAYMAT, "join", link(table), "--bot", bot]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=os.environ, **pipes) as process:
        try:
            assert "has a seat" in process.stdout.readline()
            yield process
        finally:
            process.kill()


def test_a_bot_plays_a_table_to_its_end(server):
    table = server.open_table("spion", [BEGINNER, OPEN], edition="junior", pace=0)
    finished = run_playmat("join", link(table), "--bot", "casual", "--name", "Net")
    assert (finished.returncode, finished.stderr) == (0, "")
    snapshot = look(table)
    assert f"Net {snapshot['result']['scores'][1]}" in finished.stdout
    assert [seat["program"] for seat in snapshot["seats"]] == [False, True]


@pytest.mark.parametrize(("game", "edition"), [("spion", "junior"), ("topdog", "quick")])
def test_the_seat_shows_what_a_matchs_seat_does(server, monkeypatch, game, edition):
    monkeypatch.setattr("playmat.cli.remote.seat.SECONDS_BETWEEN_LOOKS", 0.005)
    table = server.open_table(game, [BEGINNER, OPEN], edition=edition, pace=0)
    seat, dice, shown = RemoteSeat(TableClient(link(table), print), "Net"), Random(1), []

    def all_of(seat):
        return seat.number, seat.setup(), seat.view(), seat.history(), seat.legal_moves()

    while seat.wait_for_turn():
        shown.append(all_of(seat))
        seat.play(dice.choice(seat.legal_moves()))

    record = server.http.get(f"/api/tables/{table.code}/record").json()
    played = playmat.api.blank_record(game, record["players"], edition).replay()
    for line in record["moves"]:
        if played.turn == 1:
            assert shown.pop(0) == all_of(played.seat(1))
        played.play(line)
    assert shown == []


def test_it_outlasts_a_restart_and_takes_its_seat_back_from_a_stand_in(tmp_path):
    with Server(tmp_path, timings={"grace": 0, "lease": 0}) as server:
        table = server.open_table("spion", [ADA, OPEN], pace=10)
        host = {"Authorization": f"Bearer {table.token}"}
        with joining(table, f"{BOTS}:Retiring") as program:
            server.kill()
            assert "Trying again" in program.stderr.readline()
            server.start()
            assert "is back" in program.stderr.readline()
            stand_in = server.http.post(
                f"/ui/tables/{table.code}/seats/1/bot", json={}, headers=host
            )
            assert stand_in.json()["seats"][1]["stand_in"], stand_in.text
            table.play("retire")
            assert "share the win" in program.stdout.readline()
            assert program.wait() == 0
        assert server.http.get(f"/api/tables/{table.code}/record").json()["moves"][-1] == "retire"


@pytest.mark.parametrize(
    ("bot", "cause"), [("Cheat", "illegal move: 'win'"), ("Quitter", "SystemExit: 0 (own_bots.py")]
)
def test_a_bot_that_fails_is_named_and_the_table_plays_on(server, bot, cause):
    table = server.open_table("spion", [OPEN, ADA], pace=10)
    finished = run_playmat("join", link(table), "--bot", f"{BOTS}:{bot}")
    assert finished.returncode == 1
    assert finished.stderr.startswith(f"The bot {BOTS}:{bot} failed.")
    assert cause in finished.stderr
    assert look(table)["seats"][0]["stand_in"] == "casual"


def test_a_bot_that_cannot_be_made_takes_no_seat(server):
    table = server.open_table("spion", [OPEN, ADA])
    assert "took no seat" in refusal(run_playmat("join", link(table), "--bot", f"{BOTS}:Unmade"))
    assert look(table)["seats"][0]["open"]


def test_a_wrong_link_and_a_full_table_are_explained(server):
    full = server.open_table("spion", [ADA, BEGINNER])
    causes = {server.url: "not a table's link", link(full): "All seats are taken"}
    causes[f"{server.url}/t/CCCCCC"] = "no game with this code"
    for url, cause in causes.items():
        assert cause.lower() in refusal(run_playmat("join", url, "--bot", "casual")).lower()
