"""Bad input gets one clear message that names the cause."""

import json
import socket

import pytest

import playmat
from tests.support.client import ADA, BEN, BOT, OPEN, finished_spion, refusal, until
from tests.support.games import edition, play_randomly


def table_with(**changes):
    return {"game": "spion", "seats": [ADA, BEN], **changes}


@pytest.mark.parametrize(
    ("body", "name", "cause"),
    [
        ([], "bad-request", "Expected 'object'"),
        ({"seats": [ADA, BEN]}, "bad-request", "'game'"),
        (table_with(game="chess"), "bad-setup", "no game 'chess'"),
        (table_with(seats=[ADA]), "bad-setup", "2 to 6"),
        (table_with(seats=[OPEN] * 7), "bad-setup", "2 to 6"),
        (table_with(seats=[ADA, "Ben"]), "bad-request", "seats[1]"),
        (table_with(seats=[ADA, {}]), "bad-setup", "A seat is"),
        (table_with(seats=[ADA, {"open": False}]), "bad-setup", "A seat is"),
        (table_with(seats=[ADA, {**OPEN, **BOT}]), "bad-setup", "A seat is"),
        (table_with(seats=[ADA, {"bot": "os:system"}]), "bad-setup", "no bot level"),
        (table_with(seats=[ADA, {"name": 7}]), "bad-request", "'name'"),
        (table_with(seats=[ADA, {"name": " "}]), "bad-name", "1 to 24"),
        (table_with(seats=[ADA, {"name": "x" * 25}]), "bad-name", "1 to 24"),
        (table_with(seats=[ADA, {"name": "a\0b"}]), "bad-name", "control character"),
        (table_with(seats=[ADA, {**BEN, "colour": "pink"}]), "bad-setup", "no colour 'pink'"),
        (table_with(seats=[{**ADA, "colour": "red"}] * 2), "bad-setup", "Two players"),
        (table_with(pace=-1), "bad-request", "'pace'"),
        (table_with(pace=10.5), "bad-request", "'pace'"),
        (table_with(pace=True), "bad-request", "'pace'"),
        (table_with(edition="quick"), "bad-edition", "no built-in edition 'quick'"),
        (table_with(game="topdog", edition=3), "bad-request", "'edition'"),
        (table_with(game="topdog", edition=edition(goal=0)), "bad-edition", "goal"),
        (table_with(game="topdog", edition={}), "bad-edition", "name"),
    ],
)
def test_a_table_that_cannot_be(server, body, name, cause):
    answer = server.http.post("/api/tables", json=body)
    assert refusal(answer) == (422, name)
    assert cause in answer.json()["message"]


