"""A player who can't read is told what to do and what has happened, and sees what is meant."""

import random
import re

import pytest
from playwright.sync_api import expect

from tests.browser.topdog import scenes, taps
from tests.support.browser import SIZES, TV
from tests.support.speech import finish, heard, hold, transcript

pytestmark = pytest.mark.slow

MIA = scenes.NAMES[0]
# Notes the latest prompt and all the news, with seat 0 as the player who can't read.
LISTEN = """() => {
  window.told = [];
  table.prompt = (_, speech) => (window.prompted = speech);
  table.tell = (speech, seats) => told.push([speech.map((part) => part.text ?? part), seats]);
  scene.seats.forEach((seat) => (seat.preReader = true));
  stage.show(scene);
}"""
NOTICE = """([events, next]) => events.forEach((event) => stage.notice(event, next))"""
NOTE_LIGHTS = """{
  window.lights = [];
  const note = (changes) => lights.push(...changes.map(({ target }) => target));
  const options = { subtree: true, attributeFilter: ["data-speaking"] };
  new MutationObserver(note).observe(document, options);
}"""
# Once the voice has finished, these are the usable buttons that it lit up, alone or in a group.
NEXT_TO_TAP = """(() => {
  if (document.querySelector(".td[data-over]")) return "over";
  if (document.querySelector("[data-speaking], [aria-busy]")) return null;
  const keys = [...document.querySelectorAll('.td .button:not([aria-disabled="true"])')]
    .filter((button) => lights.some((light) => light.contains(button)))
    .map((button) => button.dataset.key);
  if (keys.length) return keys;
  // On a busy machine a tap can come as the scene changes, and be lost. She then asks again.
  return Date.now() - window.tappedAt > 10_000 ? ["repeat"] : null;
})()"""


def lit(device):
    return device.page.locator("[data-speaking]")


def named(page):
    return {part["lights"]: part["text"] for part in page.evaluate("prompted") if "lights" in part}


@pytest.mark.parametrize(
    ("scene", "keys"),
    [
        (scenes.begin, []),
        (scenes.in_park, []),
        (scenes.in_park, ["trade"]),
        (scenes.in_park, ["trade", "menu-swap"]),
        (scenes.in_park, ["trade", "menu-buy"]),
        (scenes.in_park, ["trade", "menu-offer"]),
        (scenes.in_park, ["cards"]),
        (scenes.offered, []),
        (scenes.at_the_door, []),
        (scenes.at_the_arrow, []),
        (scenes.at_the_centre, []),
        (lambda: scenes.drawn("choice"), []),
        (lambda: scenes.drawn("steal"), []),
        (lambda: scenes.on_space("steal-bone"), []),
        (lambda: scenes.on_space("pup-cup"), []),
    ],
)
def test_each_button_that_the_voice_names_is_there_and_has_a_picture(rehearsal, scene, keys):
    page = rehearsal.mount(scene()).page
    page.evaluate(LISTEN)
    rehearsal.device.tap(*keys)
    options = named(page)
    assert options
    assert set(options) <= set(taps.offered(page))
    assert not re.search(r"[{}]|undefined|topdog\.", "".join(options.values()))
    for key in taps.offered(page):
        expect(rehearsal.device.control(key).locator("svg").first).to_be_visible()


def test_she_hears_that_she_was_robbed_sent_away_and_has_a_full_set(rehearsal):
    def news(game, *lines, is_hers=True):
        page = rehearsal.mount(game).page
        page.evaluate(LISTEN)
        before = len(game.seat(None).history())
        events = game.play(*lines).seat(None).history()[before:]
        scene = rehearsal.scene(game)
        scene["seats"][0]["preReader"] = is_hers
        page.evaluate(NOTICE, [events, scene])
        return page.evaluate("told")

    other = scenes.NAMES[1]
    assert news(scenes.drawn("steal"), "steal 1") == [
        [[f"{MIA} stibitzt {other} einen Knochen."], [0, 1]]
    ]
    assert news(scenes.stocked(), "roll", "die 1", "paw doghouse") == [
        [[f"Oh nein! {MIA} muss in die Hundehütte."], None]
    ]
    (((_, cheer), seats),) = news(scenes.a_card_short(), "choice diamond")
    assert cheer.startswith(f"Hurra, {MIA} hat alles")
    assert seats is None
    # Of a rival everybody hears the same, in fewer words.
    (((_, warning), seats),) = news(scenes.a_card_short(), "choice diamond", is_hers=False)
    assert (warning, seats) == (f"{MIA} hat alles beisammen!", None)
    (((sent,), seats),) = news(scenes.stocked(), "roll", "die 1", "paw doghouse", is_hers=False)
    assert (sent.startswith(MIA), seats) == (True, None)
    # A space that does nothing is explained to her, and to nobody else.
    rest = [["Hier passiert nichts. Ruh dich kurz aus."], [0]]
    assert news(scenes.begin(scenes.SHORT), "roll", "die 4") == [rest]
    assert news(scenes.begin(scenes.SHORT), "roll", "die 4", is_hers=False) == []
    # The space that sends her away is named first.
    (cloud, _), _ = news(scenes.begin("start bad-dog"), "roll", "die 1")
    assert cloud == ["Du bist auf der Gewitterwolke gelandet!"]


