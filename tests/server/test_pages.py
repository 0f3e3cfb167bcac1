import pytest

from playmat.server.page_files import PageFiles, read_files
from tests.support.client import ADA, OPEN, live, refusal
from tests.support.files import static
from tests.support.server import Server

SCRIPT = "shell/ui/dom.js"


def test_the_start_page_and_a_table_s_page_are_one_file(server):
    start, table = server.http.get("/"), server.http.get("/t/cd2fh6")
    assert start.headers["content-type"] == "text/html; charset=utf-8"
    assert start.text == table.text
    assert '"/static-' in start.text
    assert "{{base}}" not in start.text


def test_files_are_compressed_and_kept_for_good(server):
    address = f"{static(server.http)}/{SCRIPT}"
    packed = server.http.get(address)
    plain = server.http.get(address, headers={"Accept-Encoding": "gzip;q=0, identity"})
    assert packed.headers["content-type"] == "text/javascript"
    assert (packed.headers["content-encoding"], packed.content) == ("gzip", plain.content)
    assert "content-encoding" not in plain.headers
    assert packed.headers["cache-control"] == "max-age=31536000, immutable"


def test_the_catalogue_is_compressed(server):
    assert server.http.get("/ui/catalogue").headers["content-encoding"] == "gzip"


def test_the_page_is_checked_on_every_load_and_not_sent_twice(server):
    page = server.http.get("/")
    assert page.headers["cache-control"] == "no-cache"
    again = server.http.get("/", headers={"If-None-Match": page.headers["etag"]})
    assert (again.status_code, again.content) == (304, b"")
    assert server.http.get("/", headers={"If-None-Match": '"older"'}).status_code == 200


def test_another_version_s_address_is_refused_and_the_refusal_is_not_kept(server):
    answer = server.http.get(f"/static-0123456789/{SCRIPT}")
    assert (answer.status_code, answer.headers["cache-control"]) == (404, "no-store")


def test_the_version_follows_the_files_contents_and_names(tmp_path):
    module = tmp_path / "main.js"
    module.write_text("one();")
    first = read_files(tmp_path)
    module.write_text("another();")
    assert read_files(tmp_path).version != first.version
    assert first.contents["main.js"] == b"one();"

    module.write_text("one();")
    (tmp_path / ".#main.js").write_text("An editor's lock.")
    assert read_files(tmp_path).version == first.version
    module.rename(tmp_path / "other.js")
    assert read_files(tmp_path).version != first.version


def test_a_screen_s_list_has_what_it_needs_at_once_and_nothing_for_later():
    screen = """
import {
  one,
  other as two,
} from "./parts.js";
import { html } from "../shell/dom.js";
/** @import { Scene } from "./types.js" */
/** @returns {import("./types.js").Screen} */
await Promise.all([loadTexts("table/texts"), loadStyles("table/style.css")]);
const later = () => Promise.all([import("./menu.js"), loadStyles("table/menu.css")]);
"""
    files = {
        "main.js": 'import "./shell/dom.js";',
        "table/screen.js": screen,
        "table/parts.js": 'export { one } from "../shell/one.js";',
        "table/style.css": '@import "css/bar.css";',
    }
    preloads = PageFiles({name: text.encode() for name, text in files.items()}).preloads
    assert preloads == {
        "table/screen.js": [
            *("shell/one.js", "table/css/bar.css", "table/parts.js"),
            *("table/screen.js", "table/style.css", "table/texts"),
        ]
    }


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
    assert refusal(server.http.get(f"{static(server.http)}/{path}")) == (404, "not-found")


def test_everything_works_under_a_base_path_and_a_public_name(tmp_path):
    public = "https://games.example.org"
    with Server(tmp_path, base_path="/club/games", public_origin=public) as server:
        assert '"/club/games/static-' in server.http.get("/").text
        root = f"http://127.0.0.1:{server.port}"
        assert server.http.get(f"{root}/club/games").headers["location"] == "/club/games/"
        assert server.http.get(f"{root}/healthz").status_code == 200  # A proxy may strip the path.

        server.http.headers.update({"Host": "games.example.org", "Origin": public})
        assert server.http.get(f"{static(server.http)}/{SCRIPT}").status_code == 200
        table = server.open_table("spion", [ADA, OPEN])
        assert table.ask("GET", "ui/invitation")["link"] == f"{public}/club/games/t/{table.code}"
        with live(table) as socket:
            assert socket.first["status"] == "lobby"


def test_the_served_page_can_be_put_on_a_home_screen(server):
    address = f"{static(server.http)}/manifest.webmanifest"
    assert f'"{address}"' in server.http.get("/").text
    manifest = server.http.get(address)
    assert manifest.url.join(manifest.json()["start_url"]).path == "/"
    for icon in manifest.json()["icons"]:
        assert server.http.get(manifest.url.join(icon["src"])).content.startswith(b"\x89PNG")
