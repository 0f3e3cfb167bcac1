"""Makes the virtual environment that a script runs in, the first time and when the pins change."""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
CHECK_EXTRAS = ("test", "lint", "postgres", "cluster", "pettingzoo")
# OpenSpiel has no wheel for some systems. Its tests are then skipped, with a notice.
CHECK_EXTRAS_WHERE_BUILT = ("openspiel",)


def prepare(name: str, extras: Sequence[str] = (), where_built: Sequence[str] = ()) -> Path:
    """The Python of `.venv-NAME`, with this checkout and the pinned versions installed."""
    if sys.version_info < (3, 11):  # noqa: UP036 - an older Python may well run this script.
        sys.exit(f"Playmat needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    folder = ROOT / f".venv-{name}"
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp = folder / "installed"
    wanted = _fingerprint(["pyproject.toml", "constraints.txt"], *extras, *where_built)
    if python.exists() and _holds(stamp, wanted):
        return python

    print(
        f"Setting up {folder.name}, once. It needs the internet and can take minutes.",
        file=sys.stderr,
    )
    if subprocess.call([sys.executable, "-m", "venv", "--clear", folder], stdout=sys.stderr):
        sys.exit("Python can't make a virtual environment. On Debian, install python3-venv.")
    if not _install(python, extras):
        sys.exit("Installing failed. Check the internet connection, and try again.")
    for extra in where_built:
        if not _install(python, [extra], "--only-binary=:all:"):
            print(f"The extra '{extra}' can't be installed on this system.", file=sys.stderr)
    stamp.write_text(wanted)
    return python


def prepare_node_tools() -> bool:
    """Installs the tools that check the page. False if there is no npm to do it with."""
    stamp = ROOT / "node_modules" / ".installed"
    wanted = _fingerprint(["package.json"])
    if _holds(stamp, wanted):
        return True
    npm = shutil.which("npm")
    if not npm or subprocess.call([npm, "install", "--silent", "--no-package-lock"], cwd=ROOT):
        return False
    stamp.write_text(wanted)
    return True


def hand_over(python: Path, *arguments: str) -> NoReturn:
    """Runs that Python in place of this one, so that it gets Ctrl-C and sets the exit code."""
    command = [str(python), *arguments]
    if os.name != "nt":
        os.execv(python, command)
    child = subprocess.Popen(command)
    while True:
        try:
            sys.exit(child.wait())
        except KeyboardInterrupt:
            continue  # Windows tells the child too. Let it finish.


def _install(python: Path, extras: Sequence[str], *options: str) -> bool:
    target = f".[{','.join(extras)}]" if extras else "."
    command = [str(python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    command += [*options, "--constraint", "constraints.txt", "--editable", target]
    return subprocess.call(command, cwd=ROOT, stdout=sys.stderr) == 0


def _fingerprint(files: Sequence[str], *more: str) -> str:
    # The path counts, because an environment doesn't survive being moved.
    parts = [str(ROOT), *more, *((ROOT / file).read_text(encoding="utf-8") for file in files)]
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()


def _holds(stamp: Path, wanted: str) -> bool:
    return stamp.exists() and stamp.read_text() == wanted
