"""A class of 28 on a projector, a tablet and a phone. `--basetemp=FOLDER` keeps the pictures."""

import pytest

from tests.browser.classes.school import NAMES, WORDS, School, mixed_ability
from tests.support.browser import PHONE, TABLET, TV
from tests.support.server import Server

pytestmark = pytest.mark.slow

MANY_WORDS = WORDS | {f"What is {n} times 7?": str(n * 7) for n in range(2, 24)}
MARGINS = dict.fromkeys(["top", "right", "bottom", "left"], "12mm")
SCROLLS = """() => {
  const main = [...document.querySelectorAll("main, dialog[open] .dialog-body")].at(-1);
  return [main.scrollWidth > main.clientWidth, main.scrollHeight > main.clientHeight];
}"""


def tour(server, make, look):
    """Calls `look(device, name)` on each of a class's screens."""
    school = School(server, MANY_WORDS).fill()
    teacher = make(**school.remembered()).open(server.url)
    teacher.tap("grown-ups").control(f"class-{school.code}").wait_for()
    look(teacher, "start")
    teacher.tap("new-class").control("open-class").wait_for()
    look(teacher, "setup")
    teacher.tap("close", "grown-ups", f"class-{school.code}").page.locator(".qr").wait_for()
    look(teacher, "gathering")
    teacher.tap(f"pupil-{school.pupil('Ada')['id']}").control("save").wait_for()
    look(teacher, "pupil")
    teacher.tap("close")

    pupil = make().open(school.url)
    pupil.control("name-1").fill("Maximiliane")
    pupil.tap("add-name")
    look(pupil, "join")
    pupil.tap("join").control("leave").wait_for()
    look(pupil, "waiting")
    pupil.tap("leave").control("join").wait_for()
    pupil.page.goto("about:blank")

    school.start()
    knows = mixed_ability()
    for number, name in enumerate(NAMES[::4]):
        school.play(name, rounds=99 if number == 1 else 3 + number, knows=knows)
    teacher.page.reload()
    teacher.control("again-2").wait_for()
    look(teacher, "live")
    teacher.tap("report", "show-pupils").control("print").wait_for()
    look(teacher, "report")


@pytest.fixture
def server(tmp_path):
    """With a link for phones, so that there is a QR code."""
    with Server(tmp_path, lan=True, timings={"lease": 600}) as running:
        yield running


def check_fit(device, name, size):
    sideways, downwards = device.page.evaluate(SCROLLS)
    assert not sideways, (name, size)
    assert not (downwards and size != PHONE and name in ("gathering", "live")), (name, size)


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_screen_fits_and_is_accessible(language, server, device, tmp_path):
    def look(shown, name):
        for size in (PHONE, TABLET, TV):
            shown.resize(size).page.screenshot(path=tmp_path / f"{name}-{size[0]}.png")
            check_fit(shown, name, size)
            if language == "en" and size != TV:
                assert shown.axe_findings() == [], (name, size)
        if name == "report":
            shown.page.pdf(path=tmp_path / "report.pdf", format="A4", margin=MARGINS)

    tour(server, lambda **stored: device(TV, language=language, **stored), look)


def test_every_screen_fits_in_other_engines(server, driven, tmp_path):
    def look(shown, name):
        for size in (PHONE, TABLET):
            assert shown.resize(size).misfits() == [], (name, size)
            check_fit(shown, name, size)
            shown.page.screenshot(tmp_path / f"{name}-{size[0]}.png")

    tour(server, lambda **stored: driven(TABLET, **stored), look)
