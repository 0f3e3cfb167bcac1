"""A phone, a tablet or a TV in a real browser, and short ways to use the page on it."""

import json
import os
import re
import shutil
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support import speech
from tests.support.files import IMPORT_FILE
from tests.support.needs import do_without
from tests.support.stage import TAP_CLOCK

PHONE = (360, 740)
SIDEWAYS = (740, 360)
TABLET = (1024, 768)
TV = (1920, 1080)
SIZES = (PHONE, SIDEWAYS, TABLET, TV)

# The test browser finds this name on loopback. Unlike 127.0.0.1, it is no secure context.
PLAIN_HOST = "family.lan"

_UNWANTED_FEATURES = [
    # Each new window would build its address bar's pop-ups, at twice the cost of loading our page.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "PreloadTopChromeWebUI"),
    # This list replaces Playwright's own, of which we need these.
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding", "MediaRouter"),
    *("DestroyProfileOnBrowserClose", "AvoidUnnecessaryBeforeUnloadCheckSync", "Translate"),
]
FLAGS = [
    "--disable-gpu",
    f"--disable-features={','.join(_UNWANTED_FEATURES)}",
    # Nothing but loopback can be reached.
    f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, "
    "EXCLUDE 127.0.0.*, EXCLUDE localhost",
    "--no-proxy-server",
]

# In milliseconds. Only a failing test waits this long.
PATIENCE = 30_000

HOW_TO_GET_ONE = (
    "Install one with your package manager or from google.com/chrome, "
    "or name one in the environment variable PLAYMAT_BROWSER."
)

_AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
_AXE_TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]

# The browser logs these itself whenever the server refuses a call or can't be reached. It also
# asks for the tab's icon at times of its own choosing, and for favicon.ico where a page has none.
_REFUSED_CALL = re.compile(r"Failed to load resource|WebSocket connection to")
_CALL = re.compile(r"/(api|ui)/|net::ERR.*logo\.svg|/favicon\.ico$")
# The page fetches some files ahead, on a timer, so any may meet a server that a test has stopped.
# A module that is really missing is still noted, by its 404.
_UNREACHABLE = re.compile(
    r"Failed to load resource: (.*status of 502|net::ERR_(CONNECTION_(REFUSED|RESET|CLOSED)"
    r"|EMPTY_RESPONSE|SOCKET_NOT_CONNECTED|INTERNET_DISCONNECTED))"
    r"|TypeError: Failed to fetch dynamically imported module"
)

# Toasts leave after some seconds, and a silent socket counts as dead. No test may depend
# on being quicker than that. One that needs time to pass installs Playwright's clock.
_UNHURRIED = """{
  const wait = setTimeout;
  window.setTimeout = (work, time) => wait(work, time > 3000 ? time * 5 : time);
}"""

# The middle of a control, once a finger would hit it there.
_WHERE_TO_TAP = """(key) => {
  const control = [...document.querySelectorAll(`[data-key="${key}"]`)].at(-1);
  if (!control) return null;
  control.scrollIntoView({ block: "nearest" });
  const { left, top, width, height } = control.getBoundingClientRect();
  const middle = [left + width / 2, top + height / 2];
  return control.contains(document.elementFromPoint(...middle)) && middle;
}"""


def find_browser(playwrights_own):
    names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]
    folders = [
        os.environ.get(name) for name in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
    ]
    places = [
        os.environ.get("PLAYMAT_BROWSER"),
        *map(shutil.which, names),
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        "/Applications/Chromium.app/Contents/MacOS/Chromium",
        *(f"{folder}/Google/Chrome/Application/chrome.exe" for folder in folders if folder),
        playwrights_own,
    ]
    return next((place for place in places if place and Path(place).is_file()), None)


@cache
def _axe_source():
    if not _AXE.exists():
        do_without("axe-core is missing. Get it with `npm install`.")
    return _AXE.read_text(encoding="utf-8")


