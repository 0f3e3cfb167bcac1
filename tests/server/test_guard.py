"""A page from elsewhere can't drive the server. Every request here goes to loopback."""

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.client import ADA, BEN, raw_socket, refusal
from tests.support.files import static

TABLE = {"game": "spion", "seats": [ADA, BEN]}


@pytest.mark.parametrize(
    "headers",
    [
        {},
        {"Host": "localhost:8765", "Origin": "http://localhost:8765"},
        {"Host": "192.168.1.20:8765", "Origin": "http://192.168.1.20:8765"},
        {"Host": "[::1]:8765", "Origin": "http://[::1]:8765"},
        {"Host": "Kitchen.local", "Origin": "https://kitchen.local:8443"},
        {"X-Forwarded-Host": "localhost:8080", "Origin": "http://localhost:8080"},
    ],
)
def test_our_own_page_and_programs_get_in(server, headers):
    assert server.http.post("/api/tables", json=TABLE, headers=headers).status_code == 201


@pytest.mark.parametrize(
    ("headers", "name"),
    [
        ({"Origin": "https://elsewhere.example"}, "bad-origin"),
        ({"Origin": "null"}, "bad-origin"),
        ({"Origin": "http://127.0.0.1:1"}, "bad-origin"),
        ({"Origin": "http://127.0.0.1"}, "bad-origin"),
        ({"Host": "elsewhere.example", "Origin": "http://elsewhere.example"}, "bad-host"),
        ({"Host": "127.0.0.1.elsewhere.example"}, "bad-host"),
        ({"Host": "localhost; script-src *"}, "bad-host"),
    ],
)
def test_other_pages_and_names_do_not(server, headers, name):
    answer = server.http.post("/api/tables", json=TABLE, headers=headers)
    assert refusal(answer) == (403, name)
    assert "*" not in answer.headers["content-security-policy"]


def test_a_socket_from_another_page_is_refused(server):
    code = server.open_table("spion", [ADA, BEN]).code
    with raw_socket(server, code, origin=server.url) as socket:
        socket.send()
        assert socket.next()["version"] == 0
    elsewhere = raw_socket(server, code, origin="https://elsewhere.example")
    with pytest.raises(InvalidStatus, match="403"), elsewhere:
        pass


def test_pages_and_answers_have_a_strict_policy(server):
    for path in ("/", "/healthz", "/nothing"):
        headers = server.http.get(path).headers
        policy = headers["content-security-policy"]
        assert "default-src 'self'" in policy
        assert "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy
        assert (
            headers["referrer-policy"] == headers["cross-origin-resource-policy"] == "same-origin"
        )
        assert headers["x-content-type-options"] == "nosniff"


def test_a_script_does_without_the_policy_but_is_never_sniffed(server):
    headers = server.http.get(f"{static(server.http)}/main.js").headers
    assert "content-security-policy" not in headers
    assert headers["x-content-type-options"] == "nosniff"
