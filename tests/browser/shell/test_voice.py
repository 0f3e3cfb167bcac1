"""What the voice says at a table, on which device, and in which order."""

import pytest
from playwright.sync_api import expect

from tests.support.probe import record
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
