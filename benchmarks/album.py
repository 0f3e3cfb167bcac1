"""What a thousand finished games cost the start page, as ratios to an empty album.

Run `python -m benchmarks.album` in the project's folder. It needs what the browser tests need, and
Linux for the server's CPU time. Both albums are the owner's, each on a server of its own.
"""

import os
import sqlite3
import sys
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

from playwright.sync_api import sync_playwright

from playmat.tables.codes import new_code
from tests.support.album import won_by_ada
from tests.support.browser import FLAGS, TABLET, Device, find_browser
from tests.support.server import Server

GAMES = 1000
VISITS = 9
# The shelf may come this much later than with an empty album.
TARGET = 1.25

_NOTE_SHELF = """new MutationObserver(() => {
  if (document.querySelector(".shelf")) window.shelfAt ??= performance.now();
}).observe(document, { childList: true, subtree: true })"""


def fill(server: Any) -> None:
    """Store one game of each kind, and copies of them under other codes."""
    originals = [server.store_table(won_by_ada(game)).code for game in ("spion", "topdog")]
    codes: set[str] = set()
    while len(codes) < GAMES - len(originals):
        codes |= {new_code()} - set(originals)
    copies = [(code, originals[number % 2]) for number, code in enumerate(codes)]
    with closing(sqlite3.connect(server.db)) as database, database:
        for table, columns in (
            ("playmat_tables", "game, edition, class"),
            ("playmat_changes", "revision, version, lines, roster, stored_at"),
        ):
            sql = f"INSERT INTO {table} SELECT ?, {columns} FROM {table} WHERE code = ?"
            database.executemany(sql, copies)


def cpu_seconds(server: Any) -> float:
    fields = Path(f"/proc/{server.process.pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def ask(server: Any, stamp: str = "") -> Any:
    headers = {"X-Playmat-Key": server.key}
    return server.http.post("/ui/remembered", json={"stamp": stamp}, headers=headers).json()[
        "album"
    ]


def request_cost(server: Any, stamp: str, times: int = 100) -> float:
    before = cpu_seconds(server)
    for _ in range(times):
        ask(server, stamp)
    return (cpu_seconds(server) - before) / times * 1000


def visit(device: Any, server: Any, has_games: bool) -> tuple[float, float]:
    """Return the milliseconds until the shelf is there, and the page's CPU time for everything."""
    device.page.goto(f"{server.url}/healthz")
    metrics = device.context.new_cdp_session(device.page)
    metrics.send("Performance.enable", {"timeDomain": "threadTicks"})
    with device.page.expect_response("**/ui/remembered"):
        device.open(f"{server.url}/#key={server.key}")
    if has_games:
        device.control("album-all").wait_for()
    device.page.wait_for_load_state("networkidle")
    spent = {one["name"]: one["value"] for one in metrics.send("Performance.getMetrics")["metrics"]}
    metrics.detach()
    return device.page.evaluate("shelfAt"), spent["TaskDuration"] * 1000


def report(what: str, empty: float, full: float) -> float:
    print(f"{what:<48}{empty:8.1f} ms{full:8.1f} ms{full / empty:8.2f}")
    return full / empty


def main() -> int:
    with ExitStack() as stack:
        folders = [stack.enter_context(TemporaryDirectory()) for _ in range(2)]
        empty, full = (stack.enter_context(Server(folder)) for folder in folders)
        fill(full)
        began, before = perf_counter(), cpu_seconds(full)
        while not (album := ask(full))["is_whole"]:
            pass
        assert len(album["finished"]) == GAMES
        cpu, wall = cpu_seconds(full) - before, perf_counter() - began
        print(f"Summing up {GAMES} games, once: {cpu:.1f} s of CPU in {wall:.1f} s")

        print(f"{'':<48}{'empty':>11}{f'{GAMES} games':>11}{'ratio':>8}")
        nothing = request_cost(empty, "")
        report("Server CPU for the request", nothing, request_cost(full, album["stamp"]))
        report("The same after a new game, or cleared storage", nothing, request_cost(full, ""))

        playwright = stack.enter_context(sync_playwright())
        path = find_browser(playwright.chromium.executable_path)
        browser = stack.enter_context(playwright.chromium.launch(executable_path=path, args=FLAGS))
        devices = {server: Device(browser, TABLET) for server in (empty, full)}
        for device in devices.values():
            device.context.add_init_script(_NOTE_SHELF)
        # The two take turns, so that a busy machine slows both. The first visit fills the caches.
        rounds = [
            [visit(device, server, server is full) for server, device in devices.items()]
            for _ in range(VISITS + 1)
        ][1:]
        shelf, work = ([median(one[side][k] for one in rounds) for side in (0, 1)] for k in (0, 1))
        ratio = report("Until the shelf is there", *shelf)
        report("The page's CPU, the album's pictures included", *work)
    print(f"The shelf's target of {TARGET} is {'met' if ratio <= TARGET else 'missed'}.")
    return int(ratio > TARGET)


if __name__ == "__main__":
    sys.exit(main())
