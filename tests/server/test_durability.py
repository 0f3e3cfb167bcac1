"""No game is ever lost."""

import json
import shutil
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import httpx
import pytest

from tests.support.client import ADA, BEN, BOT, live, move, refusal, until
from tests.support.games import edition
from tests.support.server import Server, Table

STORED = Path(__file__).parent / "stored"
LOOK = ["look a1", "look b1", "done"]


def sql(server, statement, *values):
    with closing(sqlite3.connect(server.db, isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()


def test_after_kill_9_every_acknowledged_move_is_there_and_bots_carry_on(tmp_path):
    with Server(tmp_path) as server, ThreadPoolExecutor(4) as threads:
        tables = [server.open_table("spion", [ADA, BEN]) for _ in range(4)]
        bots = server.open_table("topdog", [BOT, BOT], pace=0.02)
        acknowledged = dict.fromkeys((table.code for table in tables), 0)

        def play_until_cut_off(table):
            version = table.snapshot()["version"]
            with suppress(httpx.TransportError):
                while True:
                    version = move(table, version, LOOK[version % 3]).json()["version"]
                    acknowledged[table.code] = version

        for goal in (10, 25):
            players = [threads.submit(play_until_cut_off, table) for table in tables]
            until(lambda goal=goal: min(acknowledged.values()) >= goal)
            server.kill()
            for player in players:
                player.result()
            server.start()
            for table in tables:
                assert table.snapshot()["version"] - acknowledged[table.code] in (0, 1)
        resumed_at = bots.snapshot()["version"]
        until(lambda: bots.snapshot()["version"] > resumed_at)


def test_with_a_locked_database_a_move_is_refused_and_play_goes_on_afterwards(server):
    table = server.open_table("spion", [ADA, BEN])
    with live(table) as socket, closing(sqlite3.connect(server.db)) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        answer = move(table, 0, "look a1")
        assert refusal(answer) == (503, "not-stored")
        assert "locked" in answer.json()["message"]
        assert table.snapshot() == socket.first
        assert "locked" in server.log()
        other_program.rollback()
        table.play("look b1")
        assert socket.next()["view"]["marks"]["looked"] == ["b1"]


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit another process's files.")
def test_with_a_full_disk_a_move_is_refused_and_play_goes_on_afterwards(tmp_path):
    import resource

    with Server(tmp_path) as server:
        table = server.open_table("spion", [ADA, BEN])
        before = table.snapshot()
        room = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, room[1]))
        answer = move(table, 0, "look a1")
        assert refusal(answer) == (503, "not-stored")
        assert "disk is full" in answer.json()["message"]
        opening = server.http.post("/api/tables", json={"game": "spion", "seats": [ADA, BEN]})
        assert refusal(opening) == (503, "not-stored")
        assert table.snapshot() == before

        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, room)
        table.play("look b1")
        server.kill()
        server.start()
        assert table.snapshot()["view"]["marks"]["looked"] == ["b1"]


def test_a_damaged_edition_is_never_played_and_a_new_table_mends_it(tmp_path):
    with Server(tmp_path) as server:
        old = server.open_table("topdog", [ADA, BEN], edition=edition())
        before = old.snapshot()["view"]
        server.kill()
        sql(server, """UPDATE playmat_editions SET json = replace(json, '"goal":2', '"goal":3')""")
        server.start()
        assert refusal(old.call("GET", "api")) == (503, "damaged-table")

        new = server.open_table("topdog", [ADA, BEN], edition=edition())
        server.kill()
        server.start()
        assert new.snapshot()["view"]["goal"] == 2
        assert old.snapshot()["view"] == before


def test_one_damaged_table_does_not_stop_the_others(tmp_path):
    damages = [
        "UPDATE playmat_changes SET lines = 'look z9' WHERE code = ? AND revision = 1",
        "UPDATE playmat_changes SET lines = substr(lines, 1, 99) WHERE code = ?",
        "UPDATE playmat_changes SET lines = '' WHERE code = ?",
        "UPDATE playmat_changes SET lines = CAST(x'ff00' AS TEXT) WHERE code = ?",
        "UPDATE playmat_changes SET lines = x'ff' WHERE code = ?",
        "UPDATE playmat_changes SET roster = '{\"host\":' WHERE code = ?",
        "UPDATE playmat_changes SET roster = NULL WHERE code = ?",
        "UPDATE playmat_changes SET version = 'x' WHERE code = ?",
        "DELETE FROM playmat_changes WHERE code = ? AND revision = 1",
        "DELETE FROM playmat_changes WHERE code = ?",
        "UPDATE playmat_tables SET game = 'chess' WHERE code = ?",
    ]
    with Server(tmp_path) as server:
        sound, *damaged = [server.open_table("spion", [ADA, BEN]) for _ in range(len(damages) + 1)]
        for table in damaged:
            table.play("look a1")
            table.play("look b1")
        without_edition = server.open_table("topdog", [ADA, BEN], edition=edition())
        server.kill()
        for table, damage in zip(damaged, damages, strict=True):
            sql(server, damage, table.code)
        its_edition = "(SELECT edition FROM playmat_tables WHERE code = ?)"
        cut_off = f"UPDATE playmat_editions SET json = substr(json, 1, 50) WHERE id = {its_edition}"
        sql(server, cut_off, without_edition.code)

        server.start()
        for table in (*damaged, without_edition):
            assert refusal(table.call("GET", "api")) == (503, "damaged-table")
        assert sound.play("look a1")["version"] == 1
        assert damaged[0].code in server.log()


@pytest.mark.parametrize("file", sorted(STORED.glob("*.sqlite")), ids=lambda file: file.stem)
def test_a_database_of_an_earlier_release_opens_and_plays_on(tmp_path, file):
    """Never write these files again. A new schema, or roster, adds a file."""
    with Server(tmp_path, db=shutil.copy(file, tmp_path)) as server:
        for kept in json.loads(file.with_suffix(".json").read_text(encoding="utf-8")):
            table = Table(server, kept["code"], kept["token"])
            snapshot = table.snapshot()
            assert snapshot.items() >= kept["snapshot"].items()
            assert (snapshot["view"] or {}).items() >= kept["view"].items()
            for seat, expected in zip(snapshot["seats"], kept["seats"], strict=True):
                assert seat.items() >= expected.items()
            if snapshot["legal"]:
                assert table.play(snapshot["legal"][0])["version"] == snapshot["version"] + 1
            if "record" in kept:
                record = table.ask("GET", "api/record")
                assert record.items() >= {**kept["record"], "format": 2}.items()
