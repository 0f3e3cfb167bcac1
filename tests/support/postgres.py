"""A real PostgreSQL of the tests' own, on loopback, in a temporary folder."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest

from tests.support.needs import do_without, need_extra

PASSWORD = "woof-7-sesame"


def find_programs():
    """The folder with `initdb`. Debian keeps it off the path."""
    on_path = shutil.which("initdb")
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    if on_path or debian:
        return Path(on_path or debian[-1]).resolve().parent
    return do_without("PostgreSQL is missing. Get it with your package manager.")


class Postgres:
    def __init__(self):
        self._psycopg = need_extra("psycopg", "postgres")
        self.programs = find_programs()
        self._numbers = itertools.count()
        # PostgreSQL won't run as root, and no other user may enter root's tmp_path.
        self._user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        self._folder = Path(tempfile.mkdtemp(prefix="playmat-postgres-"))
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]

    def __enter__(self):
        if self._user:
            shutil.chown(self._folder, self._user)
        (self._folder / "password").write_text(PASSWORD)
        self._run(
            *("initdb", "-D", "data", "-U", "playmat", "--pwfile=password", "--auth=password"),
            *("--no-sync", "--encoding=UTF8", "--locale=C"),
        )
        with (self._folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(
                f"listen_addresses = '127.0.0.1'\nport = {self.port}\n"
                "unix_socket_directories = ''\nshared_buffers = 16MB\n"
            )
        self.start()
        return self

    def __exit__(self, *_):
        if (self._folder / "data" / "postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        self._run("pg_ctl", "-D", "data", "-l", "log", "--wait", "start")

    def crash(self):
        """Stops it with no checkpoint, so that the next start has to recover."""
        self._run("pg_ctl", "-D", "data", "--mode=immediate", "--wait", "stop")

    def url(self, database):
        return f"postgresql://playmat:{PASSWORD}@127.0.0.1:{self.port}/{database}"

    def new_database(self, options=""):
        """Create an empty database, and return its URL."""
        name = f"test_{next(self._numbers)}"
        self.query(self.url("postgres"), f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def query(self, url, sql):
        with self._psycopg.connect(url, autocommit=True) as connection:
            cursor = connection.execute(sql)
            return cursor.fetchall() if cursor.description else None

    def _run(self, name, *arguments):
        finished = subprocess.run(
            [self.programs / name, *arguments],
            cwd=self._folder,
            user=self._user,
            capture_output=True,
            text=True,
        )
        assert finished.returncode == 0, finished.stdout + finished.stderr


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running
