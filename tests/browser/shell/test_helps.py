"""What helps to follow a game: log, announcements, sounds and phrases."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import TABLET
from tests.support.probe import record

pytestmark = pytest.mark.slow

EARS = """
  window.notes = 0;
  window.AudioContext = class extends OfflineAudioContext {
    constructor() { super(1, 8000, 8000); }
    get state() { return "running"; }
  };
  AudioScheduledSourceNode.prototype.stop = () => notes++;
"""


def listening(device):
    device.context.add_init_script(EARS)
    return device


def notes_of(device, sound):
    return device.page.evaluate("(sound) => (notes = 0, probe.table.sound(sound), notes)", sound)


def test_the_log_survives_a_reload_and_forgets_older_spaces_while_it_is_open(probed, server):
    table = server.store_table(record())
    phone = probed().sit(table).tap("look a1")
    expect(phone.page.locator("body > .announcer")).to_contain_text("Ada look a1.")
    table.play("look b1")
    table.play("done")

    phone.page.reload()
    turns = phone.tap("log").dialog.get_by_role("listitem")
    expect(turns).to_have_text(["Ada look a1. Ada look b1. Ada done -."])
    for line in ["look c1", "look d1", "done", "look e1"]:
        table.play(line)
    expect(turns).to_have_text(
        [
            "Ada look e1.",
            "Ben look c1. Ben look d1. Ben done -.",
            "Ada look -. Ada look -. Ada done -.",
        ]
    )
    expect(phone.tap("close", "rules").dialog).to_contain_text("With a setup.")


def test_only_the_host_plays_sounds_a_guest_hears_its_turn_and_mute_lasts(probed, server):
    table = server.store_table(record(moves=["look a1", "look b1"]), ["host", "guest"])
    host = listening(probed(TABLET, sound=None)).sit(table).tap("menu", "close")
    guest = listening(probed(sound=None)).sit(table, table.tokens[1]).tap("menu", "close")
    assert notes_of(host, "die") > 0
    assert notes_of(guest, "die") == 0
    host.tap("done")
    guest.until("notes > 0")

    host.tap("sound").page.reload()
    host.shows(3).tap("menu")
    expect(host.control("sound-off")).to_be_checked()
    assert notes_of(host, "turn") == 0
    host.tap("sound-all")
    assert notes_of(host, "die") > 0


def test_a_set_phrase_reaches_each_device_in_its_own_language(probed, server):
    table = server.store_table(record("topdog", 3), ["host", "host", "guest"])
    host = probed().sit(table)
    guest = probed(language="de").sit(table, table.tokens[2])
    host.tap("phrases", "speaker-1", "phrase-need-diamond")
    expect(host.page.locator(".phrase")).to_contain_text("Ben: “I need a diamond")
    expect(guest.page.locator(".phrase")).to_contain_text("Ben: „Ich brauche")
