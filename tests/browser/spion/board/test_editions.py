"""Any edition's board fits the screen, has places with names, and can be played by keyboard."""

import pytest
from playwright.sync_api import expect

from tests.browser.spion import taps
from tests.browser.spion.board.fit import check
from tests.browser.spion.deals import dealt
from tests.support.browser import SIDEWAYS, TABLET, TV

pytestmark = pytest.mark.slow


def edition(columns, rows, gaps, colours, trails, capture_cards):
    cards = {"colours": colours, "agents": 1, "trails": trails, "capture_cards": capture_cards}
    return {"name": "Ours", "columns": columns, "rows": rows, "gaps": gaps.split(), **cards}


EDITIONS = {
    "smallest": edition(3, 3, "b2", colours=2, trails=3, capture_cards=1),
    "wide": edition(8, 3, "", colours=6, trails=3, capture_cards=5),
    "tall": edition(3, 8, "a1 c8 b4 b5", colours=4, trails=4, capture_cards=4),
    "ragged": edition(7, 6, "a6 b6 c6 d6 f6 g6 e5 e4 e3 e2 e1 a1", 5, trails=5, capture_cards=2),
}

# Every space that the arrow keys lead to from the first.
REACHED = """() => {
  const reached = new Set([document.querySelector(".spion-space")]);
  for (const space of reached) {
    for (const key of ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]) {
      space.dispatchEvent(new KeyboardEvent("keydown", { key }));
      reached.add(document.activeElement);
    }
  }
  return [...reached].map((space) => space.dataset.key.slice(-2));
}"""


def places(device):
    labels = device.page.locator(".spion-space").evaluate_all(
        "all => all.map(space => space.getAttribute('aria-label'))"
    )
    return [label.split(", ")[1] for label in labels]


def test_junior_is_a_town_where_every_place_has_its_own_name(device, server):
    table = server.store_table(dealt(["Mia", "Dad"], "junior").play("look c2").record())
    phone = device().sit(table)
    assert len(set(places(phone))) == 24
    phone.until("document.querySelector('.spion-city[src$=\"town.svg\"]').naturalWidth")
    assert taps.space(phone.page, "a1").bounding_box()["width"] >= 64
    expect(phone.tap("log").dialog).to_contain_text("Mia looks at “Cat”.")
    expect(phone.tap("close", "rules").dialog).to_contain_text(
        "24 cards lie face down in town. Each of the 4 colours has 2 agents and 4 false trails, "
        "even if nobody plays that colour. You have 2 capture cards."
    )
    expect(phone.dialog).to_contain_text("After 300 rounds")


def test_the_standard_game_loads_neither_the_town_nor_the_rules(device, table_at):
    phone = device()
    loaded = []
    phone.page.on("request", lambda request: loaded.append(request.url))
    phone.sit(table_at())
    spions = [url for url in loaded if "/games/spion/" in url]
    assert spions
    assert [url for url in spions if "town" in url or "/rules/" in url or "rules.js" in url] == []


@pytest.mark.parametrize("name", EDITIONS)
def test_an_edition_of_ones_own(device, server, name):
    game = dealt(EDITIONS[name]["colours"], EDITIONS[name])
    spaces = game.seat(None).setup()["spaces"]
    phone = device().sit(server.store_table(game.play("capture", "done").record()))
    landmarks = set(places(phone)) - {"Old town", "Park", "Harbour", "Downtown"}
    assert len(landmarks) == min(len(spaces), 24)
    assert set(phone.page.evaluate(REACHED)) == set(spaces)
    expect(phone.control("home-1").locator(".spion-capture-card")).to_have_count(
        EDITIONS[name]["capture_cards"]
    )
    check(phone, [SIDEWAYS, TABLET, TV])
