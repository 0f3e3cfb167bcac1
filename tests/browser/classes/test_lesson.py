"""A teacher and three tablets, from a pasted list to the report."""

import json

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.browser.classes.school import DETOURS, WORDS
from tests.browser.topdog import taps
from tests.support.browser import TABLET, TV
from tests.support.server import Table
from tests.support.stage import version

TABLETS = [["Ada", "Ben"], ["Cleo", "=Dan"], ["Eli", "Fay"]]


def sign_in(tablet, names):
    for number, name in enumerate(names, start=1):
        if number > 1:
            tablet.tap("add-name")
        tablet.control(f"name-{number}").fill(name)
    tablet.tap("join")
    expect(tablet.page.locator(".waiting-words h2")).to_have_text(f"Hello, {' and '.join(names)}!")


def stop_pausing(server, teacher):
    """A class's tables leave time to read, which only the teacher's token can take away."""
    (membership,) = json.loads(teacher.page.evaluate("localStorage['playmat/classes']"))
    headers = {"Authorization": f"Bearer {membership['token']}"}
    tables = server.http.get(f"/api/classes/{membership['code']}", headers=headers).json()["tables"]
    for table in tables:
        Table(server, table["code"], membership["token"]).ask("POST", "ui/pace", {"pace": 0})


def take_turn(tablet, given):
    """Ada misses every question, and the others miss none. `given` collects the answers."""
    page = tablet.page
    keys = taps.offered(page)
    key = min(keys, key=lambda key: key.startswith((*DETOURS, "cards", "trade", "menu")))
    if key.startswith("answer"):
        name = page.title().split(" · ")[0].split(", ")[1]
        word = tablet.control("question").inner_text()
        right = next(key for key in keys if WORDS[word] in tablet.control(key).inner_text())
        key = next(key for key in keys if (key == right) == (name != "Ada"))
        given.append((name, word))
    moved = page.locator(f'.stage:not([data-version="{version(page)}"])')
    tablet.tap(key)
    asked = page.locator('dialog[open] [data-key="yes"]')
    moved.or_(asked).first.wait_for()
    if asked.count():
        asked.click()
    moved.wait_for()


def play(tablet, given, is_enough=lambda: False):
    while not is_enough() and taps.wait_for_turn_or_end(tablet.page):
        take_turn(tablet, given)


@pytest.mark.slow
def test_a_teacher_and_three_tablets_get_from_a_pasted_list_to_the_report(device, server):
    teacher = device(TV).open(server.url).tap("grown-ups", "new-class", "bring-questions")
    teacher.control("pasted").fill("\n".join(f"{en} - {de}" for en, de in WORDS.items()))
    teacher.tap("read-pasted")
    teacher.control("set-name").fill("Animals")
    teacher.tap("use", "open-class")
    expect(teacher.page.locator(".code-tiles")).to_be_visible()
    link = teacher.page.url

    tablets = [
        device(TABLET).open(link),
        device(TABLET).open(link),
        device(TABLET).open(server.url),
    ]
    tablets[2].control("code").fill(link.rpartition("/")[2].lower())
    tablets[2].tap("join-code")
    for tablet, names in zip(tablets, TABLETS, strict=True):
        sign_in(tablet, names)
    expect(teacher.page.locator(".class-headline h2")).to_have_text("6 pupils are here")
    teacher.tap("regroup", "table-size-2", "in-order")
    expect(teacher.page.locator(".class-table")).to_have_count(3)
    teacher.tap("start")
    for tablet in tablets:
        expect(tablet.stage).to_be_visible()
    stop_pausing(server, teacher)

    given = []
    play(tablets[0], given, lambda: sum(name == "Ada" for name, _ in given) >= 2)
    teacher.tap("last-round", "yes")
    expect(teacher.control("last-round")).to_have_count(0)
    for tablet in reversed(tablets):
        play(tablet, given)
    expect(teacher.page.locator(".class-headline h2")).to_have_text("All tables have finished")
    missed = {word for name, word in given if name == "Ada"}

    tablets[0].tap("missed")
    tablets[0].dialog.get_by_label("Ada").check()
    answers = tablets[0].dialog.locator(".missed-answer")
    expect(answers).to_have_count(len(missed))
    assert set(answers.all_inner_texts()) == {WORDS[word] for word in missed}

    report = teacher.tap("report").dialog
    expect(report.locator(".report-totals")).to_contain_text(f"{len(given)} answers")
    expect(report).not_to_contain_text("Ada")
    teacher.tap("show-pupils")
    expect(report.locator(".report-pupils strong")).to_have_text(["Ada"])
    assert set(report.locator(".report-pupils li li").all_inner_texts()) == missed
    with teacher.page.expect_download() as download:
        teacher.tap("spreadsheet")
    assert download.value.suggested_filename == "Report on Animals.xlsx"
    with download.value.path().open("rb") as file:
        cells = [cell for sheet in openpyxl.load_workbook(file) for row in sheet for cell in row]
    assert {cell.data_type for cell in cells if cell.value == "=Dan"} == {"s"}

    finished = [tablet.page.url for tablet in tablets]
    teacher.tap("hardest")
    for tablet, address in zip(tablets, finished, strict=True):
        expect(tablet.page).not_to_have_url(address)
        expect(tablet.page.locator(".td:not([data-over])")).to_be_visible()
