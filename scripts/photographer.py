"""Stages seeded games on a real server, and photographs them in a real browser."""

import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from playwright.sync_api import expect, sync_playwright

import playmat
from tests.browser.classes.school import NAMES, School, mixed_ability
from tests.support.browser import FLAGS, HOW_TO_GET_ONE, PATIENCE, PHONE, Device, find_browser
from tests.support.server import Server

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
WIDE = (1280, 720)
FAMILY = ["Ada", "Ben", "Mum", "Grandpa"]


def game_until(game: str, moment: Callable[[dict[str, Any]], bool]) -> dict[str, Any]:
    """The record of a game among bots, up to the first view that is worth a picture."""
    for seed in range(100):
        match = playmat.new_match(game, FAMILY, seed)
        bots = [playmat.new_bot(game, "casual", seed + seat) for seat in range(len(FAMILY))]
        while (turn := match.turn) is not None:
            if moment(match.seat(turn).view()):
                return match.record()
            match.play(bots[turn].choose(match.seat(turn)))
    raise SystemExit(f"No game of {game} came to that moment.")


def finds_an_agent(view: dict[str, Any]) -> bool:
    kinds = {face["kind"] for face in view["faces"].values()}
    return view["turn"] == 0 and len(view["cards"]) < 56 and len(kinds) == 2


def about_to_roll(view: dict[str, Any]) -> bool:
    return view["turn"] == 0 and view["round"] == 12 and view["phase"] == "turn"


def class_at_play(server: Server) -> School:
    """Seven tables, of which the second has finished."""
    school = School(server).fill().start()
    knows = mixed_ability()
    for name, rounds in zip(NAMES[::4], [4, 99, 7, 3, 9, 5, 6], strict=True):
        school.play(name, rounds, knows)
    return school


def photograph(device: Device, name: str) -> None:
    device.page.wait_for_load_state("networkidle")
    expect(device.page.locator(".ripple")).to_have_count(0)
    device.page.screenshot(path=PICTURES / f"{name}.png", animations="disabled")
    device.close()


def main() -> None:
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        path = find_browser(playwright.chromium.executable_path)
        if path is None:
            sys.exit(f"No Chromium or Chrome was found. {HOW_TO_GET_ONE}")
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        with Server(folder, timings={"lease": 600}) as server:
            for game, moment in (("spion", finds_an_agent), ("topdog", about_to_roll)):
                table = server.store_table(game_until(game, moment), ["guest"] * len(FAMILY))
                for token in table.tokens:
                    table.snapshot(token)  # So that nobody is shown as away.
                photograph(Device(browser, WIDE).sit(table, ""), f"{game}-tv")
                phone = Device(browser, PHONE).sit(table, table.tokens[0])
                if phone.control("show").count():  # A look that is joined late starts covered.
                    phone.tap("show")
                photograph(phone, f"{game}-phone")
            school = class_at_play(server)
            teacher = Device(browser, WIDE, **school.remembered()).open(school.url)
            expect(teacher.control("again-2")).to_be_visible()
            photograph(teacher, "class")
        browser.close()


if __name__ == "__main__":
    main()
