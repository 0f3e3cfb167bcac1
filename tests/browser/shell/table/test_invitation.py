"""A computer with several addresses lets its host pick the one in the QR code."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import TV
from tests.support.command import playmat_after, serving

pytestmark = pytest.mark.slow

TWO_NETWORKS = """
from playmat.server.network import Network
Network.phone_origins = lambda self: ["http://10.8.0.2:8765", "http://192.168.1.20:8765"]
"""


def test_the_host_picks_another_address_and_a_reload_keeps_it(device, tmp_path):
    with serving(tmp_path, playmat_after(TWO_NETWORKS)) as url:
        tv = device(TV).open(url)
        tv.tap("game-spion", "way-tv", "start")
        address, squares = tv.page.locator(".address"), tv.page.locator(".qr path")
        expect(address).to_contain_text("10.8.0.2")
        first_picture = squares.get_attribute("d")

        tv.tap("other-address")
        expect(address).to_contain_text("192.168.1.20")
        assert squares.get_attribute("d") != first_picture
        tv.page.reload()
        expect(address).to_contain_text("192.168.1.20")

        tv.tap("other-address")
        expect(address).to_contain_text("10.8.0.2")
        tv.page.goto("about:blank")  # The page would log the server's end as an error.