def test_an_edition_is_never_a_path(server, tmp_path):
    path = tmp_path / "edition.json"
    path.write_text(json.dumps(edition()))
    answer = server.http.post("/api/tables", json=table_with(game="topdog", edition=str(path)))
    assert refusal(answer) == (422, "bad-edition")
    assert "no built-in edition" in answer.json()["message"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"version": 0, "moves": ["reti', "cut off"),
        (b"version=0", "not valid JSON"),
        (b'{"version": NaN, "moves": []}', "not valid JSON"),
        (b'{"version": 0, "moves": ["\xff"]}', "not UTF-8"),
        (b'{"version": 0, "moves": ["\\ud800 is half a letter"]}', "not valid JSON"),
        (b'{"version": ' + b"9" * 5000 + b', "moves": []}', "not valid JSON"),
        (b'{"version": true, "moves": ["retire"]}', "'version'"),
        (b'{"version": 0, "moves": "retire"}', "'moves'"),
        (b'{"version": 0, "moves": [null]}', "'moves[0]'"),
        (b"", "empty"),
        (b"[" * 500_000, "nested too deeply"),
        (b'{"version": 0, "moves": ["retire"], "x": ' + b"[" * 99 + b"]" * 99 + b"}", "nested"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_body_that_is_not_a_move(server, content, cause):
    table = server.open_table("spion", [ADA, BEN])
    headers = {"Authorization": f"Bearer {table.token}"}
    answer = server.http.post(f"/api/tables/{table.code}/moves", content=content, headers=headers)
    assert refusal(answer) == (422, "bad-request")
    assert cause in answer.json()["message"]
    assert table.snapshot()["version"] == 0


@pytest.mark.parametrize(("path", "megabytes"), [("/api/tables", 1), ("/ui/replay", 20)])
def test_too_large_is_refused_before_any_of_it_is_sent(server, path, megabytes):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        length = megabytes * 2**20 + 1
        head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}\r\n\r\n"
        connection.sendall(head.encode())
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


def test_too_large_is_refused_when_no_length_is_declared(server):
    answer = server.http.post("/api/tables", content=(b" " * 2**16 for _ in range(17)))
    assert refusal(answer) == (413, "too-large")


def test_a_request_of_just_a_megabyte_is_read(server):
    content = json.dumps(table_with()).encode("utf-8-sig").ljust(2**20)
    assert server.http.post("/api/tables", content=content).status_code == 201


def test_names_stay_text_and_equal_ones_are_told_apart(server):
    names = ["<b>'; DROP--", "👨‍👩‍👧‍👦" * 24, "明子", "明子"]
    table = finished_spion(server, [{"name": name} for name in names])
    shown = [seat["name"] for seat in table.snapshot()["seats"]]
    assert shown == [*names[:2], "明子 (3)", "明子 (4)"]
    assert [player["name"] for player in table.ask("GET", "api/record")["players"]] == names


def test_unknown_addresses_and_methods_answer_as_errors_do(server):
    assert refusal(server.http.get("/api/nothing")) == (404, "not-found")
    assert refusal(server.http.put("/api/tables")) == (405, "bad-method")
    table = server.open_table("spion", [ADA, OPEN])
    for seat in ("2", "-1", "x", "9" * 5000):
        assert refusal(table.call("DELETE", f"ui/seats/{seat}")) == (404, "not-found")
    assert refusal(table.call("POST", "api/join", {})) == (422, "bad-name")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_uploaded_record_gets_its_replay_however_it_was_saved(server, encoding):
    match = play_randomly(playmat.new_match("spion", ["Zoë", "Zoë"], seed=1), seed=1)
    text = json.dumps(match.record(), indent=1, ensure_ascii=False).replace("\n", "\r\n")
    replay = server.http.post("/ui/replay", content=text.encode(encoding)).json()
    assert replay["result"] == match.result.as_json()
    assert [player["name"] for player in replay["players"]] == ["Zoë (1)", "Zoë (2)"]


def test_an_uploaded_record_that_is_wrong_says_how(server):
    record = playmat.new_match("spion", 2, seed=1).record()
    for content, cause in [
        (json.dumps(record), "isn't over"),
        (json.dumps(record)[:-9], "cut off"),
        (json.dumps({**record, "format": 99}), "later Playmat"),
        (json.dumps({**record, "moves": ["fly"]}), "Move 1"),
        (json.dumps(server.db), "not a record"),
    ]:
        answer = server.http.post("/ui/replay", content=content)
        assert refusal(answer) == (422, "bad-record")
        assert cause in answer.json()["message"]


def test_a_record_of_endless_opening_rolls_gets_no_replay(server):
    record = playmat.new_match("topdog", 2, edition=edition()).record()
    answer = server.http.post("/ui/replay", json={**record, "moves": ["die 1"] * 100_001})
    assert refusal(answer) == (413, "too-large")


def test_a_huge_question_that_is_drawn_again_and_again_makes_no_huge_answer(server):
    question = {"text": "?" * 800_000, "choices": ["a", "b"], "answer": 0}
    own = edition("start" + " paw" * 200, paw={"question": 1, "park": 6}, questions=[question])
    table = server.open_table("topdog", [BOT, BOT], edition=own, pace=0)
    until(lambda: table.snapshot()["result"])
    log = table.call("GET", "ui/log")
    assert len(log.content) < 9 * 2**20
    assert log.json()["entries"][-1]["type"] == "end"
    assert refusal(table.call("GET", "ui/replay")) == (413, "too-large")
