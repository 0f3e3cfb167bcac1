import re
import sys

import httpx
import pytest
import segno

from playmat.server.routes.invitations import qr_picture
from tests.support.client import ADA, OPEN, refusal
from tests.support.server import LAN_ADDRESS, Server


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address.")
def test_only_the_browser_with_the_key_lets_phones_in_and_no_restart_is_needed(tmp_path):
    with Server(tmp_path) as server:
        table = server.open_table("spion", [ADA, OPEN])
        phones = f"http://{LAN_ADDRESS}:{server.port}"
        shut = table.ask("GET", "ui/invitation")
        assert [shut[key] for key in ("reachable", "link", "qr", "can_let_in")] == [
            False,
            None,
            None,
            False,
        ]
        for headers in ({}, {"X-Playmat-Key": "guess"}, {"X-Playmat-Key": b"\xe4"}):
            assert refusal(server.http.post("/ui/lan", headers=headers)) == (403, "not-allowed")
        with pytest.raises(httpx.ConnectError):
            server.http.get(f"{phones}/healthz")

        server.http.headers["X-Playmat-Key"] = server.key
        assert table.ask("GET", "ui/invitation")["can_let_in"]
        assert [server.http.post("/ui/lan").status_code for _ in range(2)] == [200, 200]
        invitation = table.ask("GET", "ui/invitation")
        assert (invitation["link"], invitation["can_let_in"]) == (f"{phones}/t/{table.code}", False)
        assert invitation["qr"] == qr_picture(invitation["link"])
        assert (
            server.http.post(f"{phones}/api/tables/{table.code}/join", json=ADA).json()["seat"] == 1
        )


@pytest.mark.parametrize(
    ("headers", "origin"),
    [
        ({"Host": "localhost:80"}, None),
        ({"Host": "[::1]:80"}, None),
        ({"Host": "0.0.0.0:80"}, None),
        ({"Host": "192.168.1.20:8080"}, "http://192.168.1.20:8080"),
        ({"Host": "kitchen.local", "X-Forwarded-Proto": "https"}, "https://kitchen.local"),
    ],
)
def test_the_link_is_the_address_in_use_but_never_localhost(server, headers, origin):
    code = server.open_table("spion", [ADA, OPEN]).code
    invitation = server.http.get(f"/ui/tables/{code}/invitation", headers=headers).json()
    assert invitation["link"] == (origin and f"{origin}/t/{code}")


def test_the_picture_has_the_squares_of_the_link_s_qr_code():
    link = "http://192.168.1.20:8765/t/CD2FH6"
    picture = qr_picture(link)
    drawn = set()
    for x, y, width in re.findall(r"M(\d+) (\d+)h(\d+)", picture["path"]):
        drawn |= {(int(x) + step, int(y)) for step in range(int(width))}
    rows = segno.make_qr(link, error="m").matrix
    assert drawn == {(x + 4, y + 4) for y, row in enumerate(rows) for x, on in enumerate(row) if on}
    assert picture["size"] == len(rows) + 8
