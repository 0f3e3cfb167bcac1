"""Fetches Pyodide and the wheels, and has Pyodide compile them and Playmat to its own bytecode."""

import gzip
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
PACKAGE = ROOT / "src" / "playmat"

# A new Pyodide has broken iOS before. Try an iPad before changing this.
PYODIDE = "314.0.8"
# The wheels in each archive. Their versions are those in constraints.txt.
WHEELS = {
    "packages": ("msgspec", "typing_extensions"),
    "file-readers": ("chardet", "openpyxl", "et_xmlfile"),
}
# These parts of Playmat need a terminal, a network or processes. The page is served as files.
_LEFT_OUT = (
    *("__main__.py", "adapters", "cli", "server", "web", "lab/workers", "lab/report"),
    *("store/postgres.py", "store/sql.py", "store/sqlite.py"),
)


class BuildError(Exception):
    pass


def build_engine(work: Path, runtime: Path, engine: Path, licences: Path) -> None:
    """Fill these three folders. `runtime` changes only with Pyodide, and `engine` with Playmat."""
    pyodide = fetch_pyodide(work)
    platform = json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"]
    for archive, names in WHEELS.items():
        for wheel in _fetch_wheels(names, platform, work / "wheels" / archive):
            _unpack(wheel, work / archive, licences)
    shutil.copytree(PACKAGE, work / "packages" / "playmat", ignore=_left_out)
    # Python words its messages from the page's texts.
    for texts in (PACKAGE / "web").glob("**/texts"):
        shutil.copytree(texts, work / "packages" / "playmat" / texts.relative_to(PACKAGE))
    for name in ("compile.mjs", "compile.py"):
        shutil.copy(HERE / name, work)
    _run("Compiling with Pyodide", [_program("node"), "compile.mjs"], work)

    for name in ("pyodide.mjs", "pyodide.asm.mjs"):
        shutil.copyfile(pyodide / name, runtime / name)
    # Pyodide needs this file, but none of the packages that its own copy lists.
    lock = {"info": platform, "packages": {}}
    (runtime / "pyodide-lock.json").write_text(json.dumps(lock), encoding="utf-8")
    _compress(pyodide / "pyodide.asm.wasm", runtime)
    _compress(work / "python_stdlib.zip", runtime)
    for archive in WHEELS:
        _compress(work / f"{archive}.zip", engine)
    shutil.copyfile(work / "catalogue.json", engine / "catalogue.json")


def _compress(file: Path, folder: Path) -> None:
    """Few hosts would compress these themselves, and some would unpack a file named `.gz`."""
    (folder / f"{file.name}.bin").write_bytes(gzip.compress(file.read_bytes(), mtime=0))


def fetch_pyodide(work: Path) -> Path:
    (work / "package.json").write_text("{}", encoding="utf-8")
    options = ["--no-audit", "--no-fund", "--ignore-scripts", "--prefer-offline"]
    _run("Fetching Pyodide", [_program("npm"), "install", *options, f"pyodide@{PYODIDE}"], work)
    return work / "node_modules" / "pyodide"


def _fetch_wheels(names: tuple[str, ...], platform: dict[str, str], folder: Path) -> list[Path]:
    command = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    command += ["--platform", f"pyemscripten_{platform['abi_version']}_wasm32"]
    command += ["--python-version", platform["python"], "--dest", str(folder)]
    _run("Fetching wheels", [*command, "--constraint", "constraints.txt", *names], ROOT)
    return sorted(folder.glob("*.whl"))


def _unpack(wheel: Path, folder: Path, licences: Path) -> None:
    with ZipFile(wheel) as archive:
        for name in archive.namelist():
            if ".dist-info/" not in name:
                archive.extract(name, folder)
            elif re.search(r"/LICEN[CS]E[^/]*$", name):
                project = wheel.name.partition("-")[0]
                (licences / f"{project}-{Path(name).name}.txt").write_bytes(archive.read(name))


def _left_out(folder: str, names: list[str]) -> list[str]:
    within = Path(folder).relative_to(PACKAGE)
    return [
        name for name in names if name == "__pycache__" or (within / name).as_posix() in _LEFT_OUT
    ]


def _program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise BuildError(
        f"Building the site needs Node.js 20 or later with npm, and {name} is missing."
    )


def _run(step: str, command: list[str], folder: Path) -> None:
    print(f"{step}…", file=sys.stderr)
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise BuildError(f"{(done.stdout + done.stderr)[-3000:]}\n{step} failed.")
