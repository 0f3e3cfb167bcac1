"""Round trips from a table's link to its board, and what a tap does before the server answers.

Run `python -m benchmarks.far_away` in the project's folder. It needs Linux, nginx, openssl and what
the browser tests need. HTTP/2 goes through nginx with the hosting page's settings. The counts
include the handshakes of TCP and TLS.
"""

import base64
import hashlib
import json
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import sync_playwright

from playmat.games import GAMES
from tests.support.browser import FLAGS, Device, find_browser
from tests.support.needs import need_program
from tests.support.nginx import nginx_before
from tests.support.probe import record
from tests.support.server import Server
from tests.support.slow_link import SlowLink

FIRST_VISIT = 10
RELOAD = 5
TAP_MILLISECONDS = 100

_BOARD = ".stage[data-version]"
_PROTOCOL = "performance.getEntriesByType('navigation')[0].nextHopProtocol"
# This notes whether a new animation runs in the first frame after a tap.
_WATCH_TAP = """() => {
  const before = new Set(document.getAnimations());
  const isNew = (animation) => !before.has(animation) && animation.playState === "running";
  window.hasMoved = new Promise((resolve) => {
    const look = () => resolve(document.getAnimations().some(isNew));
    addEventListener("click", () => requestAnimationFrame(look), true);
  });
}"""


def make_certificate(folder: Path) -> str:
    """Return the flag by which Chromium trusts it. It caches nothing from an untrusted server."""

    def openssl(arguments: str) -> bytes:
        command = [need_program("openssl"), *arguments.split()]
        return subprocess.run(command, cwd=folder, check=True, capture_output=True).stdout

    openssl(
        "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=test "
        "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    )
    digest = hashlib.sha256(openssl("pkey -in privkey.pem -pubout -outform der")).digest()
    return f"--ignore-certificate-errors-spki-list={base64.b64encode(digest).decode()}"


def seated(browser: Any, table: Any) -> Any:
    device = Device(browser, motion=True)
    places = json.dumps({table.code: {"token": table.token, "visited": 1, "done": False}})
    device.context.add_init_script(f"localStorage['playmat/playmat/tables'] = '{places}'")
    return device


def round_trips_to_board(page: Any, link: Any, url: str) -> int:
    before: int = link.round_trips
    if page.url == url:
        page.reload(wait_until="commit")
    else:
        page.goto(url, wait_until="commit")
    page.wait_for_selector(_BOARD, state="attached", timeout=120_000)
    return int(link.round_trips - before)


def tap(device: Any, link: Any) -> tuple[bool, float]:
    """Return whether the next frame moves, and the page's CPU time in milliseconds until then."""
    page = device.page
    control = page.locator(f"{_BOARD}:not([aria-busy]) [data-primary]")
    box = control.bounding_box()
    metrics = device.context.new_cdp_session(page)
    metrics.send("Performance.enable", {"timeDomain": "threadTicks"})

    def spent() -> float:
        found = metrics.send("Performance.getMetrics")["metrics"]
        return float(next(one["value"] for one in found if one["name"] == "TaskDuration")) * 1000

    link.is_stalled = True
    page.evaluate(_WATCH_TAP)
    before = spent()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    return page.evaluate("hasMoved"), spent() - before


def report(what: str, figure: float, target: float | None) -> bool:
    is_met = target is None or figure <= target
    verdict = "" if target is None else f"  target {target}, {'met' if is_met else 'missed'}"
    print(f"{what:<52}{figure:4.0f}{verdict}", flush=True)
    return is_met


def measure(browser: Any, table: Any, game: str, port: int, is_http2: bool) -> bool:
    scheme, protocol = ("https", "h2") if is_http2 else ("http", "http/1.1")
    with SlowLink(port) as link:
        device = seated(browser, table)
        url = f"{scheme}://127.0.0.1:{link.port}/playmat/t/{table.code}"
        first = round_trips_to_board(device.page, link, url)
        assert (used := device.page.evaluate(_PROTOCOL)) == protocol, used
        again = round_trips_to_board(device.page, link, url)
        name = f"{game}, {protocol}"
        met = [
            report(f"{name}: round trips, first visit", first, FIRST_VISIT if is_http2 else None),
            report(f"{name}: round trips, reload", again, RELOAD),
        ]
        if is_http2:
            has_moved, spent = tap(device, link)
            spent = spent if has_moved else float("inf")
            met.append(report(f"{name}: ms of CPU from a tap to motion", spent, TAP_MILLISECONDS))
        assert device.problems == [], device.problems
        device.close()
    return all(met)


def main() -> int:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        flags = [*FLAGS, make_certificate(folder)]
        server = stack.enter_context(Server(folder, base_path="/playmat"))
        nginx_port = stack.enter_context(nginx_before(server, folder, tls=True))
        playwright = stack.enter_context(sync_playwright())
        path = find_browser(playwright.chromium.executable_path)
        browser = stack.enter_context(playwright.chromium.launch(executable_path=path, args=flags))
        met = [
            measure(browser, server.store_table(record(game)), game, port, port == nginx_port)
            for game in GAMES
            for port in (nginx_port, server.port)
        ]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
