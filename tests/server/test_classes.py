"""Classes on real servers: killed, on two at once, and from an earlier release."""

import json
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import httpx
import pytest

from tests.support.classes import LESSON, WRONG
from tests.support.client import live, until
from tests.support.server import Server, Table

STORED = Path(__file__).parent / "stored"


@dataclass
class Class:
    server: Server
    code: str
    token: str

    def call(self, method, path, body=None, token=None):
        area, _, rest = path.partition("/")
        url = f"/{area}/classes/{self.code}/{rest}".rstrip("/")
        headers = {"Authorization": f"Bearer {token or self.token}"}
        return self.server.http.request(method, url, json=body, headers=headers)

    def ask(self, *arguments, **options):
        answer = self.call(*arguments, **options)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def join(self, *names):
        return self.ask("POST", "api/join", {"names": names})["token"]

    def table_of(self, token):
        return Table(self.server, self.ask("GET", "api", token=token)["table"], token)


def open_class(server, **more):
    return Class(
        server, **server.http.post("/api/classes", json={"edition": LESSON, **more}).json()
    )


def miss_a_question(table):
    """The table's token holds all its seats."""
    while not (snapshot := table.snapshot())["view"]["question"]:
        table.play("roll" if "roll" in snapshot["legal"] else snapshot["legal"][0])
    table.play(WRONG)
    return snapshot["view"]["question"]["text"]


def test_a_class_has_a_page_and_an_invitation_to_it(tmp_path):
    with Server(tmp_path, public_origin="https://school.example", base_path="/games") as server:
        lesson = open_class(server)
        invitation = lesson.ask("GET", "ui/invitation")
        assert invitation["link"] == f"https://school.example/games/c/{lesson.code}"
        assert invitation["qr"]["path"]
        assert "text/html" in server.http.get(f"/c/{lesson.code}").headers["content-type"]


def test_after_kill_9_amid_joins_and_starts_each_class_is_whole(tmp_path):
    with Server(tmp_path) as server, ThreadPoolExecutor(4) as threads:
        played = open_class(server)
        token = played.join("Ada", "Ben")
        played.ask("POST", "api/start")
        question = miss_a_question(played.table_of(token))
        lessons, starting = [], threading.Semaphore(0)

        def open_classes_until_cut_off():
            with suppress(httpx.TransportError):
                while True:
                    lesson, tokens = open_class(server, table_size=2), []
                    lessons.append((lesson, tokens))
                    for number in range(4):
                        tokens.append(lesson.join(f"A{number}", f"B{number}"))
                    starting.release()
                    lesson.ask("POST", "api/start")

        teachers = [threads.submit(open_classes_until_cut_off) for _ in range(4)]
        for _ in range(6):
            assert starting.acquire(timeout=60)
        server.kill()
        for teacher in teachers:
            teacher.result()
        server.start()

        for lesson, tokens in lessons:
            assert len(lesson.ask("GET", "api")["tables"]) in (0, 4)
            if tokens:
                lesson.ask("POST", "api/start")
            assert all(lesson.table_of(one).snapshot()["legal"] for one in tokens)
        assert [one["question"] for one in played.ask("GET", "api/report")["answers"]] == [question]


def test_a_class_works_across_two_servers_on_postgresql(tmp_path, postgres):
    """They never ask for missed changes, so whatever crosses unasked has come as a notice."""
    options = {"db": postgres.new_database(), "timings": {"heal": 9999, "grace": 0}}
    with (
        Server(tmp_path, **options) as first,
        Server(tmp_path, **options) as second,
        ThreadPoolExecutor(8) as threads,
    ):
        here = open_class(first, table_size=2)
        there = Class(second, here.code, here.token)
        both = [here, there] * 4
        tokens = list(threads.map(lambda lesson: lesson.join("Ada", "Ben"), both))
        until(lambda: not any(one["away"] for one in here.ask("GET", "ui")["devices"]))
        list(threads.map(lambda lesson: lesson.ask("POST", "api/start"), both))
        tables = here.ask("GET", "api")["tables"]
        assert tables == there.ask("GET", "api")["tables"]
        assert (len(tables), len({name for one in tables for name in one["names"]})) == (8, 16)

        table = there.table_of(tokens[0])
        question = miss_a_question(table)
        assert [one["question"] for one in here.ask("GET", "api/report")["answers"]] == [question]
        with live(table) as tablet:
            here.ask("POST", "api/last-round")
            tablet.snapshot(lambda snapshot: snapshot["view"]["last_round"])
            here.ask("DELETE", "ui")
            assert tablet.ending() == ("no-table", 4404)
        assert there.call("GET", "api").status_code == 404


def test_the_first_releases_database_takes_classes(tmp_path):
    with Server(tmp_path, db=shutil.copy(STORED / "schema-1.sqlite", tmp_path)) as server:
        lesson = open_class(server)
        token = lesson.join("Ada", "Ben")
        lesson.ask("POST", "api/start")
        assert lesson.table_of(token).snapshot()["legal"]


@pytest.mark.parametrize("file", sorted(STORED.glob("*.classes.json")), ids=lambda file: file.stem)
def test_the_classes_of_an_earlier_release_open_and_play_on(tmp_path, file):
    database = STORED / file.name.replace(".classes.json", ".sqlite")
    with Server(tmp_path, db=shutil.copy(database, tmp_path)) as server:
        for kept in json.loads(file.read_text(encoding="utf-8")):
            lesson = Class(server, kept["code"], kept["token"])
            assert lesson.ask("GET", "api")["tables"] == kept["tables"]
            assert lesson.ask("GET", "api/report")["answers"] == kept["answers"]
            devices = lesson.ask("GET", "ui")["devices"]
            pupils = [[{**pupil, "pack": None} for pupil in one] for one in kept["pupils"]]
            assert [device["pupils"] for device in devices] == pupils
            lesson.ask("POST", "ui/again", {"interrupt": True})
            assert lesson.table_of(kept["pupil_token"]).snapshot()["status"] == "playing"
