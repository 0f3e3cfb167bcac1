import os
import re
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing, contextmanager, suppress
from types import SimpleNamespace

import httpx
import psutil
import pytest

from playmat.cli.serve import welcome
from playmat.server.settings import USUAL_PORT, Settings
from tests.support.client import ADA, BEN, until
from tests.support.command import PLAYMAT, playmat_after, refusal, run_playmat

linux_only = pytest.mark.skipif(
    sys.platform != "linux", reason="It uses Linux's folders and signals."
)


@contextmanager
def playmat(*arguments, command=PLAYMAT, **environment):
    """The running command, and what it has said on starting."""
    process = subprocess.Popen(
        [*command, *map(str, arguments)],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        env={**os.environ, "PYTHONUTF8": "1", **environment},
    )
    try:
        said = ""
        while "Ctrl-C" not in said:
            said += process.stdout.readline() or pytest.fail(process.stderr.read())
        url = re.search(r"ready at (\S+)", said)[1]
        with httpx.Client(base_url=url, trust_env=False, verify=False) as http:
            yield process, said, http
    finally:
        process.kill()
        process.communicate()


@linux_only
def test_playmat_alone_finds_a_port_opens_the_browser_and_stops_on_ctrl_c(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}\n')
    browser.chmod(0o700)
    with ExitStack() as stack:
        with suppress(OSError):  # Then it is taken already.
            stack.enter_context(socket.create_server(("127.0.0.1", USUAL_PORT)))
        started = playmat(XDG_DATA_HOME=str(tmp_path), BROWSER=str(browser))
        process, said, http = stack.enter_context(started)
        assert f"Port {USUAL_PORT} is taken, so Playmat uses port {http.base_url.port}." in said
        assert "--lan" in said

        url, _, key = (
            until(lambda: opened.exists() and opened.read_text()).strip().partition("#key=")
        )
        assert (url, key in said) == (str(http.base_url), False)
        for _ in range(2):
            table = http.post("/api/tables", json={"game": "spion", "seats": [ADA, BEN]}).json()
            invitation = f"/ui/tables/{table['code']}/invitation"
            assert http.get(invitation, headers={"X-Playmat-Key": key}).json()["can_let_in"]

        process.send_signal(signal.SIGINT)
        assert (process.wait(30), process.stderr.read()) == (0, "")
    with closing(sqlite3.connect(tmp_path / "playmat" / "playmat.sqlite3")) as connection:
        deals = connection.execute("SELECT DISTINCT lines FROM playmat_changes").fetchall()
    assert len(deals) == 2


def test_the_flags_for_hosts(tmp_path):
    db = tmp_path / "tables.sqlite3"
    flags = ["serve", "--db", db, "--port", 0, "--no-browser", "--base-path", "games/"]
    table = {"game": "spion", "seats": [ADA, BEN]}
    with playmat(*flags, "--no-rate-limits") as (_, said, http):
        assert http.base_url.path == "/games/"
        old, new = (http.post("/api/tables", json=table).json()["code"] for _ in range(2))
        assert {http.get("/api/tables/CCCCCC").status_code for _ in range(130)} == {404}
    with closing(sqlite3.connect(db)) as connection, connection:
        connection.execute("UPDATE playmat_changes SET stored_at = 0 WHERE code = ?", [old])

    more = [
        "--keep-days",
        30,
        "--max-storage",
        0.00001,
        "--public-url",
        "https://Games.example.org:443",
        "--trust-proxy",
        "192.0.2.0/24",
    ]
    with playmat(*flags, *more) as (_, said, http):
        assert "Phones can join at https://games.example.org/games/" in said
        until(lambda: http.get(f"/api/tables/{old}").status_code == 404)
        assert http.get(f"/api/tables/{new}").status_code == 200
        assert http.post("/api/tables", json=table).json()["error"] == "server-full"
        # This machine is no trusted proxy now, so these all count as one address.
        claimed = ({"X-Forwarded-For": f"192.0.2.{n}"} for n in range(250))
        assert any(http.get("/api/tables/CC", headers=each).status_code == 429 for each in claimed)


# Loopback addresses stand for the Wi-Fi's and a VPN's.
TWO_NETWORKS = """
from playmat.server import network
addresses = [network.Address("127.0.0.2", True), network.Address("127.0.0.3", False)]
network.Network.__init__.__defaults__ = (lambda: addresses, None)
"""


@linux_only
def test_lan_listens_and_invites_on_the_home_network_alone(tmp_path):
    flags = ["--lan", "--no-browser", "--port", 0, "--db", tmp_path / "db"]
    with playmat(*flags, command=playmat_after(TWO_NETWORKS)) as (process, said, http):
        connections = psutil.Process(process.pid).net_connections()
        assert {one.laddr.ip for one in connections} == {"127.0.0.1", "127.0.0.2"}
        code = http.post("/api/tables", json={"game": "spion", "seats": [ADA, BEN]}).json()["code"]
        home = f"http://127.0.0.2:{http.base_url.port}"
        assert http.get(f"/ui/tables/{code}/invitation").json()["link"] == f"{home}/t/{code}"
        assert f"Phones can join at {home}/\n" in said
        assert http.get(f"{home}/healthz").status_code == 200


def test_lan_prints_the_address_and_a_qr_code():
    network = SimpleNamespace(
        port=USUAL_PORT,
        own_origin="http://127.0.0.1:8765",
        phone_origins=lambda: ["http://192.168.1.20:8765"],
    )
    lines = welcome(Settings(db="", lan=True), network).splitlines()
    assert lines[1] == "Phones can join at http://192.168.1.20:8765/"
    assert len(lines) > 15


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--port", "TAKEN"], "is taken"),
        (["--db", "DIARY"], "is not a database"),
        (["--db", "postgresql://me:100%sesame@127.0.0.1/x"], "PostgreSQL|malformed"),
        (["--base-path", '/"><script>'], "A base path"),
        (["--public-url", "games.example.org"], "--public-url"),
        (["--public-url", "https://example.org/a", "--base-path", "/b"], "different paths"),
        (["--qr-address", "203.0.113.9"], "not an address of this computer"),
        (["--qr-address", "203.0.113.9", "--host", "127.0.0.1"], "already decides"),
        (["--trust-proxy", "*"], "--trust-proxy"),
    ],
)
def test_bad_flags_get_one_plain_message(tmp_path, flags, cause):
    diary = tmp_path / "diary.txt"
    diary.write_text("Dear diary")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        values = {"TAKEN": taken.getsockname()[1], "DIARY": diary}
        options = {"--port": 0, "--db": tmp_path / "db"}
        options |= zip(flags[::2], flags[1::2], strict=True)
        words = [values.get(word, word) for pair in options.items() for word in pair]
        message = refusal(run_playmat("serve", "--no-browser", *words))
    assert re.search(cause, message)
    assert (message.count("\n"), "sesame" in message) == (1, False)
