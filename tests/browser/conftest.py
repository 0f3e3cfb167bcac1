"""One browser and one server for the session, and devices that last for a test."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import FLAGS, HOW_TO_GET_ONE, PATIENCE, Device, find_browser
from tests.support.needs import do_without
from tests.support.server import Server
from tests.support.webdriver.device import ENGINES, DrivenDevice

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        path = find_browser(playwright.chromium.executable_path)
        if path is None:
            do_without(f"No Chromium or Chrome was found. {HOW_TO_GET_ONE}")
        launched = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield launched
        launched.close()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Every table gets the same dice. For a restart, start another."""
    with Server(tmp_path_factory.mktemp("server"), seed=1, timings={"grace": 0.1}) as running:
        yield running


@pytest.fixture
def device(browser):
    """Makes devices, with the options of `Device`. A console error on any fails the test."""
    devices = []

    def make(*args, **options):
        devices.append(Device(browser, *args, **options))
        return devices[-1]

    yield make
    for made in devices:
        made.close()
    assert [problem for made in devices for problem in made.problems] == []


@pytest.fixture(params=[pytest.param(engine, marks=pytest.mark.slow) for engine in ENGINES])
def driven(request):
    """As `device`, but the test runs once in WebKit and once in Firefox."""
    devices = []
    with ExitStack() as opened:

        def make(*args, **options):
            devices.append(opened.enter_context(DrivenDevice(request.param, *args, **options)))
            return devices[-1]

        yield make
        assert [problem for made in devices for problem in made.problems] == []
