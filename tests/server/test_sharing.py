"""The tunnel, with a stand-in for cloudflared: its life, and what may pass through it."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace

import httpx
import pytest

from playmat.server.routes import invitations, pages
from playmat.service.protocol.routes import ROUTES
from tests.support.client import ADA, BEN, OPEN, finished_spion, live, raw_socket, refusal, until
from tests.support.cloudflare import Cloudflare
from tests.support.server import LAN_ADDRESS, Server

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="The stand-in needs a POSIX shell.")

# A new route stays shut until it is added both here and in server/far_away.py.
OPEN_TO_GUESTS = """
GET /, GET /t/{code}, GET /static-{version}/{path:path}, GET /healthz, GET /ui/catalogue
GET /ui/codes/{text}
POST /ui/remembered, GET API, GET API/setup, GET API/history, GET API/record, POST API/join
POST API/moves, POST API/preview, POST API/last-round, GET UI/invitation, GET UI/log, GET UI/replay
GET UI/missed, POST UI/start, POST UI/pace, POST UI/skip, POST UI/phrases, POST UI/hint
POST UI/rematch, POST UI/claims, POST UI/claims/{claim}, DELETE UI/claims/{claim}
DELETE UI/seats/{seat}, POST UI/seats/{seat}/bot, POST UI/seats/{seat}/back
POST UI/seats/{seat}/help, POST UI/seats/{seat}/pre-reader
""".replace("API", "/api/tables/{code}").replace("UI", "/ui/tables/{code}")


def sharing(server, method="GET"):
    return server.http.request(method, "/ui/sharing", headers={"X-Playmat-Key": server.key}).json()


def becomes(server, status):
    return until(lambda: (now := sharing(server))["status"] == status and now)


def share(server):
    sharing(server, "POST")
    return becomes(server, "on")["origin"]


@contextmanager
def from_afar(cloudflare, origin, address="203.0.113.1"):
    """Yields what stands for the server in `Table.at`, with the headers that Cloudflare sends."""
    url = f"http://127.0.0.1:{cloudflare.port}"
    headers = {"Host": origin.removeprefix("https://"), "CF-Connecting-IP": address}
    with httpx.Client(base_url=url, headers=headers, timeout=30, trust_env=False) as http:
        yield SimpleNamespace(url=url, http=http, origin=origin)


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shared")
    cloudflare = Cloudflare(folder)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", cloudflare.path)
        patch.setenv("TUNNEL_NAME", "the-hosts-own")
        with (
            Server(folder, lan=True, rate_limits=True) as server,
            from_afar(cloudflare, share(server)) as far,
        ):
            yield SimpleNamespace(home=server, far=far, cloudflare=cloudflare)


@pytest.fixture
def cloudflare(tmp_path, monkeypatch):
    stand_in = Cloudflare(tmp_path)
    monkeypatch.setenv("PATH", str(stand_in.program.parent))
    return stand_in


def test_cloudflared_downloads_nothing_and_ignores_the_hosts_other_tunnels(shared):
    assert share(shared.home) == shared.far.origin
    [run] = shared.cloudflare.runs()
    command, flag, url, *flags = run["arguments"]
    assert (command, flag) == ("tunnel", "--url")
    assert url != shared.home.url
    assert flags == ["--no-autoupdate", "--config", os.devnull, "--metrics", "127.0.0.1:0"]
    assert "TUNNEL_NAME" not in run["variables"]


def test_every_route_is_shut_but_those_for_playing_even_with_the_key_and_the_hosts_token(shared):
    table = shared.home.open_table("spion", [ADA, BEN])
    every_route = {(route.method, route.path) for route in ROUTES}
    for route in (*invitations.routes, *pages.routes):
        every_route |= {(method, route.path) for method in route.methods - {"HEAD"}}
    as_if_at_home = {
        "Authorization": f"Bearer {table.token}",
        "X-Playmat-Key": shared.home.key,
        "Host": "localhost",
        "X-Forwarded-For": "127.0.0.1",
        "CF-Connecting-IP": "127.0.0.1",
    }
    passed = set()
    for method, path in sorted(every_route):
        filled = re.sub(r"\{.*?\}", table.code, path)
        answer = shared.far.http.request(method, filled, json={}, headers=as_if_at_home)
        if not (answer.status_code == 403 and "shared link" in answer.json()["message"]):
            passed.add(f"{method} {path}")
    assert passed == set(re.split(r", |\n", OPEN_TO_GUESTS.strip()))


def test_nobody_far_away_is_the_owner_or_gets_a_list(shared):
    finished_spion(shared.home)
    body, key = {"tables": []}, {"X-Playmat-Key": shared.home.key}
    at_home = httpx.post(
        f"{shared.home.url}/ui/remembered", json=body, headers=key, trust_env=False
    )
    assert at_home.json()["album"]["finished"]

    headers = {**key, "Cookie": f"playmat-album={at_home.cookies['playmat-album']}"}
    secret = shared.home.open_table("spion", [ADA, OPEN]).code
    answer = shared.far.http.post(
        "/ui/remembered", json={"tables": [{"code": secret}]}, headers=headers
    )
    assert answer.json() == {"tables": {}}
    assert "set-cookie" not in answer.headers


def test_no_class_is_known_far_away(shared):
    home, far = shared.home.http, shared.far.http
    opened = home.post("/api/classes", json={"edition": "lesson"}).json()
    path, teacher = f"/api/classes/{opened['code']}", {"Authorization": f"Bearer {opened['token']}"}
    for name in ("Ada", "Ben"):
        pupil = home.post(f"{path}/join", json={"names": [name]}).json()
    assert home.post(f"{path}/start", headers=teacher).status_code == 200
    token = {"Authorization": f"Bearer {pupil['token']}"}
    code = home.get(path, headers=teacher).json()["tables"][0]["code"]
    assert home.get(f"/api/tables/{code}", headers=token).status_code == 200

    assert refusal(far.get(f"/ui/codes/{opened['code']}")) == (404, "no-table")
    assert refusal(far.get(f"/api/tables/{code}", headers=token)) == (404, "no-table")
    with raw_socket(shared.far, code) as socket:
        socket.send(token=pupil["token"])
        assert socket.ending() == ("no-table", 4404)


def test_a_guest_far_away_and_a_phone_on_the_wifi_play_at_one_table_and_its_rematch(shared):
    table = shared.home.open_table("spion", [ADA, OPEN, OPEN])
    wifi, far_link = (
        f"http://{LAN_ADDRESS}:{shared.home.port}",
        f"{shared.far.origin}/t/{table.code}",
    )
    at_home = table.ask("GET", "ui/invitation")
    assert (at_home["link"], at_home["far_link"]) == (f"{wifi}/t/{table.code}", far_link)
    afar = table.at(shared.far)
    assert afar.ask("GET", "ui/invitation", token="")["link"] == far_link

    granny = afar.join("Granny")
    ben = shared.home.http.post(f"{wifi}/api/tables/{table.code}/join", json=BEN).json()["token"]
    with live(afar, granny) as socket:
        table.play("retire")
        socket.snapshot(lambda snapshot: snapshot["turn"] == 1)
        afar.play("retire", token=granny)
        table.play("retire", token=ben)
        socket.snapshot(lambda snapshot: snapshot["status"] == "over")
    afar.code = afar.ask("POST", "ui/rematch", {}, granny)["code"]
    assert afar.snapshot(granny)["you"]["seats"]


def test_the_tunnels_name_counts_only_in_the_tunnel_and_no_other_site_uses_it(shared):
    name = {"Host": shared.far.http.headers["Host"]}
    assert refusal(shared.home.http.get("/healthz", headers=name)) == (403, "bad-host")
    ask = shared.far.http.get
    assert ask("/healthz", headers={"Origin": shared.far.origin}).status_code == 200
    other = {"Origin": "https://other.trycloudflare.com"}
    assert refusal(ask("/healthz", headers=other)) == (403, "bad-origin")


def test_each_guest_has_limits_of_their_own(shared):
    table = shared.home.open_table("spion", [ADA, OPEN])
    # This guest even has the address of the phones at home.
    with from_afar(shared.cloudflare, shared.far.origin, "127.0.0.1") as guesser:
        until(lambda: guesser.http.get("/api/tables/CD2CD2").status_code == 429)
    assert table.at(shared.far).call("GET", "api", token="").status_code == 200
    assert table.call("GET", "api", token="").status_code == 200


@pytest.mark.slow
def test_no_tunnel_opens_unasked_and_only_the_owner_starts_or_ends_one(tmp_path, cloudflare):
    with Server(tmp_path) as server:
        table = server.open_table("spion", [ADA, OPEN])
        for method in ("GET", "POST", "DELETE"):
            assert refusal(server.http.request(method, "/ui/sharing")) == (403, "not-owner")
        assert (sharing(server)["status"], cloudflare.runs()) == ("off", [])

        origin = share(server)
        assert table.ask("GET", "ui/invitation")["link"] == f"{origin}/t/{table.code}"
        assert sharing(server, "DELETE")["status"] == "off"
        until(lambda: not cloudflare.is_running())
        assert table.ask("GET", "ui/invitation")["link"] is None
        with pytest.raises(httpx.ConnectError):
            server.http.get(cloudflare.runs()[0]["arguments"][2])


@pytest.mark.slow
def test_a_tunnel_that_is_missing_fails_hangs_or_dies_can_be_tried_again(tmp_path, cloudflare):
    with Server(tmp_path, timings={"tunnel_start": 8, "tunnel_check": 0.1}) as server:
        table = server.open_table("spion", [ADA, BEN])
        before = table.play("retire")["version"]
        cloudflare.program.chmod(0o644)
        assert sharing(server, "POST")["status"] == "missing"
        cloudflare.program.chmod(0o755)

        for behaviour in ("fail", "silent"):
            cloudflare.will(behaviour)
            assert sharing(server, "POST")["status"] == "starting"
            assert becomes(server, "failed")["origin"] is None
            until(lambda: not cloudflare.is_running())

        cloudflare.will("work")
        first = share(server)
        cloudflare.signal(signal.SIGSTOP)
        becomes(server, "stalled")
        cloudflare.signal(signal.SIGCONT)
        assert becomes(server, "on")["origin"] == first

        cloudflare.signal(signal.SIGSTOP)
        becomes(server, "stalled")
        assert share(server) != first
        cloudflare.signal(signal.SIGKILL)
        becomes(server, "failed")
        until(lambda: not cloudflare.is_running())

        with from_afar(cloudflare, share(server)) as far:
            assert table.at(far).snapshot()["version"] == before


@contextmanager
def playmat_sharing(folder):
    options = ["--share", "--no-browser", "--port", "0", "--db", folder / "playmat.sqlite3"]
    command = [sys.executable, "-m", "playmat", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as playmat:
        try:
            yield playmat
        finally:
            playmat.kill()


def read_until(playmat, words):
    printed = ""
    while words not in printed:
        line = playmat.stdout.readline()
        assert line, printed
        printed += line
    return printed


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["SIGINT", "SIGKILL"])
def test_the_command_warns_prints_the_address_and_leaves_no_cloudflared(
    tmp_path, cloudflare, ending
):
    with playmat_sharing(tmp_path) as playmat:
        printed = read_until(playmat, ".trycloudflare.com/")
        assert "passes through the company Cloudflare" in printed
        assert f"https://stand-in-{cloudflare.runs()[0]['pid']}.trycloudflare.com/" in printed
        assert cloudflare.is_running()
        playmat.send_signal(getattr(signal, ending))
        playmat.wait()
        until(lambda: not cloudflare.is_running())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("is_installed", "words"), [(False, "Install "), (True, "failed to request quick Tunnel")]
)
def test_the_command_says_why_there_is_no_tunnel_and_serves_on(
    tmp_path, cloudflare, is_installed, words
):
    cloudflare.will("fail")
    if not is_installed:
        cloudflare.program.unlink()
    with playmat_sharing(tmp_path) as playmat:
        printed = read_until(playmat, "To try again")
        assert words in printed
        url = re.search(r"http://\S+", printed)[0]
        assert httpx.get(f"{url}healthz", trust_env=False).status_code == 200
