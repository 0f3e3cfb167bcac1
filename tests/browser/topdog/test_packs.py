"""Pictures in questions and reports, and each player's own pack."""

import re

import pytest
from playwright.sync_api import expect

from playmat.core.pictures import COLOURS, SHAPES, THINGS, in_words
from tests.browser.topdog import scenes

pytestmark = pytest.mark.slow

COUNT = {
    "text": "How many?",
    "picture": "dog dog dog",
    "choices": ["2", "3", "Lots"],
    "pictures": ["dots 2", "dots 3", "dots 10"],
    "answer": 1,
}
DRAW = """async (pictures) => {
  const module = await importFile("games/topdog/art/question-pictures.js");
  return pictures.map((picture) => {
    const drawn = document.body.appendChild(module.labelledDrawing(picture));
    return [drawn.getAttribute("aria-label"), drawn.getBBox().width > 50];
  });
}"""


def helps(server, page):
    code = page.url.rpartition("/")[2]
    return [seat["help"] for seat in server.http.get(f"/api/tables/{code}").json()["seats"]]


@pytest.mark.one_device
def test_pictures_are_large_and_have_words_in_the_question_the_log_and_the_report(server, device):
    record = scenes.asked(questions=[COUNT]).record()
    phone = device().sit(server.store_table(record, own_edition=True))
    picture = phone.stage.get_by_role("img", name="dog, dog, dog")
    expect(picture).to_be_in_viewport(ratio=1)
    assert picture.bounding_box()["height"] > 80
    expect(phone.control("answer 1")).to_have_accessible_name(re.compile(r"^\D*3$"))
    expect(phone.control("answer 2").get_by_text("Lots")).to_be_visible()
    assert phone.axe_findings() == []

    phone.tap("answer 0").control("roll").wait_for()
    expect(phone.page.locator(".td-last-answer")).to_be_hidden()
    logged = phone.tap("log").dialog.get_by_role("img", name="dog, dog, dog")
    expect(logged).to_be_in_viewport(ratio=1)
    row = phone.tap("close", "menu", "report").dialog.locator(".report-questions tbody tr")
    expect(row.get_by_role("img", name="dog, dog, dog")).to_be_visible()
    expect(row.locator(".choice .drawing")).to_have_count(2)


def test_the_page_draws_every_picture_and_words_it_as_the_terminal_does(server, device):
    coloured = [f"{colour}-{shape}" for colour in COLOURS for shape in SHAPES]
    others = ["bone  heart ?", "dots 0", "dots 10", "clock 12:00", "clock 12:35"]
    pictures = [*THINGS, *SHAPES, *COLOURS, *coloured, *others]
    phone = device(language="de").open(server.url)
    phone.control("code").wait_for()
    expected = [[in_words(picture, "de"), True] for picture in pictures]
    assert phone.page.evaluate(DRAW, pictures) == expected


@pytest.mark.one_device
def test_a_pack_goes_with_its_name_whatever_the_step_of_help(server, device):
    phone = device(name="Mia").open(server.url).tap("game-topdog", "pack-1", "choose-counting")
    phone.tap("help-1", "step-2", "start").stage.wait_for()
    phone.open(server.url).tap("game-topdog", "help-1", "step-0")
    expect(phone.control("pack-1")).to_have_accessible_name("Quiz for Mia: Counting")
    phone.control("name-1").fill("Ada")
    expect(phone.control("pack-1")).to_have_accessible_name(re.compile("usual"))


def test_a_guest_and_the_host_choose_packs_and_the_guests_phone_remembers(server, device):
    def lobby():
        return server.open_table("topdog", [{"name": "Ada"}, {"open": True}, {"open": True}])

    table = lobby()
    host = device().enter(table)
    guest = device(name="Mia").open(table.url).tap("pack", "choose-shapes", "join")
    expect(host.control("pack-2")).to_have_accessible_name("Quiz for Mia: Shapes and colours")
    host.tap("pack-2", "choose-clock", "pack-1", "choose-times")
    expect(guest.page.get_by_role("img", name="Times tables")).to_be_visible()
    assert helps(server, guest.page) == [{"pack": "times"}, {"pack": "clock"}, None]

    guest.open(lobby().url).tap("join")
    expect(guest.control("pack-2")).to_have_accessible_name("Quiz for Mia: The clock")
    assert guest.axe_findings() == []


def test_a_teacher_picks_a_pack_in_two_taps_and_gives_one_pupil_another(server, device):
    teacher = device().open(server.url)
    teacher.tap("grown-ups", "new-class", "class-questions-times", "open-class")
    teacher.page.wait_for_url("**/c/*")
    join = f"/api/classes/{teacher.page.url.rpartition('/')[2]}"
    token = server.http.post(f"{join}/join", json={"names": ["Ada", "Ben"]}).json()["token"]
    teacher.page.get_by_role("button", name="Ada").click()
    teacher.tap("pupil-pack", "choose-counting", "save")
    teacher.tap("start")
    pupils = {"Authorization": f"Bearer {token}"}
    teacher.control("start").wait_for(state="detached")
    table = server.http.get(join, headers=pupils).json()["table"]
    setup = server.http.get(f"/api/tables/{table}/setup", headers=pupils).json()
    assert (setup["name"], setup["questions"]) == ("Times tables", 81 + 60)
    assert setup["help"] == [{"pack": "counting"}, None]
