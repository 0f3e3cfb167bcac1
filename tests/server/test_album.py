"""Who can list tables over HTTP: the owner's key, a browser's cookie, and nobody else."""

import json
import shutil
from pathlib import Path

import httpx

from tests.support.album import won_by_ada
from tests.support.client import ADA, BEN, OPEN
from tests.support.nginx import nginx_before
from tests.support.server import Server

STORED = Path(__file__).parent / "stored"
AT_ONCE = {"album_delay": 0}


def browser(url):
    return httpx.Client(base_url=url, timeout=30, trust_env=False, verify=False)


def listed(client, body=None, **headers):
    answer = client.post("/ui/remembered", json=body, headers=headers)
    assert answer.status_code == 200, answer.text
    album = answer.json().get("album", {"finished": [], "unfinished": []})
    return {one["code"] for one in album["finished"] + album["unfinished"]}


def finished(server):
    return server.store_table(won_by_ada())


def showing(table):
    return {"tables": [{"code": table.code, "token": table.token}]}


def test_a_first_visit_gets_no_cookie_and_a_player_one_that_no_script_can_read(tmp_path):
    with Server(tmp_path, timings=AT_ONCE) as server, browser(server.url) as tablet:
        table = finished(server)
        assert "set-cookie" not in tablet.post("/ui/remembered").headers
        cookie = tablet.post("/ui/remembered", json=showing(table)).headers["set-cookie"]
        assert set(cookie.split("; ")[1:]) == {
            *("HttpOnly", "Max-Age=34560000", "Path=/ui", "SameSite=strict")
        }
        assert listed(tablet) == {table.code}
        assert tablet.post(f"/ui/tables/{table.code}/host").status_code == 403
        elsewhere = {"Origin": "http://example.org"}
        assert tablet.post("/ui/remembered", headers=elsewhere).status_code == 403


def test_a_cookie_alone_yields_no_code_of_a_live_table_or_a_lobby(server):
    tables = [server.open_table("spion", [ADA, other]) for other in (BEN, OPEN)]
    codes = {table.code for table in tables}
    with browser(server.url) as computer, browser(server.url) as tablet:
        assert listed(computer, **{"X-Playmat-Key": server.key}) >= codes
        for table in tables:
            listed(tablet, showing(table))
        assert (listed(computer) | listed(tablet)).isdisjoint(codes)


def test_a_cookie_alone_yields_no_game_that_still_leads_to_its_rematch(server):
    table = finished(server)
    with browser(server.url) as computer:
        assert table.code in listed(computer, showing(table), **{"X-Playmat-Key": server.key})
        assert table.code not in listed(computer)


def test_behind_a_proxy_on_this_machine_no_stranger_lists_a_table(tmp_path):
    server = Server(tmp_path, base_path="/playmat", timings=AT_ONCE)
    with server, nginx_before(server, tmp_path) as port:
        mine, other = finished(server), finished(server)
        url = f"http://127.0.0.1:{port}/playmat"
        with browser(url) as tablet, browser(server.url) as computer:
            assert listed(computer, **{"X-Playmat-Key": server.key}) == {mine.code, other.code}
            assert listed(tablet, showing(mine)) == listed(tablet) == {mine.code}
        for headers in (
            {},
            {"X-Forwarded-For": "127.0.0.1"},
            {"X-Playmat-Key": ""},
            {"X-Playmat-Key": "wrong"},
            {"Cookie": "playmat-album="},
            {"Cookie": f"playmat-album={'0' * 48}"},
        ):
            for way in (url, server.url):
                with browser(way) as stranger:
                    assert listed(stranger, {"tables": [{"code": mine.code}]}, **headers) == set()


def test_the_owner_gets_the_first_release_s_tables_and_is_known_after_a_restart(tmp_path):
    shutil.copy(STORED / "schema-1.sqlite", tmp_path / "playmat.sqlite3")
    stored = json.loads((STORED / "schema-1.json").read_text(encoding="utf-8"))
    with Server(tmp_path, timings=AT_ONCE) as server, browser(server.url) as computer:
        codes = listed(computer, **{"X-Playmat-Key": server.key})
        assert codes == {table["code"] for table in stored}
        old_key = server.key
        server.kill()
        server.start()
        album = computer.post("/ui/remembered", headers={"X-Playmat-Key": old_key}).json()["album"]
        assert set() < {one["code"] for one in album["finished"]} == listed(computer) < codes


def test_the_albums_of_schema_2_open(tmp_path):
    shutil.copy(STORED / "schema-2.sqlite", tmp_path / "playmat.sqlite3")
    albums = json.loads((STORED / "schema-2.albums.json").read_text(encoding="utf-8"))
    with Server(tmp_path, timings=AT_ONCE) as server:
        for stored in albums:
            cookie = {"Cookie": f"playmat-album={stored['cookie']}"}
            album = server.http.post("/ui/remembered", headers=cookie).json()["album"]
            assert album["finished"] == stored["finished"] != []
            assert album["unfinished"] == []
            owned = listed(server.http, **cookie, **{"X-Playmat-Key": server.key})
            assert owned >= set(stored["unfinished"])
