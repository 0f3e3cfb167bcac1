"""What the voice says at a table, on which device, and in which order."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import TABLET, TV
from tests.support.client import until
from tests.support.probe import finished_record, record
from tests.support.speech import finish, heard, hold, transcript

pytestmark = pytest.mark.slow

SECRET = "probe.table.say(['Look.', { text: 'A red agent.', secret: true }, 'Go on.'])"


def test_only_a_player_who_cannot_read_is_told_what_to_do(probed, server):
    table = server.store_table(record(moves=["look a1", "look b1"]), pre_readers=[1])
    tablet = probed().sit(table)
    tablet.page.evaluate("probe.table.tell('For Ada.', [0]); probe.table.tell('For Ben.', [1])")
    tablet.tap("done").shows(3)
    tablet.page.evaluate("probe.table.prompt('Choose, Ben.'); probe.table.tell('For all.')")
    assert heard(tablet, "For all.") == ["For Ben.", "Choose, Ben.", "For all."]


def test_a_reader_can_have_everything_read_aloud(probed, server):
    phone = probed().sit(server.store_table(record(moves=["look a1", "look b1"])))
    phone.page.evaluate("probe.table.tell('Unasked'); probe.table.say('Asked')")
    phone.tap("menu", "voice", "close", "done")
    assert heard(phone, "Ben") == ["Asked", "I will read to you.", "Choose, Ben."]


def test_what_is_newer_replaces_what_is_waiting(probed, server):
    tablet = probed().sit(server.store_table(record(), pre_readers=[0]))
    heard(tablet, "Choose, Ada.")
    hold(tablet).page.evaluate(
        """() => {
          for (const news of ["First.", "Second.", "Third."]) probe.table.tell(news);
          for (const prompt of ["Roll.", "Pick."]) probe.table.prompt(prompt);
        }"""
    )
    heard(finish(tablet), "Third.")
    assert heard(finish(tablet), "Pick.") == ["Choose, Ada.", "First.", "Third.", "Pick."]
    tablet.page.evaluate("probe.table.prompt('Trade.')")
    assert heard(tablet, "Trade.")[-2:] == ["Pick.", "Trade."]


def test_each_item_of_a_list_lights_up_while_it_is_said(probed, server):
    tablet = hold(probed().sit(server.store_table(record())))
    lit = tablet.page.locator("[data-speaking]")
    tablet.page.evaluate(
        "probe.table.say(['a1', 'b1'].map((text) => ({ text, lights: `look ${text}` })))"
    )
    expect(lit).to_have_text("look a1")
    lit.evaluate("(button) => button.removeAttribute('data-speaking')")
    expect(lit).to_have_text("look a1")
    finish(tablet)
    expect(lit).to_have_text("look b1")
    finish(tablet)
    expect(lit).to_have_count(0)


@pytest.mark.parametrize(
    ("other", "said"),
    [
        ("host", ["Look.", "Go on."]),
        ("guest", ["Look.", "Go on."]),
        ("casual", ["Look.", "A red agent.", "Go on."]),
    ],
)
def test_a_secret_is_said_only_among_bots(probed, server, other, said):
    phone = probed().sit(server.store_table(record(), ["host", other]))
    phone.page.evaluate(SECRET)
    assert heard(phone, "Go on.") == said


def test_the_voice_names_spion_s_winners_once(device, server):
    table = server.store_table(record(moves=["retire"]))
    phone = device(voice=True).sit(table)
    table.play("retire")
    heard(phone, "win")
    assert sum("win" in said for said in transcript(phone)) == 1


def test_one_button_repeats_the_news_and_what_to_do(probed, server):
    reader = probed().sit(server.store_table(record()))
    expect(reader.control("repeat")).to_have_count(0)
    heard(reader.tap("menu", "pre-reader-1", "close", "repeat"), "Choose, Ada.")

    reader.page.reload()
    heard(reader.shows(0), "Choose, Ada.")
    reader.page.evaluate("probe.table.tell('Robbed.')")
    reader.tap("repeat").until("speech.said.length === 4")
    assert transcript(reader) == ["Choose, Ada.", "Robbed.", "Robbed.", "Choose, Ada."]


def test_with_no_voice_on_the_device_the_parent_is_told(probed, server):
    tablet = probed()
    tablet.context.add_init_script("speechSynthesis.getVoices = () => []")
    tablet.sit(server.store_table(record(), pre_readers=[0]))
    expect(tablet.page.locator(".toast")).to_contain_text("no voice")
    expect(tablet.control("repeat")).to_have_count(0)


def test_after_one_tap_the_tv_speaks_and_the_phone_does_not_double_it(probed, server):
    table = server.store_table(record(moves=["look a1", "look b1"]), pre_readers=[0])
    phone, tv = probed().sit(table), probed(TV, sound=None).sit(table, "")
    heard(phone, "Choose, Ada.")
    tv.page.evaluate("probe.table.tell('Too early.')")
    tv.tap("sound-on")
    expect(tv.control("sound-on")).to_have_count(0)
    until(lambda: table.snapshot()["tv_speaks"])

    # The phone has heard of the TV by the time that it shows a later version.
    table.play("done")
    tv.shows(3).page.evaluate("probe.table.prompt('Over to Ben.')")
    for screen in (phone.shows(3), tv):
        screen.page.evaluate("probe.table.tell(['Robbed.', { text: 'An agent.', secret: true }])")
    for line in ("look c1", "look d1", "done"):
        table.play(line)
    phone.until("speech.said.length === 2")
    assert transcript(phone) == ["Choose, Ada.", "Choose, Ada."]
    assert heard(tv, "Robbed.")[:2] == ["Over to Ben.", "Robbed."]
    assert "An agent." not in transcript(tv)


@pytest.mark.one_device
def test_the_ending_has_a_kind_word_and_hands_over_only_new_stickers(probed, server):
    played = finished_record()
    table = server.store_table(played, pre_readers=[0])
    [winner] = table.snapshot()["result"]["winners"]
    tablet = probed().sit(table)
    said = heard(tablet, "To play again")
    names = [player["name"] for player in played["players"]]
    kind_word = tablet.page.locator(".kind-word").inner_text()
    assert kind_word in said
    assert [name in kind_word for name in names] == [seat != winner for seat in range(2)]
    assert f"{names[winner]} gets 2 stickers!" in said
    expect(tablet.page.locator(".gift img")).to_have_count(3)
    assert tablet.axe_findings() == []

    tablet.sit(server.store_table(played))
    expect(tablet.page.locator(".kind-word")).to_be_visible()
    expect(tablet.page.locator(".gift")).to_have_count(0)


@pytest.mark.parametrize(
    ("other", "codes", "phrases"), [("host", 0, 0), ("casual", 0, 1), ("guest", 1, 1)]
)
def test_the_code_and_the_phrases_are_there_only_for_somebody(
    probed, server, other, codes, phrases
):
    tablet = probed(TABLET).sit(server.store_table(record("topdog"), ["host", other]))
    expect(tablet.control("log")).to_be_visible()
    expect(tablet.page.locator(".bar-code")).to_have_count(codes)
    expect(tablet.control("phrases")).to_have_count(phrases)
