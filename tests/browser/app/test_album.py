"""The album travels in the app's backup file."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.app.steps import begin_spion, look
from tests.browser.app.test_storage import STORED, bring_back, save_backup
from tests.support.album import album_of, past

pytestmark = pytest.mark.slow


def test_a_backup_adds_its_games_to_the_album_that_is_here(device, host):
    old = device().open(host.url)
    bring_back(old, (STORED / "backup-1.json").read_bytes())
    expect(old.tap("ok").control("past-287M9D")).to_contain_text("Zoë and Easy bot")

    new = device(album=album_of(past({"Ada": 3, "Ben": 1}))).open(host.url)
    bring_back(new, save_backup(old))
    expect(new.tap("ok").page.locator(".past-games li")).to_have_count(2)
    expect(new.tap("past-287M9D").control("replay")).to_be_visible()


def test_a_damaged_album_is_left_out_and_named_and_the_language_changes_at_once(device, host):
    backup = json.loads((STORED / "backup-1-album.json").read_bytes())
    album = backup["remembered"]["album"]
    album["gaems"] = album.pop("games")
    backup["remembered"] |= {"language": "de", "below/name": "Eve"}
    phone = device().open(host.url)
    expect(bring_back(phone, json.dumps(backup).encode())).to_contain_text("sind beschädigt")
    # The finished game's table is whole, so its result is found again.
    expect(phone.tap("ok").page.locator(".past-games li")).to_contain_text("Ada und Ben")
    assert "Eve" not in phone.page.evaluate("JSON.stringify(localStorage)")
    begin_spion(phone)


def test_a_game_that_went_another_way_brings_no_result(device, host):
    phone = device().open(host.url)
    code = begin_spion(phone)
    backup = json.loads(save_backup(look(phone).shows(1).tap("home")))
    backup["tables"][0]["changes"][-1]["lines"] = "look h8"
    result = past({"Ada": 3, "Ben": 1}) | {"code": code, "time": 1}
    backup["remembered"]["album"] = {"stamp": "", "games": {code: result}}
    backup["remembered"]["tables"][code] |= {"done": True, "filed": True, "visited": 4e12}
    expect(bring_back(phone, json.dumps(backup).encode())).to_contain_text("gone on differently")
    expect(phone.tap("ok").open(host.url).control(f"resume-{code}")).to_be_visible()
    assert code not in phone.page.evaluate("localStorage[`playmat${location.pathname}album`]")
