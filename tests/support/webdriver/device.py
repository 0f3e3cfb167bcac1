"""A phone, a tablet or a TV in WebKit or Firefox, with the methods of Chromium's `Device`."""

import json
import re
import socket
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from tests.support.browser import PHONE
from tests.support.webdriver.firefox import Firefox
from tests.support.webdriver.page import Page
from tests.support.webdriver.webkit import WebKit

ENGINES = {"webkit": WebKit, "firefox": Firefox}

_MISFITS = Path(__file__).with_name("misfits.js").read_text(encoding="utf-8").rstrip(";\n")


class DrivenDevice:
    """A browser of its own, with a fresh profile. Close it, or use it in a `with`."""

    def __init__(self, engine, size=PHONE, *, language="en", motion=False, **stored):
        self._stored = {"language": language, "pace": 0, "sound": "off", **stored}
        with ExitStack() as started:
            folder = started.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
            # The proxy for all but loopback is this port, on which nothing ever listens.
            dead_end = started.enter_context(socket.socket())
            dead_end.bind(("127.0.0.1", 0))
            self._browser = ENGINES[engine](Path(folder), dead_end.getsockname()[1], motion)
            started.callback(self._browser.close)
            self.page = Page(self._browser)
            self.until = self.page.until
            self.resize(size)
            self.close = started.pop_all().close

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    @property
    def problems(self):
        """Console errors and uncaught ones, so far."""
        return self._browser.errors()

    def open(self, url):
        """Opens the start page or a table's link, with whatever seat this device has."""
        if self._stored:
            self._remember(re.sub(r"/[tc]/\w+$", "", url).rstrip("/"))
        self.page.goto(url)
        return self

    def _remember(self, root):
        """Stores values from a page of that server that runs no code."""
        prefix = f"playmat{urlsplit(root).path}/"
        items = [(prefix + key, json.dumps(value)) for key, value in self._stored.items()]
        self.page.goto(f"{root}/healthz")
        self.page.evaluate("(all) => all.forEach((item) => localStorage.setItem(...item))", items)
        self._stored = {}

    def enter(self, table, token=None):
        """As `sit`, but waits for no game, so it suits a lobby."""
        token = table.token if token is None else token
        if token:
            self._stored["tables"] = {table.code: {"token": token, "visited": 1, "done": False}}
        return self.open(table.url)

    def sit(self, table, token=None):
        """Opens a table that is being played, by default as its host. `token=""` only watches."""
        self.enter(table, token).page.locator(".stage[data-version]").wait_for()
        return self

    @property
    def stage(self):
        return self.page.locator(".stage")

    @property
    def dialog(self):
        """The topmost one."""
        return self.page.locator("dialog[open]").last

    def control(self, key):
        return self.page.locator(f'[data-key="{key}"]').last

    def tap(self, *keys):
        for key in keys:
            self.control(key).click()
        return self

    def shows(self, version):
        """Waits until the stage has played everything up to this version, and no further."""
        self.page.locator(f'.stage[data-version="{version}"]:not([aria-busy])').wait_for()
        return self

    def catch_up(self, table):
        """Waits until the stage shows the table as it is now. No bot may be about to move."""
        return self.shows(table.snapshot("")["version"])

    def resize(self, size):
        self._browser.resize(*size)
        self.until(f"innerWidth === {size[0]} && innerHeight === {size[1]}")
        return self

    def misfits(self):
        """What overflows or covers its neighbours, once the page has been laid out and drawn.

        A board learns of a change of its room in one frame, and fits itself in the next.
        """
        for _ in range(3):
            self.page.evaluate("new Promise(requestAnimationFrame)")
        return self.page.evaluate(_MISFITS)
