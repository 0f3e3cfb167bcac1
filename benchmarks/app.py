"""The app with no server: its size, its start page, and its start beside a bare Pyodide's.

Run it from the top folder as `python -m benchmarks.app`, with the Python of .venv-test. It exits
with 1 if a target is missed.
"""

import argparse
import gzip
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, BrowserContext, sync_playwright

from playmat.games import GAMES
from scripts.site_builder.engine import fetch_pyodide
from scripts.site_builder.folder import build_site
from tests.support.browser import FLAGS, find_browser
from tests.support.site import StaticHost

MOST_BYTES = 8_000_000
MOST_START_PAGE_BYTES = 250_000
MOST_RATIO = 1.5

BARE_FILES = {
    "index.html": """<script>
      const worker = new Worker("bare.js", { type: "module" });
      worker.onmessage = () => (window.readyAt = performance.now());
    </script>""",
    "bare.js": """import { loadPyodide } from "./pyodide.mjs";
      loadPyodide().then((pyodide) => postMessage(pyodide.runPython("1 + 1")));""",
}
# Taps a game and then Play as soon as each is there, and notes when the board shows.
TAP_THROUGH = """{
  const keys = ["game-%s", "start"];
  new MutationObserver(() => {
    const control = document.querySelector(`[data-key="${keys[0]}"]`);
    if (control && keys.shift()) setTimeout(() => control.click());
    if (document.querySelector(".stage[data-version]")) window.readyAt ??= performance.now();
  }).observe(document, { subtree: true, childList: true, attributes: true });
}"""
READY_AT = """async () => {
  while (!window.readyAt) await new Promise((resolve) => setTimeout(resolve, 50));
  return readyAt / 1000;
}"""


def compressed_size(site: Path) -> int:
    contents = (file.read_bytes() for file in site.rglob("*") if file.is_file())
    return sum(min(len(content), len(gzip.compress(content))) for content in contents)


def start_page_size(browser: Browser, site: Path) -> int:
    """The bytes on the wire, headers included, until a set-up is open with no engine yet."""
    sizes: list[int] = []
    with StaticHost(site, compress=True) as host, browser.new_context() as context:
        host.held = ("worker/main.js",)
        page = context.new_page()
        network = context.new_cdp_session(page)
        network.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
        network.send("Network.enable")
        page.goto(host.url)
        page.click('[data-key="game-topdog"]')
        page.wait_for_selector('[data-key="start"]')
        return sum(sizes)


def seconds_until_ready(context: BrowserContext, url: str, script: str = "") -> float:
    with context.new_page() as page:
        page.add_init_script(script)
        page.goto(url, wait_until="commit")
        return float(page.evaluate(READY_AT))


def starts(browser: Browser, site: Path, bare: Path, rounds: int) -> dict[str, float]:
    """The median seconds of a visit after the first, by turns, each in a new tab."""
    with StaticHost(site) as ours, StaticHost(bare) as theirs, browser.new_context() as context:
        seconds_until_ready(context, theirs.url)
        with context.new_page() as page:
            page.goto(ours.url)
            page.wait_for_selector('[data-copy="ready"]', timeout=120_000)
        visits = {"bare": (theirs.url, "")} | {
            game: (ours.url, TAP_THROUGH % game) for game in GAMES
        }
        times: dict[str, list[float]] = {name: [] for name in visits}
        for _ in range(rounds):
            for name, visit in visits.items():
                times[name].append(seconds_until_ready(context, *visit))
    return {name: median(seconds) for name, seconds in times.items()}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    with TemporaryDirectory() as temporary, sync_playwright() as playwright:
        site = Path(temporary, "site")
        build_site(site)
        bare = fetch_pyodide(Path(temporary))
        for name, content in BARE_FILES.items():
            (bare / name).write_text(content)
        path = find_browser(playwright.chromium.executable_path)
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        rows = [
            ("The folder, compressed, in MB", compressed_size(site) / 1e6, MOST_BYTES / 1e6),
            (
                "The start page, in KB",
                start_page_size(browser, site) / 1e3,
                MOST_START_PAGE_BYTES / 1e3,
            ),
        ]
        seconds = starts(browser, site, bare, rounds)

    print(f"A bare Pyodide starts in {seconds['bare']:.2f} s.")
    for game in GAMES:
        label = f"To a board of {game} in {seconds[game]:.2f} s, as a ratio"
        rows.append((label, seconds[game] / seconds["bare"], MOST_RATIO))
    for label, value, most in rows:
        print(f"{label:50}{value:8.2f}   at most {most:g}{'' if value <= most else '   MISSED'}")
    return int(any(value > most for _, value, most in rows))


if __name__ == "__main__":
    sys.exit(main())
