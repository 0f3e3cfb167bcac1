"""The album travels in the app's backup file."""

import pytest
from playwright.sync_api import expect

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
    expect(new.tap("past-287M9D").control("debrief")).to_be_visible()
