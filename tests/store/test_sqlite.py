import sqlite3
import sys
from contextlib import closing

import pytest

from playmat.store.database import BadDatabase
from playmat.store.sql import open_database


def run_sql(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute(sql)


def a_later_version(path):
    open_database(str(path)).close()
    run_sql(path, "PRAGMA user_version = 99")


def cut_off(path):
    open_database(str(path)).close()
    path.write_bytes(path.read_bytes()[:150])


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (a_later_version, "later Playmat"),
        (cut_off, "can't be used as a database"),
        (lambda path: path.write_text("Dear diary\n" * 100), "not a database"),
        (lambda path: path.write_text("x"), "not a database"),
        (lambda path: run_sql(path, "CREATE TABLE recipes (name)"), "another program's"),
    ],
)
def test_a_file_that_is_not_ours_to_use_is_refused_untouched(tmp_path, make, cause):
    path = tmp_path / "file"
    make(path)
    before = path.read_bytes()
    with pytest.raises(BadDatabase, match=cause):
        open_database(str(path))
    assert path.read_bytes() == before
    assert list(tmp_path.iterdir()) == [path]


def test_a_folder_is_refused(tmp_path):
    with pytest.raises(BadDatabase, match="can't be opened"):
        open_database(str(tmp_path))


def test_a_new_file_is_private_and_syncs_every_commit(tmp_path):
    path = tmp_path / "new folder ä?#%" / "tables.sqlite3"
    database = open_database(str(path))
    assert database.read("PRAGMA journal_mode") == [("wal",)]
    assert database.read("PRAGMA synchronous") == [(2,)]
    assert sys.platform == "win32" or path.stat().st_mode & 0o077 == 0
    database.close()


@pytest.mark.parametrize("place", ["mysql://me:sesame@127.0.0.1/x", "host=x password=sesame", ""])
def test_another_kind_of_url_is_refused_and_not_repeated(place):
    with pytest.raises(BadDatabase, match="postgresql://") as refused:
        open_database(place)
    assert "sesame" not in str(refused.value)


def test_a_missing_extra_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "playmat.store.postgres", None)
    with pytest.raises(BadDatabase, match=r"pip install .*\[postgres\]"):
        open_database("postgresql://127.0.0.1/x")
