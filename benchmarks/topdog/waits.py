"""How long a child waits between her turns against one bot, in a browser at the default pace.

Run it from the top folder as `python -m benchmarks.topdog.waits`, with the Python of .venv-test, on
a quiet machine. To measure another commit, go to its checkout and run this file by its path, with
PYTHONPATH=src:. in front. With `--former SECONDS` it exits with 1 unless that median is halved.
"""

import argparse
import sys
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright

from tests.support.browser import FLAGS, PHONE, find_browser
from tests.support.files import IMPORT_FILE
from tests.support.server import Server

SEATS = [{"name": "Mia"}, {"bot": "beginner"}]
USUAL_PACE = """async () => {
  const main = document.querySelector('script[type="module"]').src;
  return (await import(new URL("shell/pace.js", main))).usualPace();
}"""
TAKE_SEAT = """([code, token]) => {
  const tables = { [code]: { token, visited: 1, done: false } };
  localStorage.setItem("playmat/tables", JSON.stringify(tables));
}"""

# She taps the obvious button as soon as she is asked, and never hurries an animation. A wait runs
# from her tap to her next decision, and counts if the bot has moved in between.
CHILD = """() => {
  window.waits = [];
  const stage = document.querySelector(".stage");
  let last = null;
  setInterval(() => {
    const version = Number(stage.dataset.version);
    if (!stage.querySelector(".td[data-deciding]") || stage.hasAttribute("aria-busy")) return;
    const now = performance.now();
    if (last && version === last.version && now < last.time + 1000) return;
    if (last && version > last.version + 1) waits.push((now - last.time) / 1000);
    last = { version, time: now };
    const usable = '.button:not([aria-disabled="true"], .td-read)';
    const holder = stage.querySelector(".td-overlay") ?? stage.querySelector(".td-buttons");
    const obvious = document.querySelector('dialog[open] [data-key="yes"]') ??
      holder.querySelector(".primary") ?? holder.querySelector('[data-key="roll"]');
    (obvious ?? holder.querySelector(usable)).click();
  }, 50);
}"""


def begin_game(browser: Browser, server: Server) -> Page:
    page = browser.new_page(viewport={"width": PHONE[0], "height": PHONE[1]})
    page.goto(server.url)
    page.evaluate(IMPORT_FILE)
    table = server.open_table("topdog", SEATS, pace=page.evaluate(USUAL_PACE))
    page.evaluate(TAKE_SEAT, [table.code, table.token])
    page.goto(table.url)
    page.wait_for_selector(".stage[data-version]")
    page.evaluate(CHILD)
    return page


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5, help="played side by side")
    parser.add_argument("--seconds", type=int, default=90)
    parser.add_argument("--former", type=float, help="the median to halve")
    options = parser.parse_args()
    with (
        TemporaryDirectory() as folder,
        Server(folder, seed=2026) as server,
        sync_playwright() as playwright,
    ):
        path = find_browser(playwright.chromium.executable_path)
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        pages = [begin_game(browser, server) for _ in range(options.games)]
        pages[0].wait_for_timeout(options.seconds * 1000)
        waits = [wait for page in pages for wait in page.evaluate("waits")]

    low, *_, high = quantiles(waits, n=10)
    print(
        f"{len(waits)} waits: median {median(waits):.1f} s, 8 in 10 from {low:.1f} to {high:.1f} s"
    )
    return int(options.former is not None and median(waits) > options.former / 2)


if __name__ == "__main__":
    sys.exit(main())
