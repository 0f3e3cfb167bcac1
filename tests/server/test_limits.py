import pytest

from playmat.service.limits import MAX_SOCKETS, Limit, Limits, address_key
from playmat.tables.refusals import Refusal
from tests.support.client import ADA, BEN, OPEN, live, refusal
from tests.support.server import Server

TABLE = {"game": "spion", "seats": [ADA, BEN]}
TOO_MANY = (429, "too-many")


@pytest.fixture(scope="session")
def limited(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("limited"), rate_limits=True) as running:
        yield running


@pytest.fixture
def behind(limited):
    """Sends what follows as a proxy on this machine would for a client at that address."""
    yield lambda address: limited.http.headers.update({"X-Forwarded-For": address})
    limited.http.headers.pop("X-Forwarded-For", None)


def first_refusal(ask):
    return next((n, answer) for n in range(1000) if (answer := ask()).status_code == 429)


def test_a_limit_allows_a_burst_and_then_its_rate():
    now = 0
    limit = Limit("things", burst=3, per_minute=6, clock=lambda: now)
    for _ in range(3):
        limit.spend("ada")
    with pytest.raises(Refusal) as refused:
        limit.spend("ada")
    assert refused.value.details == {"retry_after": 10}
    limit.spend("ben")
    now = 10
    limit.spend("ada")
    with pytest.raises(Refusal):
        limit.spend("ada")


def test_an_address_has_only_so_many_sockets():
    limits = Limits(enabled=True)
    held = [limits.socket("school") for _ in range(MAX_SOCKETS)]
    for socket in held:
        socket.__enter__()
    with pytest.raises(Refusal), limits.socket("school"):
        pass
    held[0].__exit__(None, None, None)
    with limits.socket("school"):
        pass


def test_an_ipv6_network_counts_as_one_address():
    assert address_key("2001:db8::1") == address_key("2001:db8::2") != address_key("2001:db8:1::1")
    assert address_key("::ffff:192.0.2.1") == address_key("192.0.2.1")


def test_a_class_of_30_behind_one_address_meets_no_limit(limited, behind):
    behind("192.0.2.1")
    for _ in range(30):
        limited.open_table("spion", [ADA, BEN])
        table = limited.open_table("spion", [ADA, OPEN])
        for typo in ("CCCCCC", "CC", "0O0O0O"):
            assert refusal(limited.http.get(f"/api/tables/{typo}")) == (404, "no-table")
        table.join("Ben")
        table.play("look a1")


def test_opening_tables_is_limited_for_each_address(limited, behind):
    behind("192.0.2.2")
    count, answer = first_refusal(lambda: limited.http.post("/api/tables", json=TABLE))
    assert (count >= 120, refusal(answer)) == (True, TOO_MANY)
    assert 1 <= int(answer.headers["retry-after"]) <= 3
    behind("192.0.2.2, 192.0.2.3")  # A client can't choose its address: the proxy's entry counts.
    limited.open_table(**TABLE)


def test_a_guesser_learns_nothing_more_while_players_play_on(limited, behind):
    behind("192.0.2.4")
    table = limited.open_table(**TABLE)

    def guess_until_refused_then(token):
        first_refusal(lambda: limited.http.get("/api/tables/CCCCCC"))
        return table.call("GET", "api", token=token).status_code

    # Twice, since one more guess may be granted just in between.
    assert 429 in (guess_until_refused_then(""), guess_until_refused_then(""))
    assert 429 in (guess_until_refused_then("wrong"), guess_until_refused_then("wrong"))
    assert guess_until_refused_then(table.token) == 200


def test_a_flood_of_messages_or_phrases_is_refused(limited, behind):
    behind("192.0.2.5")
    table = limited.open_table("topdog", [ADA, BEN])
    with live(table) as socket:
        for _ in range(200):
            socket.send(kind="ping")
        replies = [socket.reply().get("error", "pong") for _ in range(200)]
    assert (replies[:120], "too-many" in replies) == (["pong"] * 120, True)
    phrase = {"seat": 0, "phrase": "need-bone"}
    count, _ = first_refusal(lambda: table.call("POST", "ui/phrases", phrase))
    assert 10 <= count < 30
