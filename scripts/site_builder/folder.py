"""Lays out the site. Each folder of code is named by its content, so two versions share no address.

index.html, service-worker.js
static-VERSION/     the page, and in app/engine/ Playmat's bytecode
pyodide-VERSION/    the runtime
licences/
"""

import base64
import hashlib
import json
import re
import runpy
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from .engine import HERE, PACKAGE, ROOT, BuildError, build_engine

# Building needs nothing installed, so this file is run alone, without the package around it.
_WORDING = runpy.run_path(str(PACKAGE / "core" / "wording.py"))
# The served page's policy. A host of plain files sends none, so the page carries it.
_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "
    "img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'"
)
_PAGE_CHANGES = {
    "initial-scale=1": "initial-scale=1, viewport-fit=cover",
    "<title>": f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}" />\n    <title>',
    '{{base}}/static/main.js"': '{{base}}/static/main-app.js"',
    "</head>": (
        '  <link rel="stylesheet" href="{{base}}/static/app/style.css" />\n'
        '    <link rel="modulepreload" href="{{base}}/static/main.js" />\n  </head>'
    ),
}


def build_site(folder: Path) -> str:
    """Write the site, and return its version. If building fails, the folder stays as it was."""
    earlier = _earlier_build(folder)
    with TemporaryDirectory() as temporary:
        work, site = Path(temporary, "work"), Path(temporary, "site")
        static, runtime, licences = site / "static", site / "pyodide", site / "licences"
        engine = static / "app" / "engine"
        shutil.copytree(PACKAGE / "web", static)
        shutil.copytree(HERE / "licences", licences)
        shutil.copyfile(ROOT / "LICENSE", licences / "playmat-LICENSE.txt")
        for new in (work, runtime, engine):
            new.mkdir()
        build_engine(work, runtime, engine, licences)
        _complete_catalogue(engine / "catalogue.json")
        runtime = _name_by_content(runtime)
        size = sum(
            file.stat().st_size for file in (*runtime.glob("*.bin"), engine / "packages.zip.bin")
        )
        _write(engine / "build.json", json.dumps({"runtime": f"{runtime.name}/", "size": size}))
        version = seal(site)

        for path in earlier:
            shutil.rmtree(path)
        shutil.copytree(site, folder, dirs_exist_ok=True)
    return version


def seal(site: Path) -> str:
    """Give `static` its version, and write the page and the service worker that lead to it."""
    static = _name_by_content(site / "static")
    version = static.name.removeprefix("static-")
    page = _WORDING["with_splash_texts"]((static / "index.html").read_text(encoding="utf-8"))
    for served, ours in _PAGE_CHANGES.items():
        if page.count(served) != 1:
            raise BuildError(f"index.html must have {served!r} once.")
        page = page.replace(served, ours)
    page = page.replace("{{base}}/static/", f"{static.name}/")
    _write(site / "index.html", page)

    # A host may change HTML as it serves it, so the service worker carries the page itself.
    kept = [file for file in sorted(site.glob("*-*/**/*.*")) if file.suffix != ".html"]
    files = {file.relative_to(site).as_posix(): _integrity(file) for file in kept}
    build = json.dumps({"version": version, "page": page, "files": files})
    script = (static / "app" / "service-worker.js").read_text(encoding="utf-8")
    _write(site / "service-worker.js", script.replace('JSON.parse("{{build}}")', build))
    return version


def _earlier_build(folder: Path) -> list[Path]:
    """List the folders of an earlier build. Everything else, such as `.git` or `CNAME`, stays."""
    if folder.exists() and not folder.is_dir():
        raise BuildError(f"{folder} is a file. Name a folder.")
    marks = [*folder.glob("static-*/app/engine/build.json"), *folder.glob("pyodide-*/pyodide.mjs")]
    marked = (folder / mark.relative_to(folder).parts[0] for mark in marks)
    ours = [one for one in marked if re.fullmatch(r"[a-z]+-[0-9a-f]{10}", one.name)]
    if not ours and any(folder.glob("[!.]*")):
        raise BuildError(f"{folder} has other files in it. Name a new or an empty folder.")
    for file in (folder / "index.html", folder / "service-worker.js"):
        if file.exists() and not any(one.name.encode() in file.read_bytes() for one in ours):
            raise BuildError(f"{file} is not from an earlier build. Move it away first.")
    return ours


def _complete_catalogue(file: Path) -> None:
    catalogue = json.loads(file.read_bytes()) | {
        "languages": _WORDING["languages"](),
        "server": False,
    }
    _write(file, json.dumps(catalogue, separators=(",", ":")))


def _name_by_content(folder: Path) -> Path:
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    listing = [(file.relative_to(folder).as_posix(), _integrity(file)) for file in files]
    digest = hashlib.sha256(json.dumps(listing).encode()).hexdigest()
    return folder.rename(folder.with_name(f"{folder.name}-{digest[:10]}"))


def _integrity(file: Path) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(file.read_bytes()).digest()).decode()}"


def _write(file: Path, text: str) -> None:
    file.write_bytes(text.encode())
