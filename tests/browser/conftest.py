"""One browser and one server for the session, and devices that last for a test."""

import os
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.app import App
from tests.support.browser import FLAGS, HOW_TO_GET_ONE, PATIENCE, Device, find_browser
from tests.support.needs import do_without, need_program
from tests.support.server import Server
from tests.support.site import StaticHost, built_once
from tests.support.webdriver.device import ENGINES, DrivenDevice

expect.set_options(timeout=PATIENCE)


def pytest_itemcollected(item):
    """In CI, a browser test gets a second try. The summary names it as RERUN, to be mended."""
    if os.environ.get("CI"):
        item.add_marker(pytest.mark.flaky(reruns=1))


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("one_device"):
        metafunc.parametrize("way", ["served", pytest.param("app", marks=pytest.mark.slow)])


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        path = find_browser(playwright.chromium.executable_path)
        if path is None:
            do_without(f"No Chromium or Chrome was found. {HOW_TO_GET_ONE}")
        launched = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield launched
        launched.close()


@pytest.fixture(scope="session")
def running_server(tmp_path_factory):
    """Every table gets the same dice. For a restart, start another."""
    # No test may depend on being quicker than a wait of the server's.
    timings = {"grace": 0.1, "album_delay": 0, "lease": 600, "stuck": 600, "stall": 600}
    with Server(tmp_path_factory.mktemp("server"), timings=timings) as running:
        yield running


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """The folder that scripts/site builds."""
    need_program("npm")
    own = tmp_path_factory.getbasetemp()
    return built_once((own if worker_id == "master" else own.parent) / "built")


@pytest.fixture
def way():
    """A test that is marked `one_device` also runs with "app"."""
    return "served"


@pytest.fixture
def server(way, running_server, request):
    if way == "served":
        yield running_server
        return
    with StaticHost(request.getfixturevalue("site")) as host:
        yield App(host, running_server)


@pytest.fixture
def device(browser, way, request):
    """Makes devices, with the options of `Device`. A console error on any fails the test."""
    devices = []
    app = request.getfixturevalue("server") if way == "app" else None

    def make(*args, **options):
        devices.append(Device(browser, *args, **options))
        if app:
            app.adopt(devices[-1])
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
