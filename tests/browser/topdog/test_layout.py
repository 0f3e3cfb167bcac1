"""The stage on each screen, with six long names, a large goal, and a board of the printed size."""

import pytest
from playwright.sync_api import expect

from tests.browser.topdog import scenes
from tests.support.browser import PHONE, SIDEWAYS, SIZES, TABLET, TV
from tests.support.games import ScriptedTopDog, edition

pytestmark = pytest.mark.slow

# What doesn't fit: anything outside the window, a small button, or a text that is cut off.
MISFITS = """async () => {
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  const misfits = [];
  const check = (selector, fault, isFaulty) => {
    for (const element of document.querySelectorAll(selector)) {
      if (element.checkVisibility() && isFaulty(element.getBoundingClientRect(), element)) {
        misfits.push(`${fault}: ${element.dataset.key ?? element.className}`);
      }
    }
  };
  const parts = ".td-world, .td-overlay, .td-home, .td-panel, .td-tally, .td .button";
  check(parts, "outside", (box) =>
    Math.max(-box.x, -box.y, box.right - innerWidth, box.bottom - innerHeight) > 1);
  check(".stage button:not(.td-spots *)", "small", (box) => Math.min(box.width, box.height) < 40);
  check("html, .td-prompt, .td-overlay-body, .td-tally, .td .button", "cut off", (_, element) =>
    element.scrollHeight > element.clientHeight + 1 ||
    element.scrollWidth > element.clientWidth + 1);
  return misfits;
}"""
SQUARES = """() => [...document.querySelectorAll(".td-spots > button")].map(({ style }) =>
  [style.gridColumnStart - 1, style.gridRowStart - 1, +style.gridRowEnd.split(" ")[1]])"""
LARGE = (
    "start "
    + "paw plain bone pup-cup " * 41
    + "cross spa-exit doghouse-exit park-sign park-exit arrow plain plain centre"
)


def box(device, selector):
    return device.page.locator(selector).bounding_box()


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_board_and_the_next_action_fit_the_screen(rehearsal, size):
    rehearsal.device.resize(size)
    rehearsal.mount(scenes.in_park(6))
    field = box(rehearsal.device, ".td-field")
    assert field["width"] * field["height"] > size[0] * size[1] / 2
    for game in (
        scenes.in_park(6),
        scenes.drawn("steal", 6),
        scenes.offered(6),
        scenes.won_with_fewer(6),
    ):
        assert rehearsal.show(game).page.evaluate(MISFITS) == [], game.moves[-1]


def test_axe_finds_nothing_on_the_board_in_a_menu_or_in_a_dialog(rehearsal):
    phone = rehearsal.mount(scenes.in_park(6)).device
    menus = [[], ["cards"], ["trade"], ["menu-swap"], ["back", "menu-offer"]]
    for keys in (*menus, ["warden"], ["close", "home-0"], ["close", "rules"]):
        assert phone.tap(*keys).axe_findings() == [], keys
    phone.tap("close")


def test_on_a_phone_the_view_follows_the_dog_and_a_tv_shows_all_174_spaces(server, device):
    game = scenes.begin(LARGE, goal=20).roll(2, 2, *[4] * 10)
    assert len(game.state.edition.path) == 174
    table = server.store_table(game.roll(4, 4, 4).record())
    phone = device().sit(table)
    expect(phone.page.locator(".td-piece.td-active")).to_be_in_viewport(ratio=0.99)
    expect(phone.control("spot-0")).not_to_be_in_viewport()
    assert box(phone, '[data-key="spot-1"]')["width"] >= 44
    expect(phone.control("home-0").locator("[data-slot]")).to_have_count(3 * 20)

    phone.page.locator(".td-board").evaluate("board => board.scrollTo(0, 0)")
    phone.tap("roll").page.locator(
        f'.stage:not([data-version="{len(game.moves) // 2}"])'
    ).wait_for()
    expect(phone.page.locator(".td-piece.td-active")).to_be_in_viewport(ratio=0.99)

    assert phone.resize(TV).page.evaluate(MISFITS) == []
    expect(phone.control("zoom")).to_be_hidden()
    assert box(phone, '[data-key="spot-1"]')["width"] >= 60


def test_the_arrow_keys_lead_along_the_labelled_path(server, device):
    phone = device(PHONE).sit(server.store_table(scenes.on_space("plain").record()))
    board = phone.page.get_by_role("toolbar")
    board.locator('[tabindex="0"]').focus()
    focused = board.locator(":focus")
    expect(focused).to_have_accessible_name("Space 1: Paw. Here: Großmutter Hildegard.")
    phone.page.keyboard.press("ArrowRight")
    expect(focused).to_have_accessible_name(
        "Space 2: Stepping stone. Here: Maximiliane Wolkenstein."
    )
    phone.page.keyboard.press("End")
    expect(focused).to_have_accessible_name("Space 29: Podium.")
    expect(phone.control("home-0")).to_have_accessible_name(
        "Maximiliane Wolkenstein, Beagle: 1 bone. Still missing: 1 bone, 2 diamonds, and 2 hearts. "
        "27 steps from the podium. Cards: Park card."
    )


def test_a_phone_shows_the_tv_s_labyrinth_turned_on_end(rehearsal):
    def squares(size):
        rehearsal.device.resize(size)
        return rehearsal.mount(ScriptedTopDog("topdog", 2).play("die 4")).page.evaluate(SQUARES)

    wide = squares(TV)
    rows = max(y + size for _, y, size in wide)
    assert squares(PHONE) == [[rows - y - size, x, size] for x, y, size in wide]
    assert squares(SIDEWAYS) == squares(TABLET) == wide


def test_looking_back_tells_only_the_last_opening_roll(rehearsal):
    game = ScriptedTopDog("topdog", 2, edition()).play("die 2", "die 1", "die 3", "die 4")
    retell = """async (events) => {
      const { retell } = await importFile("games/topdog/index.js");
      return retell(events, [{ name: "Ada" }, { name: "Ben" }]);
    }"""
    told = rehearsal.page.evaluate(retell, game.seat(None).history())
    assert told == ["Ben würfelt eine 4.", "Ben fängt an!"]


def test_the_rules_page_takes_its_numbers_from_the_setup(rehearsal):
    read = """async (setup) => {
      const { rules } = await importFile("games/topdog/index.js");
      return (await rules(setup)).textContent;
    }"""
    changed = {"swap_price": 71, "offers_per_turn": 72, "opening_pips": 73, "max_rounds": 74}
    page = rehearsal.page.evaluate(read, scenes.begin().seat(None).setup() | changed)
    assert all(str(number) in page for number in changed.values())
    in_the_lobby = rehearsal.page.evaluate(read, None)
    assert "{" not in in_the_lobby
    assert "300 Runden" in in_the_lobby
