"""A child who can't read learns each game by tapping what the hand points at."""

import pytest
from playwright.sync_api import expect

from tests.support.speech import heard, listen, transcript
from tests.support.texts import texts_in

pytestmark = pytest.mark.slow

SMALL_PHONE = (320, 568)
# The topics in the order in which they are spoken.
STORIES = {
    "spion": """goal agent trail rival-looks look-again own-agent second-agent rival-captures
        capture take-first take-second finish score won""",
    "topdog": """goal bone roll-again question reward rival heart-missing spare-bone park in-park
        trade.trade trade.menu-buy trade door complete won""",
}
IS_BEING_SAID = 'speech.said.at(-1)?.text === document.querySelector(".tutorial-bar p").textContent'
each_game = pytest.mark.parametrize("game", STORIES)


def story(game, language="en"):
    return [texts_in(language)[f"{game}.tutorial.{topic}"] for topic in STORIES[game].split()]


def begin(phone, game):
    phone.tap(f"game-{game}", "tutorial")
    pointed(phone)
    return phone


def pointed(phone):
    """Waits until the hand points at something, and returns that control's key."""
    [key] = phone.until(
        """document.querySelector("[data-pointed]") &&
          [...document.querySelectorAll("[data-pointed]")].map(({ dataset }) => dataset.key)"""
    )
    return key


def follow_the_hand(phone, until="tutorial-done"):
    for _ in range(20):
        if pointed(phone) == until:
            return phone
        # A tap cuts the voice short, so it waits until the sentence has begun.
        phone.until(f"!speechSynthesis.getVoices().length || {IS_BEING_SAID}")
        phone.page.locator("[data-pointed]").click()
    raise AssertionError(f"The hand never came to {until}.")


def learn_and_play(phone, game, language="en"):
    follow_the_hand(begin(phone, game))
    sentences = story(game, language)
    said = heard(phone, sentences[-1])
    assert [one for one in said if one in sentences] == sentences
    # Only the counting is said by the stage itself.
    counting = said[len(sentences) - 2 :] if game == "spion" else []
    assert all(one in sentences or one in counting for one in said)
    assert any(": 6 " in one for one in counting) == (game == "spion")
    phone.page.locator("[data-pointed]").click()
    phone.page.locator(".table:not(.tutorial) .stage[data-version]").wait_for()
    assert "/t/" in phone.page.url


@each_game
@pytest.mark.one_device
def test_it_is_won_by_following_the_hand_and_leads_to_a_real_game(server, device, game):
    learn_and_play(device(SMALL_PHONE).open(server.url), game)


@each_game
def test_it_is_won_in_german_in_the_other_browsers(server, driven, game):
    learn_and_play(listen(driven(language="de").open(server.url)), game, "de")


def test_any_other_tap_only_repeats_the_sentence(server, device):
    phone = begin(device().open(server.url), "spion")
    for key in ("space-a1", "capture", "repeat"):
        assert pointed(phone.tap(key)) == "space-b4"
    assert transcript(phone) == story("spion")[:1] * 4
    expect(phone.dialog).to_have_count(0)
    assert phone.axe_findings() == []


@pytest.mark.parametrize(
    ("game", "reloaded_at", "resumed_at"),
    [("spion", "finish", "capture"), ("topdog", "redeem heart", "trade")],
)
def test_it_survives_a_reload_needs_no_voice_and_leaves_nothing_behind(
    server, device, game, reloaded_at, resumed_at
):
    phone = follow_the_hand(begin(device().open(server.url), game), until=reloaded_at)
    phone.context.add_init_script("speechSynthesis.getVoices = () => []")
    phone.page.reload()
    assert pointed(phone) == resumed_at
    follow_the_hand(phone)
    expect(phone.page.get_by_text(story(game)[-1])).to_be_visible()
    assert transcript(phone) == []

    expect(phone.tap("home").control(f"game-{game}")).to_be_visible()
    expect(phone.page.locator('[data-key^="resume-"], [data-key^="past-"]')).to_have_count(0)


def test_the_keyboard_is_led_from_control_to_control(server, device):
    phone = begin(device().open(server.url), "topdog")
    while pointed(phone) != "tutorial-done":
        expect(phone.page.locator("[data-pointed]")).to_be_focused()
        phone.until(IS_BEING_SAID)
        phone.page.keyboard.press("Enter")
    assert heard(phone, "You win") == story("topdog")
