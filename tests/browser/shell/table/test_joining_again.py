"""However often a guest asks to join, they get one seat."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

OPEN = {"open": True}


def names(table):
    return [seat["name"] for seat in table.snapshot()["seats"]]


def spoil_first_answer(device, spoil):
    """The server stores the first join, and the device doesn't learn of it."""

    def forward(route):
        assert route.fetch().ok
        spoil(route)

    device.context.route("**/join", forward, times=1)


def test_a_second_tab_gets_the_first_one_s_seat(probed, server):
    table = server.open_table("spion", [{"name": "Ada"}, OPEN, OPEN, OPEN])
    guest = probed().open(table.url)
    other_tab = guest.context.new_page()
    other_tab.goto(table.url)
    expect(other_tab.locator('[data-key="join"]')).to_be_visible()
    guest.control("name").fill("Ben")
    expect(guest.tap("join").page.get_by_text("You're in!")).to_be_visible()
    other_tab.locator('[data-key="join"]').click()
    expect(other_tab.get_by_text("You're in!")).to_be_visible()
    assert names(table) == ["Ada", "Ben", None, None]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda route: route.abort(),
        lambda route: route.fulfill(status=503, json={"error": "not-stored"}),
    ],
    ids=["lost", "503"],
)
def test_joining_again_after_a_bad_answer_leaves_no_ghost(spoil, probed, server):
    table = server.open_table("spion", [{"name": "Ada"}, OPEN, OPEN, OPEN])
    guest = probed().open(table.url)
    spoil_first_answer(guest, spoil)
    guest.control("name").fill("Ben")
    expect(guest.tap("join").page.locator(".join [role=alert]")).not_to_be_empty()
    expect(guest.tap("join").page.get_by_text("You're in!")).to_be_visible()
    assert names(table) == ["Ada", "Ben", None, None]


def test_a_lost_answer_for_the_last_seat_is_made_good_without_a_tap(probed, server):
    table = server.open_table("spion", [{"name": "Ada"}, OPEN])
    guest = probed().open(table.url)
    spoil_first_answer(guest, lambda route: route.abort())
    guest.tap("join").until("window.probe?.scene?.here.includes(1)")
    expect(guest.dialog).to_have_count(0)
