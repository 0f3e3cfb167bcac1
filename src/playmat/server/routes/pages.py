"""The page and its files: compressed once, and checked by the browser on every load."""

import gzip
import hashlib
import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from playmat.core.wording import WEB, with_splash_texts
from playmat.server.context import context_of

# Our own list, because Windows' registry often calls JavaScript plain text.
_TYPES = {
    ".css": "text/css",
    ".csv": "text/csv",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
# No part begins with a dot, so no path leads out of the folder.
_SAFE_PATH = re.compile(r"\w[\w.-]{0,80}(/\w[\w.-]{0,80}){0,8}", re.ASCII)


class File(NamedTuple):
    plain: bytes
    packed: bytes
    etag: str


async def page(request: Request) -> Response:
    return _serve(request, "index.html")


async def static(request: Request) -> Response:
    return _serve(request, request.path_params["path"])


def _serve(request: Request, name: str) -> Response:
    path = WEB / name
    if not (_SAFE_PATH.fullmatch(name) and path.suffix in _TYPES and path.is_file()):
        raise HTTPException(404)
    file = _read(path, path.stat().st_mtime_ns, context_of(request).settings.base_path)
    # Checked on every load, so that after an upgrade no old module meets a new one.
    headers = {"cache-control": "no-cache", "etag": f"W/{file.etag}", "vary": "accept-encoding"}
    if file.etag in request.headers.get("if-none-match", ""):
        return Response(None, 304, headers)
    if not _accepts_gzip(request.headers.get("accept-encoding", "")):
        return Response(file.plain, 200, headers, _TYPES[path.suffix])
    return Response(file.packed, 200, {**headers, "content-encoding": "gzip"}, _TYPES[path.suffix])


def _accepts_gzip(header: str) -> bool:
    return "gzip" in header and not re.search(r"gzip\s*;\s*q=0(\.0*)?\s*(,|$)", header)


@lru_cache(maxsize=512)
def _read(path: Path, _changed_at: int, base_path: str) -> File:
    content = path.read_bytes()
    if path.suffix == ".html":
        content = with_splash_texts(content.decode()).replace("{{base}}", base_path).encode()
    etag = f'"{hashlib.sha256(content).hexdigest()[:20]}"'
    return File(content, gzip.compress(content, mtime=0), etag)


routes = [
    Route("/", page),
    Route("/t/{code}", page),
    Route("/c/{code}", page),
    Route("/tutorial/{game}", page),
    Route("/static/{path:path}", static),
]
