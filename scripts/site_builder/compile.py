"""Runs in Pyodide. It packs the app's Python, and answers the catalogue in advance."""

import ast
import marshal
import pkgutil
import sys
from collections.abc import Callable, Iterable
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

BUILD = Path("/build")
LIBRARY = "/lib/python{}{}.zip".format(*sys.version_info)
# Of the standard library, these need a terminal, a network, processes or a developer.
UNUSED = (
    *("_pyrepl/", "multiprocessing/", "sqlite3/", "unittest/", "wsgiref/", "xmlrpc/"),
    *("http/cookie", "http/server.py", "logging/config.py", "logging/handlers.py"),
    *("argparse.py", "bdb.py", "doctest.py", "optparse.py", "pdb.py", "pydoc.py", "trace.py"),
    *("ftplib.py", "imaplib.py", "mailbox.py", "poplib.py", "smtplib.py", "socketserver.py"),
    *("modulefinder.py", "pickletools.py", "plistlib.py", "profile.py", "pstats.py", "wave.py"),
)
# These keep their assertions and docstrings. Pyodide reads its own.
UNOPTIMIZED = ("playmat/", "pyodide/", "_pyodide/")

File = tuple[str, bytes]


def as_bytecode(name: str, content: bytes) -> File:
    if not name.endswith(".py"):
        return name, content
    level = 0 if name.startswith(UNOPTIMIZED) else 2
    code = compile(content, name, "exec", dont_inherit=True, optimize=level)
    # The rest of the header describes a source file, and there will be none.
    return f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def as_bare_source(name: str, content: bytes) -> File:
    """Without comments and docstrings, source is less than half the download that bytecode is."""
    if not name.endswith(".py") or name.startswith(UNOPTIMIZED):
        return name, content
    tree = ast.parse(content)
    for node in ast.walk(tree):
        has_body = isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef)
        if has_body and ast.get_docstring(node):
            node.body[0].value.value = ""
    return name, ast.unparse(tree).encode()


def pack(archive: str, files: Iterable[File]) -> None:
    """The archive is compressed later and as a whole, which makes it smaller."""
    with ZipFile(BUILD / f"{archive}.zip", "w") as packed:
        for name, content in sorted(files):
            packed.writestr(ZipInfo(name), content)


def pack_folder(name: str, convert: Callable[[str, bytes], File]) -> None:
    folder = BUILD / name
    paths = [path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyi"]
    pack(name, [convert(str(path.relative_to(folder)), path.read_bytes()) for path in paths])


def pack_library() -> None:
    """What has been imported by now is needed at every start, and so becomes bytecode."""
    loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    with ZipFile(LIBRARY) as library:
        files = []
        for name in library.namelist():
            if f"{LIBRARY}/{name}" in loaded:
                files.append(as_bytecode(name, library.read(name)))
            elif not name.startswith(UNUSED):
                files.append(as_bare_source(name, library.read(name)))
    pack("python_stdlib", files)


async def main() -> None:
    sys.dont_write_bytecode = True
    pack_folder("packages", as_bytecode)
    pack_folder("file-readers", as_bare_source)

    # An import that fails from here on would have failed in the browser.
    sys.path.append(str(BUILD / "packages"))
    engine = import_module("playmat.app.engine").Engine(None, None)
    status, _, catalogue = await engine.answer("GET", "ui/catalogue", "", b"")
    assert status == 200, catalogue
    (BUILD / "catalogue.json").write_bytes(catalogue)
    pack_library()

    sys.path.append(str(BUILD / "file-readers"))
    for name in ("playmat.questions", "playmat.service"):
        for module in pkgutil.walk_packages(import_module(name).__path__, f"{name}."):
            import_module(module.name)
