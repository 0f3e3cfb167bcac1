import sys

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.client import ADA, BEN, BOT, OPEN, Socket, live, raw_socket, until
from tests.support.games import edition
from tests.support.server import Server


def test_a_snapshot_comes_at_once_and_after_every_change(server):
    table = server.open_table("spion", [ADA, OPEN])
    with live(table) as ada, live(table, "") as television:
        assert (ada.first["status"], ada.first["events"]) == ("lobby", [])
        table.join("Ben")
        for socket in (ada, television):
            assert [event["type"] for event in socket.next()["events"]] == ["setup"]

        for version, line in enumerate(["look a1", "look b1", "done"]):
            ada.send(version=version, moves=[line])
            own, public = ada.next(), television.next()
            assert (own["since"], own["version"]) == (version, version + 1)
            assert own["events"] == public["events"] != []
            assert {**own, "events": [], "since": version + 1} == table.snapshot()
        with live(table) as again:
            assert (again.first["version"], again.first["events"]) == (3, [])


def test_two_tabs_share_a_seat_and_a_double_tap_acts_once(server):
    table = server.open_table("spion", [ADA, BEN])
    with live(table) as first, live(table) as second:
        first.send(version=0, moves=["retire"], id=1)
        first.send(version=0, moves=["retire"], id="again")
        assert first.next()["version"] == 1
        assert first.next() == {"kind": "ack", "id": 1}
        refused = first.next()
        assert (refused["error"], refused["status"], refused["id"]) == (
            "stale-version",
            409,
            "again",
        )
        assert "version" not in refused

        second.send(version=second.next()["version"], moves=["retire"])
        assert first.next()["status"] == "over"


def test_a_bad_message_gets_an_error_and_the_socket_goes_on(server):
    table = server.open_table("spion", [ADA, BEN])
    with live(table) as ada:
        for content, name in [
            ("hello", "bad-request"),
            (b"\xff\x00", "bad-request"),
            ("{}", "bad-request"),
            ("[" * 100_000, "bad-request"),
            (" " * (2**20 + 1), "too-large"),
            ('{"version": 0, "moves": ["fly"]}', "illegal-move"),
        ]:
            ada.connection.send(content)
            assert ada.next()["error"] == name
        ada.send(kind="ping")
        assert ada.next() == {"kind": "pong"}


def test_a_spectator_cannot_move(server):
    table = server.open_table("spion", [ADA, BEN])
    with live(table, "") as television:
        television.send(version=0, moves=["retire"], token=table.token)
        assert television.next()["error"] == "not-your-turn"


@pytest.mark.parametrize(
    ("code", "greeting", "ending"),
    [
        ("CCCCCC", {}, ("no-table", 4404)),
        (None, {"token": "nonsense"}, ("bad-token", 4403)),
        (None, {"token": 7}, ("bad-request", 4422)),
    ],
)
def test_a_wrong_greeting_gets_its_error_and_the_end(server, code, greeting, ending):
    with raw_socket(server, code or server.open_table("spion", [ADA, BEN]).code) as socket:
        socket.send(**greeting)
        assert socket.ending() == ending


@pytest.mark.parametrize(
    ("path", "headers", "status"),
    [
        ("/api/tables/CCCCCC/live", {"sec-websocket-key": "short"}, 400),
        ("/api/tables/CCCCCC/live", {"cookie": "x" * 20_000}, 431),
        ("/api/tables", {}, 403),
    ],
)
def test_a_wrong_handshake_is_refused(server, path, headers, status):
    usual = {
        "connection": "upgrade",
        "upgrade": "websocket",
        "sec-websocket-version": "13",
        "sec-websocket-key": "A" * 22 + "==",
    }
    assert server.http.get(path, headers=usual | headers).status_code == status


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no gentle signal.")
def test_a_server_that_is_stopped_says_so_to_its_sockets(tmp_path):
    with Server(tmp_path) as server, live(server.open_table("spion", [ADA, BEN])) as ada:
        server.process.terminate()
        with pytest.raises(ConnectionClosed, match="received 1012"):
            ada.next()
        server.process.wait()
        assert server.log() == ""


def test_a_message_far_over_the_limit_closes_the_socket(server):
    with (
        live(server.open_table("spion", [ADA, BEN])) as ada,
        pytest.raises(ConnectionClosed) as closed,
    ):
        ada.connection.send(" " * (2 * 2**20 + 1))
        ada.next()
    # The close may be lost in a reset, since the server doesn't read the rest.
    assert closed.value.rcvd is None or closed.value.rcvd.code == 1009


def test_a_game_ends_although_a_real_socket_does_not_read(server):
    question = {"text": "?" * 800_000, "choices": ["a", "b"], "answer": 0}
    own = edition("start" + " paw" * 200, paw={"question": 1, "park": 6}, questions=[question])
    table = server.open_table("topdog", [BOT, OPEN], edition=own, pace=0)
    url = f"ws://127.0.0.1:{server.port}/api/tables/{table.code}/live"
    with connect(url, proxy=None, max_queue=1, max_size=None) as connection:
        slow = Socket(connection)
        slow.send()
        assert slow.next()["status"] == "lobby"
        table.ask("POST", "ui/seats/1/bot")
        end = until(lambda: (now := table.snapshot())["result"] and now)
        received = [slow.next()]
        while not received[-1]["result"]:
            received.append(slow.next())
    assert len(received) < received[-1]["version"] == end["version"]