class Device:
    """A browser profile of its own, with one tab as `page`.

    Without `motion`, a table at pace 0 animates nothing and waits for nothing. `stored` is what the
    device remembers from before, as in web/shell/device/storage.js.
    """

    def __init__(self, browser, size=PHONE, *, language="en", motion=False, **stored):
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            locale=language,
            has_touch=size != TV,
            reduced_motion="no-preference" if motion else "reduce",
        )
        self.context.set_default_timeout(PATIENCE)
        self.context.add_init_script(_UNHURRIED)
        self.context.add_init_script(speech.ENGINE)
        self.context.add_init_script(TAP_CLOCK)
        self.context.add_init_script(IMPORT_FILE)
        # Console errors, which include what the Content-Security-Policy blocks, and uncaught ones.
        self.problems = []
        self.context.on("console", self._note)
        self.context.on("weberror", lambda error: self.problems.append(error.error.stack))
        self._stored = {"pace": 0, "sound": "off", **stored}
        self.page = self.context.new_page()

    def close(self):
        self.context.close()

    def _note(self, message):
        if _UNREACHABLE.match(message.text):
            return
        is_refusal = _REFUSED_CALL.match(message.text)
        where = message.location["url"]
        if message.type == "error" and not (is_refusal and _CALL.search(message.text + where)):
            self.problems.append(f"{message.text} ({where})")

    def open(self, url):
        """Opens the start page or a table's link, with whatever seat this device has."""
        self._remember(url, self._stored)
        self._stored = {}
        self.page.goto(url)
        return self

    def sit(self, table, token=None):
        """Opens a table that is being played, by default as its host. `token=""` only watches."""
        self.enter(table, token)
        expect(self.stage).to_have_attribute("data-version", re.compile(r"\d+"))
        return self

    def enter(self, table, token=None):
        """As `sit`, but waits for no game, so it suits a lobby."""
        token = table.token if token is None else token
        if token:
            place = {"token": token, "visited": 1, "done": False}
            self._remember(table.url, {"tables": {table.code: place}})
        return self.open(table.url)

    def _remember(self, url, values):
        """Stores these before the next page's own code runs, and only that once."""
        if not values:
            return
        root = re.sub(r"/[tc]/\w+$", "", urlsplit(url).path).rstrip("/")
        items = {f"playmat{root}/{key}": json.dumps(value) for key, value in values.items()}
        self.context.add_init_script(
            f"""{{
              const items = {json.dumps(items)};
              const mark = JSON.stringify(items);
              if (location.protocol === "http:" && !localStorage.getItem(mark)) {{
                for (const key in items) localStorage.setItem(key, items[key]);
                localStorage.setItem(mark, "set");
              }}
            }}"""
        )

    @property
    def stage(self):
        return self.page.locator(".stage")

    @property
    def dialog(self):
        """The topmost one."""
        return self.page.locator("dialog[open]").last

    def control(self, key):
        """The control with this `data-key`, in the topmost dialog if several have it."""
        return self.page.locator(f'[data-key="{key}"]').last

    def tap(self, *keys):
        for key in keys:
            self.control(key).click()
        return self

    def tap_as_drawn(self, *keys):
        """As `tap`, but also on a control that is marked as disabled.

        Playwright's `force` would hold on to one element, and fail if that is drawn anew.
        """
        for key in keys:
            self.page.mouse.click(*self._where_to_tap(key))
        return self

    def double_tap(self, key, between=lambda: None):
        """The clicks carry their own times, so that a slow machine doesn't pull them apart."""
        x, y = self._where_to_tap(key)
        now = self.page.evaluate("Date.now() / 1000")
        spot = {"x": x, "y": y, "button": "left", "timestamp": now}
        mouse = self.context.new_cdp_session(self.page)

        def click(count):
            for kind in ("mousePressed", "mouseReleased"):
                mouse.send("Input.dispatchMouseEvent", {"type": kind, "clickCount": count, **spot})

        click(1)
        between()
        click(2)
        return self

    def _where_to_tap(self, key):
        return self.until(f"({_WHERE_TO_TAP})({json.dumps(key)})")

    @contextmanager
    def previews_held_back(self):
        """Until the block ends, no draft is answered, as on a slow network."""
        self.page.evaluate(
            """() => {
              const fetch = window.fetch;
              const released = new Promise((release) => (window.releasePreviews = release));
              window.fetch = async (url, options) => {
                if (String(url).endsWith("/preview")) await released;
                return fetch(url, options);
              };
            }"""
        )
        yield
        self.page.evaluate("releasePreviews()")

    def until(self, expression):
        """Waits for JavaScript to give a true value. The page's policy forbids Playwright's way."""
        return self.page.evaluate(
            f"""async () => {{
              const deadline = performance.now() + {PATIENCE};
              while (performance.now() < deadline) {{
                const value = {expression};
                if (value) return value;
                await new Promise((resolve) => setTimeout(resolve, 10));
              }}
              throw new Error("It never came true.");
            }}"""
        )

    def shows(self, version):
        """Waits until the stage has played everything up to this version, and no further."""
        expect(
            self.page.locator(f'.stage[data-version="{version}"]:not([aria-busy])')
        ).to_be_visible()
        return self

    def catch_up(self, table):
        """Waits until the stage shows the table as it is now. No bot may be about to move."""
        return self.shows(table.snapshot("")["version"])

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.until(f"innerWidth === {size[0]} && innerHeight === {size[1]}")
        return self

    def axe_findings(self):
        """What axe-core holds against the page as it is now, by WCAG 2.2 AA and best practice."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(f"{_axe_source()}; null")
        return self.page.evaluate(
            """async (tags) => {
              const options = { runOnly: tags, resultTypes: ["violations"], preload: false };
              const { violations } = await axe.run(options);
              return violations.flatMap(({ id, nodes }) =>
                nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`));
            }""",
            _AXE_TAGS,
        )
