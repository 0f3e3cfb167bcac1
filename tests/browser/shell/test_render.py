"""Drawing a screen again changes what differs, and leaves the user's place alone."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

SCREEN = """async () => {
  const { html } = await importFile("shell/ui/dom.js");
  const { embed, render } = await importFile("shell/ui/render.js");
  const holder = html("div", { id: "holder" });
  document.body.replaceChildren(holder);
  window.board = html("p", { id: "board" }, "drawn by hand");
  window.tapped = [];
  window.draw = ({ keys = ["a", "b"], note, text = "", ticked = false, round = 1 } = {}) =>
    render(holder, html("div", {},
      note && html("p", { class: "note", style: { color: note } }, note),
      html("input", { "data-key": "text", value: text }),
      html("input", { "data-key": "tick", type: "checkbox", checked: ticked }),
      keys.map((key) =>
        html("button", { "data-key": key, onclick: () => tapped.push(key + round) }, key)),
      html("section", { class: note ?? "plain" }, embed(board)),
    ));
  draw();
}"""


@pytest.fixture
def phone(device, server):
    phone = device().open(server.url)
    expect(phone.control("game-spion")).to_be_visible()
    phone.page.evaluate(SCREEN)
    return phone


def draw(phone, **state):
    phone.page.evaluate("(state) => draw(state)", state)


def test_typed_text_stays_until_the_state_has_another(phone):
    phone.control("text").fill("Lot")
    draw(phone, note="red")
    phone.page.keyboard.type("te")
    expect(phone.control("text")).to_have_value("Lotte")
    draw(phone, text="Papa")
    expect(phone.control("text")).to_have_value("Papa")


def test_a_tick_follows_the_state(phone):
    phone.control("tick").check()
    draw(phone, ticked=False)
    expect(phone.control("tick")).not_to_be_checked()


def test_a_button_under_a_finger_is_tapped_once_with_its_newest_listener(phone):
    phone.control("a").hover()
    phone.page.mouse.down()
    draw(phone, keys=["a", "c", "b"], round=2)
    phone.page.mouse.up()
    assert phone.page.evaluate("tapped") == ["a2"]


def test_the_focus_follows_a_control_that_moves(phone):
    phone.control("b").focus()
    draw(phone, keys=["b", "a"])
    expect(phone.page.locator("button")).to_have_text(["b", "a"])
    expect(phone.control("b")).to_be_focused()


def test_a_style_changes_and_an_embedded_element_is_left_alone(phone):
    draw(phone, note="red")
    draw(phone, note="blue")
    expect(phone.page.locator(".note")).to_have_css("color", "rgb(0, 0, 255)")
    assert phone.page.evaluate("document.querySelector('section.blue > p') === board")
    expect(phone.page.locator("#board")).to_have_text("drawn by hand")
