"""The page, which a browser checks on every load, and its files, which it keeps for good."""

import gzip
import hashlib
import re
from functools import lru_cache
from pathlib import Path, PurePosixPath

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from playmat.core.wording import WEB
from playmat.server.context import context_of
from playmat.server.page_files import TYPES, PageFiles, read_files

_FOR_GOOD = "max-age=31536000, immutable"


class Pages:
    """Serves a folder from memory, so that an address never gives two different contents."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._files: PageFiles | None = None

    def page(self, request: Request) -> Response:
        """Look for changed files, so that a reload shows them. Starlette runs this in a thread."""
        self._files = read_files(self._folder)
        content = self._files.page(context_of(request).settings.base_path)
        etag = f'"{hashlib.sha256(content).hexdigest()[:20]}"'
        headers = {"cache-control": "no-cache", "etag": f"W/{etag}", "vary": "accept-encoding"}
        if etag in request.headers.get("if-none-match", ""):
            return Response(None, 304, headers)
        return _respond(request, content, headers | {"content-type": "text/html; charset=utf-8"})

    async def file(self, request: Request) -> Response:
        """Refuse another version's address, so that no old module meets a new one."""
        files = self._files = self._files or read_files(self._folder)
        name = request.path_params["path"]
        if request.path_params["version"] != files.version or name not in files.contents:
            raise HTTPException(404)
        headers = {"cache-control": _FOR_GOOD, "vary": "accept-encoding"}
        # Scripts and styles are read in the page's encoding, so their type needn't repeat it.
        headers["content-type"] = TYPES[PurePosixPath(name).suffix]
        return _respond(request, files.contents[name], headers)


def _respond(request: Request, content: bytes, headers: dict[str, str]) -> Response:
    if not _accepts_gzip(request.headers.get("accept-encoding", "")):
        return Response(content, 200, headers)
    return Response(_packed(content), 200, {**headers, "content-encoding": "gzip"})


def _accepts_gzip(header: str) -> bool:
    return "gzip" in header and not re.search(r"gzip\s*;\s*q=0(\.0*)?\s*(,|$)", header)


@lru_cache(maxsize=512)
def _packed(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)


_pages = Pages(WEB)
routes = [
    Route("/", _pages.page),
    Route("/t/{code}", _pages.page),
    Route("/c/{code}", _pages.page),
    Route("/tutorial/{game}", _pages.page),
    Route("/static-{version}/{path:path}", _pages.file),
]
