"""Runs `playmat` as a user does."""

import os
import subprocess
import sys
from contextlib import contextmanager

PLAYMAT = [sys.executable, "-m", "playmat"]


def run_playmat(*arguments, typed="", **environment):
    return subprocess.run(
        [*PLAYMAT, *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "PYTHONUTF8": "1", **environment},
    )


def refusal(finished):
    """The one plain message of a command that refused its input."""
    assert finished.returncode in (1, 2)
    assert finished.stdout == ""
    assert "Traceback" not in finished.stderr
    return finished.stderr


@contextmanager
def serving(folder, command=PLAYMAT, *options):
    """Run `playmat serve` on a free loopback port, and yield its URL. It must log no error."""
    arguments = ["serve", "--no-browser", "--port", "0"]
    if "--db" not in options:
        arguments += ["--db", str(folder / "playmat.sqlite3")]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, *arguments, *options], **pipes) as server:
        try:
            ready = server.stdout.readline()
            assert ready, server.stderr.read()
            yield ready.split()[-1].rstrip("/")
        finally:
            server.kill()
        logged = server.stderr.read()
        assert logged == "", logged


def playmat_after(code):
    """Return the command that runs `playmat` once this Python code has patched something."""
    return [sys.executable, "-c", f"{code}\nfrom playmat.cli.main import main\nmain()"]
