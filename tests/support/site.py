"""The app with no server: building it, and a host that serves nothing but files."""

import gzip
import mimetypes
import shutil
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

from scripts.site_builder.folder import seal

ROOT = Path(__file__).parents[2]
BASE_PATH = "/family/playmat"

# Python takes its dice from the worker's `crypto`.
_SEEDED_DICE = """{
  let state = 1;
  crypto.getRandomValues = (bytes) => {
    for (const place in bytes) bytes[place] = (state = (state * 48271) % 2147483647) >> 8;
    return bytes;
  };
}"""


def run_site_script(folder):
    command = [sys.executable, ROOT / "scripts" / "site", folder]
    return subprocess.run(command, capture_output=True, text=True)


def built_once(folder):
    """The site in `folder`. Of several test processes, the first builds it and the others wait."""
    site, outcome = folder / "site", folder / "outcome"
    try:
        folder.mkdir()
    except FileExistsError:
        while not outcome.exists():
            time.sleep(0.2)
    else:
        built = run_site_script(site)
        (folder / "written").write_text(built.stderr if built.returncode else "", encoding="utf-8")
        (folder / "written").rename(outcome)
    assert not outcome.read_text(encoding="utf-8"), outcome.read_text(encoding="utf-8")
    return site


def next_version(site, folder, text):
    """A copy of the site, as a later version whose start page ends with that text."""
    shutil.copytree(site, folder)
    static = next(folder.glob("static-*")).rename(folder / "static")
    screen = static / "start" / "screen.js"
    screen.write_text(screen.read_text().replace('t("start.unofficial")', repr(text)))
    seal(folder)
    return folder


class StaticHost:
    """Serves `folder` under a sub-path on loopback, with no fallback and no headers of note.

    A path that ends with one of `broken` gets a page instead of its file, and one that ends with
    one of `held` waits for `release`. `served` has the path and the size of each answer.
    `before_worker` is code that a worker runs first, unless it comes from the service worker.
    """

    def __init__(self, folder, *, compress=False):
        self.folder = Path(folder)
        self.before_worker = _SEEDED_DICE
        self.compress = compress
        self.broken = self.held = ()
        self.release = threading.Event()
        self.served = []
        self.port = 0
        self._http = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}{BASE_PATH}/"

    @property
    def static(self):
        """The address of the page's files."""
        return f"{self.url}{next(self.folder.glob('static-*')).name}/"

    def start(self):
        """After `stop`, it comes back on the same port."""
        self._http = _Listener(("127.0.0.1", self.port), _Handler)
        self._http.host = self
        self.port = self._http.server_port
        threading.Thread(target=self._http.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def stop(self):
        self.release.set()
        if self._http:
            self._http.shutdown()
            self._http.server_close()
            self._http = None


class _Listener(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, *_):
        """A browser may hang up at any time."""


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host = self.server.host
        path = urlsplit(self.path).path
        if path == BASE_PATH:
            self.send_response(301)
            self.send_header("Location", f"{BASE_PATH}/")
            return self.end_headers()
        file = host.folder / (path.removeprefix(f"{BASE_PATH}/") or "index.html")
        if not path.startswith(f"{BASE_PATH}/") or ".." in path or not file.is_file():
            return self.send_error(404)
        if path.endswith(host.held):
            host.release.wait()
        content = b"<h1>Sorry</h1>" if path.endswith(host.broken) else file.read_bytes()
        if self.headers["Sec-Fetch-Dest"] == "worker" and file.name == "main.js":
            content = host.before_worker.encode() + content
        self.send_response(200)
        if host.compress and file.suffix not in (".bin", ".png"):
            content = gzip.compress(content)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", mimetypes.guess_type(file)[0] or "text/plain")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        host.served.append((path, len(content)))
        self.wfile.write(content)

    def log_message(self, *_):
        pass
