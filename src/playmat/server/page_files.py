"""The page's files as one version, and which of them each screen needs.

A browser learns of a module's imports only when the module has arrived, which costs a round trip
for each level. So the imports are read here, and the page asks for all of them at once.
"""

import hashlib
import json
import os
import posixpath
import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path

from playmat.core.wording import with_splash_texts

# This list is our own, because Windows' registry often calls JavaScript plain text.
TYPES = {
    ".css": "text/css",
    ".csv": "text/csv",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}

_SCREEN = re.compile(r"\w+/screen\.js")
_GAME_OR_LOBBY = re.compile(r"games/\w+/index\.js|table/lobby/lobby\.js")
_COVER = re.compile(r"games/\w+/cover\.js")
# These are the static imports of a module or a style sheet, as Prettier writes them.
_IMPORT = re.compile(r'^(?:@?import|(?:import|export)\s[\w\s{},*]+\sfrom) "([^"]+)";', re.MULTILINE)
_STYLE_OR_TEXTS = re.compile(r'"([\w/-]+(?:\.css|/texts))"')


class PageFiles:
    def __init__(self, contents: Mapping[str, bytes]) -> None:
        self.contents = contents
        digest = hashlib.sha256()
        for name, content in sorted(contents.items()):
            digest.update(name.encode() + hashlib.sha256(content).digest())
        self.version = digest.hexdigest()[:10]
        self._start = self._with_imports(["main.js"])
        self.preloads = self._list_preloads()

    def page(self, base_path: str) -> bytes:
        """Write the page, which names the modules of its start and carries the other lists."""
        head = [
            f'<link rel="modulepreload" href="{{{{base}}}}/static/{name}" />'
            for name in self._start
        ]
        lists = json.dumps(self.preloads, separators=(",", ":"))
        head.append(f'<script type="application/json" id="preloads">{lists}</script>')
        page = with_splash_texts(self.contents["index.html"].decode())
        page = page.replace("</head>", "\n".join([*head, "</head>"]))
        return page.replace("{{base}}/static/", f"{base_path}/static-{self.version}/").encode()

    def _list_preloads(self) -> dict[str, list[str]]:
        """List the modules, style sheets and folders of texts that each part needs to show."""
        covers = [name for name in self.contents if _COVER.fullmatch(name)]
        cover_texts = [name.replace("cover.js", "texts/cover") for name in covers]
        needs = {}
        for name in self.contents:
            if _SCREEN.fullmatch(name):
                needs[name] = [name, *self._named_in(name), *covers, *cover_texts]
            elif _GAME_OR_LOBBY.fullmatch(name):
                style = posixpath.join(posixpath.dirname(name), "style.css")
                needs[name] = [name, style] if style in self.contents else [name]
        return {
            part: [name for name in self._with_imports(names) if name not in self._start]
            for part, names in needs.items()
        }

    def _named_in(self, screen: str) -> list[str]:
        """Find a screen's styles and texts. Those beside an `import()` are for later."""
        statements = self.contents[screen].decode().split(";")
        at_once = [one for one in statements if not re.search(r'import\("[^"]+"\)[^.]', one)]
        return _STYLE_OR_TEXTS.findall("".join(at_once))

    def _with_imports(self, names: Iterable[str]) -> list[str]:
        found: set[str] = set()
        waiting = list(names)
        while waiting:
            if (name := waiting.pop()) in found:
                continue
            found.add(name)
            for relative in _IMPORT.findall(self.contents.get(name, b"").decode()):
                path = posixpath.join(posixpath.dirname(name), relative)
                waiting.append(posixpath.normpath(path))
        return sorted(found)


def read_files(folder: Path) -> PageFiles:
    """Return the files as they are now. They are read again only if one of them has changed."""
    stamps = []
    for parent, _, names in os.walk(folder):
        for name in names:
            # Editors keep their locks and copies under names with a dot in front.
            if posixpath.splitext(name)[1] in TYPES and not name.startswith("."):
                status = Path(parent, name).stat()
                stamps.append((parent, name, status.st_mtime_ns, status.st_size))
    return _read(folder, tuple(sorted(stamps)))


@lru_cache(maxsize=1)
def _read(folder: Path, stamps: tuple[tuple[str, str, int, int], ...]) -> PageFiles:
    paths = [Path(parent, name) for parent, name, *_ in stamps]
    return PageFiles({path.relative_to(folder).as_posix(): path.read_bytes() for path in paths})
