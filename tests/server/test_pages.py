import pytest

from tests.support.client import ADA, OPEN, live, refusal
from tests.support.server import Server

SCRIPT = "/static/shell/ui/dom.js"


def test_the_start_page_and_a_table_s_page_are_one_file(server):
    start, table = server.http.get("/"), server.http.get("/t/cd2fh6")
    assert start.headers["content-type"] == "text/html; charset=utf-8"
    assert start.text == table.text
    assert '"/static/' in start.text
    assert "{{base}}" not in start.text


def test_files_are_compressed_and_not_sent_twice(server):
    packed = server.http.get(SCRIPT)
    plain = server.http.get(SCRIPT, headers={"Accept-Encoding": "gzip;q=0, identity"})
    assert packed.headers["content-type"] == "text/javascript; charset=utf-8"
    assert (packed.headers["content-encoding"], packed.content) == ("gzip", plain.content)
    assert "content-encoding" not in plain.headers
    again = server.http.get(SCRIPT, headers={"If-None-Match": packed.headers["etag"]})
    assert (again.status_code, again.content) == (304, b"")
    assert server.http.get(SCRIPT, headers={"If-None-Match": '"older"'}).status_code == 200


@pytest.mark.parametrize(
    "path",
    [
        "shell",
        "missing.js",
        "%2e%2e/web/index.html",
        "..%5cweb%5cindex.html",
        "a%00.js",
        "/index.html",
    ],
)
def test_only_the_page_s_own_files_are_served(server, path):
    assert refusal(server.http.get(f"/static/{path}")) == (404, "not-found")


def test_everything_works_under_a_base_path_and_a_public_name(tmp_path):
    public = "https://games.example.org"
    with Server(tmp_path, base_path="/club/games", public_origin=public) as server:
        assert '"/club/games/static/' in server.http.get("/").text
        root = f"http://127.0.0.1:{server.port}"
        assert server.http.get(f"{root}/club/games").headers["location"] == "/club/games/"
        assert server.http.get(f"{root}/healthz").status_code == 200  # A proxy may strip the path.

        server.http.headers.update({"Host": "games.example.org", "Origin": public})
        assert server.http.get(SCRIPT).status_code == 200
        table = server.open_table("spion", [ADA, OPEN])
        assert table.ask("GET", "ui/invitation")["link"] == f"{public}/club/games/t/{table.code}"
        with live(table) as socket:
            assert socket.first["status"] == "lobby"


def test_the_served_page_can_be_put_on_a_home_screen(server):
    assert '"/static/manifest.webmanifest"' in server.http.get("/").text
    manifest = server.http.get("/static/manifest.webmanifest")
    assert manifest.url.join(manifest.json()["start_url"]).path == "/"
    for icon in manifest.json()["icons"]:
        assert server.http.get(manifest.url.join(icon["src"])).content.startswith(b"\x89PNG")