def test_the_opening_rolls_are_explained_before_anything_else(rehearsal):
    game = scenes.begin()
    page = rehearsal.mount(game).page
    page.evaluate(LISTEN)
    page.evaluate(NOTICE, [game.seat(None).history(), rehearsal.scene(game)])
    [(sentences, _)] = page.evaluate("told")
    assert sentences[0] == "Wer zuerst eine 4 würfelt, fängt an."


def test_she_is_shown_her_own_dog_and_each_bots(rehearsal):
    game = scenes.begin(players=3)
    page = rehearsal.mount(game).page
    page.evaluate(LISTEN)
    scene = rehearsal.scene(game)
    scene["seats"][0]["preReader"] = True
    scene["seats"][2]["bot"] = "expert"
    page.evaluate(NOTICE, [game.seat(None).history(), scene])
    [(sentences, _)] = page.evaluate("told")
    assert sentences[1:-1] == [f"Das ist der Hund von {name}." for name in (MIA, "Ben")]


@pytest.mark.parametrize("size", SIZES)
def test_the_pictures_at_the_fork_stay_inside_their_buttons(rehearsal, size):
    rehearsal.device.resize(size)
    rehearsal.mount(scenes.at_the_arrow()).page.evaluate(LISTEN)
    for key in ("onward", "loop"):
        button = rehearsal.device.control(key)
        frame = button.bounding_box()
        pictures = [picture.bounding_box() for picture in button.locator(".td-picture").all()]
        assert min(box["x"] for box in pictures) >= frame["x"]
        assert max(box["x"] + box["width"] for box in pictures) <= frame["x"] + frame["width"]


def test_the_fork_says_what_is_missing_and_the_park_names_every_button(rehearsal):
    page = rehearsal.mount(scenes.at_the_arrow()).page
    page.evaluate(LISTEN)
    assert re.search(r"brauchst du noch .*(Knochen|Diamant|Herz)", page.evaluate("prompted[0]"))
    rehearsal.mount(scenes.in_park()).page.evaluate(LISTEN)
    assert set(named(page)) == set(taps.offered(page))
    assert "Park zu verlassen" in named(page)["roll"]
    rehearsal.mount(scenes.begin()).page.evaluate(LISTEN)
    expect(page.locator(".td-buttons > .button")).to_have_count(1)


def test_each_choice_lights_up_as_it_is_spoken(server, device):
    table = server.store_table(scenes.asked().record(), pre_readers=[0])
    phone = device().sit(table)
    assert heard(phone, "A foal")[-4:] == [scenes.QUESTION["text"], *scenes.QUESTION["choices"]]
    hold(phone).tap("read")
    expect(lit(phone)).to_have_attribute("data-key", "question")
    for index, choice in enumerate(scenes.QUESTION["choices"]):
        expect(lit(finish(phone))).to_have_attribute("data-key", f"answer {index}")
        assert transcript(phone)[-1] == choice
    expect(lit(finish(phone))).to_have_count(0)


def test_a_tv_speaks_a_question_and_an_offer_but_no_answer_early(server, device):
    table = server.store_table(scenes.in_park().record())
    tv = device(TV, sound="all").sit(table, "")
    tv.page.locator(".td-prompt").click()
    table.play("offer 1", "give bone", "ask heart", "propose")
    heard(tv, "offers Großmutter Hildegard a bone for a heart.")
    assert tv.page.locator(".td-terms .td-heap").first.bounding_box()["height"] > 100

    table = server.store_table(scenes.asked(spoken=True).record(), ["host", "guest"])
    tv.sit(table, "").page.locator(".td-prompt").click()
    tv.tap("repeat")
    assert "puppy" not in str(heard(tv, scenes.QUESTION["text"])) + tv.page.content()
    table.play("wrong", token=table.tokens[1])
    heard(tv, "A puppy")


def test_she_plays_a_whole_game_by_tapping_what_lights_up(server, device):
    seats = [{"name": "Mia", "pre_reader": True}, {"bot": "casual"}]
    table = server.open_table("topdog", seats, edition=scenes.WHOLE_GAME, pace=0)
    phone = device()
    phone.context.add_init_script(NOTE_LIGHTS)
    phone.sit(table)
    dice = random.Random(3)
    asked_again = False
    while (keys := phone.until(NEXT_TO_TAP)) != "over":
        assert not (asked_again and keys == ["repeat"]), "Nothing lights up."
        asked_again = keys == ["repeat"]
        phone.page.evaluate("lights.length = 0; window.tappedAt = Date.now()")
        phone.tap(dice.choice(keys))
        if phone.page.locator("dialog[open]").count():
            phone.tap("yes")
    said = heard(phone, "Top Dog")
    assert "Mia, it's your turn." in said
    assert not re.search(r"[{}]|undefined|topdog\.", "".join(said))
