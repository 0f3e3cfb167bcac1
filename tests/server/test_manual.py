"""What the pages on the API and on hosting tell people to do is done here, as it is written."""

import doctest
import os
import re
import ssl
import subprocess
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from playmat.service.limits import MAX_SOCKETS, Limit, Limits
from tests.support.client import ADA, BEN, Socket
from tests.support.needs import need_program
from tests.support.nginx import nginx_before
from tests.support.server import Server

pytestmark = pytest.mark.slow

DOCS = Path(__file__).parents[2] / "docs"
HOSTING = (DOCS / "hosting.md").read_text(encoding="utf-8")


def test_the_examples_of_the_api_run(server, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    page, names = str(DOCS / "api.md"), {"server": server.url}
    result = doctest.testfile(page, module_relative=False, globs=names, encoding="utf-8")
    assert (result.attempted > 0, result.failed) == (True, 0)


def test_the_stated_rate_limits_are_the_real_ones():
    rows = re.findall(r"\| ([\d,]+) \| ([\d,]+) \|\n", HOSTING.partition("## Rate limits")[2])
    stated = [tuple(int(number.replace(",", "")) for number in row) for row in rows]
    real = [limit for limit in vars(Limits(enabled=True)).values() if isinstance(limit, Limit)]
    assert sorted(stated) == sorted((limit.burst, limit.per_minute) for limit in real)
    assert f"{MAX_SOCKETS} sockets" in HOSTING


@pytest.mark.parametrize("program", ["sqlite3", "pg_"])
def test_a_backup_of_a_running_server_can_be_restored(request, tmp_path, program):
    environment = dict(os.environ)
    if program == "sqlite3":
        need_program("sqlite3")
        db = tmp_path / "playmat.sqlite3"
    else:
        postgres = request.getfixturevalue("postgres")
        db = environment["DATABASE_URL"] = postgres.new_database()
        environment["PATH"] = f"{postgres.programs}{os.pathsep}{environment['PATH']}"
    backup, restore = re.findall(rf"^{program}.*", HOSTING, re.MULTILINE)

    with Server(tmp_path, db=db) as server:
        table = server.open_table("topdog", [ADA, BEN])
        kept = table.play("roll")
        subprocess.run(backup, shell=True, check=True, cwd=tmp_path, env=environment)
        table.play(kept["legal"][0])
        server.kill()
        subprocess.run(restore, shell=True, check=True, cwd=tmp_path, env=environment)
        server.start()
        assert table.snapshot()["view"] == kept["view"]
        assert table.play(kept["legal"][0])["version"] == 2


@pytest.mark.skipif(os.name != "posix", reason="The page's nginx settings are for Unix.")
def test_a_table_plays_through_the_proxy_with_tls(tmp_path):
    make_certificate = (
        "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=test "
        "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    )
    openssl = [need_program("openssl"), *make_certificate.split()]
    subprocess.run(openssl, cwd=tmp_path, check=True, capture_output=True)
    tls = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")

    server = Server(tmp_path, base_path="/playmat")
    with server, nginx_before(server, tmp_path, tls=True) as port:
        origin = f"https://127.0.0.1:{port}"
        server.http = httpx.Client(
            base_url=f"{origin}/playmat", verify=tls, trust_env=False, headers={"Origin": origin}
        )
        assert server.http.get(f"{origin}/playmat", follow_redirects=True).status_code == 200
        table = server.open_table("spion", [ADA, BEN])
        url = f"wss://127.0.0.1:{port}/playmat/api/tables/{table.code}/live"
        with connect(url, ssl=tls, origin=origin, proxy=None) as connection:
            phone = Socket(connection)
            phone.send(token=table.token)
            phone.send(version=phone.next()["version"], moves=["retire"])
            assert phone.next()["turn"] == 1
