"""A grandmother plays through the stand-in for Cloudflare, over TLS, with delay and cuts."""

import signal
import sys

import pytest
from playwright.sync_api import expect

from tests.support.browser import FLAGS, PHONE, TABLET, Device, find_browser
from tests.support.client import ADA, OPEN, until
from tests.support.cloudflare import Cloudflare
from tests.support.server import Server

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform == "win32", reason="The stand-in needs a POSIX shell."),
]

SHARE_SHEET = "navigator.share = async (data) => { window.sent = data; }"
# A messenger's own browser is a web view, which lacks all these.
WEB_VIEW = """
for (const name of ["share", "canShare", "wakeLock", "vibrate", "clipboard", "serviceWorker"]) {
  delete Navigator.prototype[name];
}
delete window.speechSynthesis;
delete window.SpeechSynthesisUtterance;
Object.defineProperty(window, "localStorage", { value: null });
"""


@pytest.fixture
def cloudflare(tmp_path, monkeypatch):
    stand_in = Cloudflare(tmp_path / "cloudflare")
    stand_in.will("work", delay=0.075)
    monkeypatch.setenv("PATH", stand_in.path)
    return stand_in


@pytest.fixture
def home(tmp_path, cloudflare):
    with Server(tmp_path, timings={"grace": 0.1}, rate_limits=True) as server:
        yield server


@pytest.fixture
def far_device(browser, cloudflare):
    """Makes phones in a browser that finds every tunnel's name at the stand-in's edge."""
    with cloudflare.edge() as port:
        rule = f"--host-resolver-rules=MAP *.trycloudflare.com 127.0.0.1:{port}, "
        flags = [flag.replace("--host-resolver-rules=", rule) for flag in FLAGS]
        chromium = browser.browser_type
        far = chromium.launch(
            executable_path=find_browser(chromium.executable_path),
            args=[*flags, "--ignore-certificate-errors"],
        )
        yield lambda **options: Device(far, PHONE, **options)
        far.close()


def owner_at(host, table):
    host.context.add_init_script(SHARE_SHEET)
    host.open(f"{table.server.url}/#key={table.server.key}")
    expect(host.control("game-spion")).to_be_visible()
    return host.enter(table)


def sent_link(host):
    host.tap("start-sharing")
    host.dialog.locator('[data-key="send"]').click()
    link = host.until("window.sent")["url"]
    host.tap("close")
    return link


def test_granny_joins_by_one_link_and_is_back_next_sunday(home, cloudflare, device, far_device):
    table = home.open_table("spion", [ADA, OPEN, OPEN])
    host = owner_at(device(TABLET), table).tap("invite-far")
    expect(host.dialog).to_contain_text("passes through the company Cloudflare")
    assert (cloudflare.runs(), host.axe_findings()) == ([], [])
    link = sent_link(host)
    expect(host.control("sharing")).to_have_accessible_name("Sharing is on")

    granny = far_device(language="de")
    granny.context.add_init_script(WEB_VIEW)
    granny.open(f"{link}?fbclid=added-by-the-messenger").control("name").fill("Oma")
    granny.tap("join")
    expect(host.page.locator(".seats")).to_contain_text("Oma")
    table.join("Ben")
    granny.shows(0).tap("phrases", "phrase-applause")
    expect(host.page.locator(".phrase")).to_contain_text("Oma: “Well done!")
    assert granny.problems == []

    cloudflare.signal(signal.SIGUSR1)
    table.play("retire")
    granny.catch_up(table)

    home.kill()
    until(lambda: not cloudflare.is_running())
    home.start()
    host = owner_at(host, table).tap("invite-far")
    new_link = sent_link(host)
    assert new_link != link

    granny = far_device(language="de").open(new_link).tap("claim-1")
    host.tap("claim-yes")
    granny.tap("retire", "yes")
    until(lambda: table.snapshot()["turn"] == 2)

    granny.tap("home")
    expect(granny.page.get_by_text("Du bist hier zu Gast")).to_be_visible()
    expect(granny.control("game-spion")).to_have_count(0)
    granny.control("code").fill(table.code)
    granny.tap("join-code").catch_up(table)
    granny.tap("home", f"remove-{table.code}", "yes")
    expect(granny.control(f"resume-{table.code}")).to_have_count(0)
    assert granny.problems == []


def test_the_host_hears_why_there_is_no_link_tries_again_and_ends_sharing(home, cloudflare, device):
    table = home.open_table("topdog", [ADA, OPEN])
    cloudflare.will("fail")
    host = owner_at(device(PHONE), table).tap("invite-far", "start-sharing")
    expect(host.dialog).to_contain_text("The connection to Cloudflare has failed")

    cloudflare.will("work")
    link = sent_link(host)
    expect(host.page.locator(".invitation .address")).to_have_text(link)
    expect(host.control("let-in")).to_be_visible()
    table.join("Ben")
    host.tap("phrases", "phrase-oh-no")

    cloudflare.signal(signal.SIGKILL)
    expect(host.control("sharing")).to_have_accessible_name("The link doesn't work")
    host.tap("sharing", "start-sharing")
    expect(host.dialog.locator(".address")).to_contain_text(f"/t/{table.code}")
    expect(host.tap("close", "home").control("game-spion")).to_be_visible()
    host.tap("sharing", "end-sharing")
    expect(host.control("sharing")).to_have_count(0)
    until(lambda: not cloudflare.is_running())


def test_other_engines_share_and_draw_the_reactions(home, driven, tmp_path):
    table = home.open_table("spion", [ADA, OPEN])
    table.join("Ben")
    host = driven(PHONE, key=home.key).sit(table)
    host.tap("menu", "players", "invite-far", "start-sharing")
    host.page.locator(".sharing .address").wait_for()
    host.tap("close").until("!document.querySelector('dialog.sharing')")
    host.tap("close", "phrases")
    host.until("document.querySelector('.reaction')")
    host.page.evaluate("Promise.all([...document.images].map((image) => image.decode()))")
    host.page.screenshot(path=tmp_path / "reactions.png")
    assert host.misfits() == []
