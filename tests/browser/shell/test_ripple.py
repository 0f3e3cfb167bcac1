"""A tap on a stage is answered at once, whatever the server does."""

import pytest
from playwright.sync_api import expect

from playmat.games import GAMES
from tests.support.probe import record

pytestmark = pytest.mark.slow

HOLD_MOVES = """() => {
  const send = WebSocket.prototype.send;
  const mayGo = new Promise((resolve) => (window.letGo = resolve));
  WebSocket.prototype.send = function (data) {
    mayGo.then(() => send.call(this, data));
  };
}"""


@pytest.mark.parametrize("game", GAMES)
def test_rings_spread_from_a_tap_until_the_server_answers(game, device, server):
    table = server.store_table(record(game), ["host", "guest"])
    turn = table.snapshot()["turn"]
    phone = device(motion=True).sit(table, table.tokens[turn]).shows(0)
    phone.page.evaluate(HOLD_MOVES)
    phone.stage.locator("[data-primary]").click()
    phone.until("document.querySelector('.ripple')?.getAnimations()[0].currentTime > 1500")
    expect(phone.stage).to_have_attribute("data-version", "0")

    phone.page.evaluate("letGo()")
    expect(phone.stage).not_to_have_attribute("data-version", "0")
    expect(phone.page.locator(".ripple")).to_have_count(0)
