"""The documented calls, as a program that only polls makes them."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest

import playmat
from tests.support.client import ADA, BEN, BOT, OPEN, finished_spion, move, refusal, until
from tests.support.games import edition


def test_play_begins_when_the_last_open_seat_is_taken(server):
    table = server.open_table("spion", [OPEN, ADA, OPEN])
    lobby = table.snapshot()
    waiting = {"version": 0, "turn": None, "legal": [], "view": None, "events": [], "result": None}
    assert lobby.items() >= waiting.items()
    assert refusal(move(table, 0, "retire")) == (403, "not-your-turn")

    assert [table.ask("POST", "api/join", BEN, token="")["seat"] for _ in range(2)] == [0, 2]
    assert (table.snapshot()["version"], table.snapshot()["turn"]) == (0, 0)
    assert refusal(table.call("POST", "api/join", BEN, token="")) == (409, "table-full")


@pytest.mark.parametrize("game", ["spion", "topdog"])
def test_a_game_against_a_bot_matches_its_record_at_every_step(server, game):
    more = {"edition": "quick"} if game == "topdog" else {}
    table = server.open_table(game, [ADA, BOT], pace=0, **more)
    dice, seen = random.Random(1), []

    def own_turn_or_end():
        snapshot = table.snapshot()
        return (snapshot["legal"] or snapshot["result"]) and snapshot

    while not (snapshot := until(own_turn_or_end))["result"]:
        assert refusal(table.call("GET", "api/record")) == (409, "not-over")
        seen.append(snapshot)
        assert move(table, snapshot["version"], dice.choice(snapshot["legal"])).status_code == 200

    record = table.ask("GET", "api/record", token="")
    assert playmat.load_record(record).result.as_json() == snapshot["result"]
    read = playmat.api.read_record(record)
    decisions = [(s.turn, read.game.view(s, 0), [*s.options]) for s in read.steps() if s.turn != -1]
    assert snapshot["version"] == len(decisions) - 1
    for each in seen:
        assert decisions[each["version"]] == (each["turn"], each["view"], each["legal"])


def test_only_the_device_with_the_seat_gets_its_view_and_moves(server):
    table = server.open_table("spion", [ADA, OPEN])
    ben = table.join("Ben")
    own = table.play("look a1")
    assert list(own["view"]["faces"]) == ["a1"]
    assert own["events"] == [{"type": "look", "seat": 0, "space": "a1"}]
    for token in (ben, ""):
        other = table.snapshot(token)
        assert (other["legal"], other["view"]["faces"], other["guidance"]) == ([], {}, None)
        assert other["view"] == table.snapshot("")["view"]
        assert refusal(move(table, 1, "look b1", token=token)) == (403, "not-your-turn")


def test_a_wrong_token_is_refused_and_so_is_another_table_s(server):
    table, other = (server.open_table("spion", [ADA, BEN]) for _ in range(2))
    for token in ("nonsense", other.token):
        assert refusal(table.call("GET", "api", token=token)) == (403, "bad-token")
        assert refusal(move(table, 0, "retire", token=token)) == (403, "bad-token")
        assert refusal(table.call("GET", "api/record", token=token)) == (403, "bad-token")


def test_a_move_sent_twice_is_stale_although_the_turn_has_passed(server):
    table = server.open_table("spion", [ADA, OPEN])
    table.join("Ben")
    assert move(table, 0, "retire").status_code == 200
    for version in (0, 2, -1, 10**30):
        assert refusal(move(table, version, "retire")) == (409, "stale-version")


def test_of_racing_moves_exactly_one_applies(server):
    table = server.open_table("spion", [ADA, BEN])
    spaces = [f"{file}1" for file in "abcdefgh"]
    with ThreadPoolExecutor(8) as threads:
        statuses = list(threads.map(lambda s: move(table, 0, f"look {s}").status_code, spaces))
    assert sorted(statuses) == [200] + [409] * 7
    assert table.snapshot()["view"]["marks"]["looked"] == [spaces[statuses.index(200)]]


def test_drafts_and_one_more_move_are_stored_together(server):
    table = server.open_table("spion", [ADA, BEN])
    after = table.play("capture", "take a1", "lift b1", "drop a1", "done")
    assert (after["version"], after["turn"], len(after["events"])) == (5, 1, 5)


@pytest.mark.parametrize(
    ("moves", "name"),
    [
        ([], "bad-request"),
        (["look a1", "look b1"], "illegal-move"),
        (["capture", "done", "capture"], "illegal-move"),
        (["capture", "take a1", "take a1"], "illegal-move"),
        (["deal a1 red agent"], "illegal-move"),
        (["look a1\nlook b1"], "illegal-move"),
    ],
)
def test_any_other_list_is_refused_and_changes_nothing(server, moves, name):
    table = server.open_table("spion", [ADA, BEN])
    before = table.snapshot()
    assert refusal(move(table, 0, *moves)) == (422, name)
    assert table.snapshot() == before


def test_a_preview_shows_drafts_under_today_s_version_and_stores_nothing(server):
    table = server.open_table("spion", [ADA, OPEN])
    ben = table.join("Ben")
    before = table.snapshot()

    def preview(version, *moves, token=None):
        return table.call("POST", "api/preview", {"version": version, "moves": moves}, token)

    previewed = preview(0, "capture", "take a1").json()
    assert table.snapshot() == before
    assert refusal(preview(0, "look a1")) == (422, "illegal-move")
    assert refusal(preview(0, "capture", "done")) == (422, "illegal-move")
    assert refusal(preview(0)) == (422, "bad-request")
    assert refusal(preview(1, "capture")) == (409, "stale-version")
    assert refusal(preview(0, "capture", token=ben)) == (403, "not-your-turn")
    assert previewed == {**table.play("capture", "take a1"), "version": 0, "since": 0}


def test_nothing_can_be_played_after_the_end(server):
    table = finished_spion(server)
    over = table.snapshot()
    assert over["result"] == {"scores": [0, 0], "winners": [0, 1], "ending": "normal"}
    assert (over["turn"], over["legal"], over["status"]) == (None, [], "over")
    assert refusal(move(table, 2, "retire")) == (403, "not-your-turn")


def test_only_the_host_gets_a_record_with_an_edition_of_its_own(server):
    own = edition(
        "start cross spa-exit doghouse-exit park-sign park-exit arrow " + "bone " * 4 + "centre"
    )
    table = server.open_table("topdog", [{"bot": "random"}, OPEN], edition=own, pace=0)
    guest = table.join("Ben")
    table.ask("POST", "ui/seats/1/bot", {"level": "random"}, guest)
    until(lambda: table.snapshot()["result"])
    assert table.ask("GET", "api/record")["edition"] == own
    for token in (guest, ""):
        assert refusal(table.call("GET", "api/record", token=token)) == (403, "not-allowed")


def test_a_code_is_typed_in_any_case_and_no_answer_may_be_cached(server):
    table = server.open_table("spion", [ADA, BEN])
    answer = server.http.get(f"/api/tables/{table.code.lower()}")
    assert (answer.status_code, answer.headers["cache-control"]) == (200, "no-store")
    assert server.http.get("/healthz").status_code == 200


@pytest.mark.parametrize("code", ["CCCCCC", "nope", "%00", "%F0%9F%90%B6", "x" * 3000])
def test_there_is_no_such_table(server, code):
    body = {"version": 0, "moves": ["retire"], "name": "Ada"}
    for call in ("", "/record"):
        assert refusal(server.http.get(f"/api/tables/{code}{call}")) == (404, "no-table")
    for call in ("/join", "/moves", "/preview"):
        assert refusal(server.http.post(f"/api/tables/{code}{call}", json=body)) == (
            404,
            "no-table",
        )
