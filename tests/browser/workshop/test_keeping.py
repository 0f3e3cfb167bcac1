"""A teacher's work outlasts a cleared browser, a second tab, a reload and a closed editor."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.album.test_past_games import clear_script_storage
from tests.browser.workshop.test_workshop import paste, rows_of, started_edition, upload

pytestmark = pytest.mark.slow

WORDS = "dog - Hund\ncat - Katze\nox - Ochse"
THREE_LANGUAGES = "English,German,French\ndog,Hund,chien\ncat,Katze,chat"


@pytest.fixture
def teacher(device, server):
    """Has a set called "Animals", and is in the set-up."""
    phone = paste(device().open(server.url).tap("grown-ups", "own-topdog"), WORDS)
    phone.control("set-name").fill("Animals")
    return phone.tap("use")


def names(phone):
    return phone.dialog.locator(".ws-kept bdi")


def forget_all_but_the_cookie(phone, server):
    phone.page.evaluate("importFile('workshop/copies.js').then((all) => all.exchangeCopies())")
    phone.page.goto(f"{server.url}/healthz")
    clear_script_storage(phone)
    return phone.open(server.url)


def test_sets_and_drafts_come_back_as_they_last_were_and_removed_ones_stay_away(
    teacher, device, server
):
    paste(teacher.tap("own-edition"), "red - rot\nblue - blau").tap("use", "own-edition")
    teacher.tap("open-kept").control("text-1").fill("hound")
    teacher.tap("use", "own-edition", "forget-kept", "yes", "open-kept")
    teacher.control("text-2").fill("kitten")

    forget_all_but_the_cookie(teacher, server).until("localStorage['playmat/workshop.drafts']")
    teacher.tap("game-topdog", "own-edition")
    expect(names(teacher)).to_have_text(["Animals", "Animals"])
    expect(teacher.tap("open-kept").control("text-2")).to_have_value("kitten")
    edition = started_edition(teacher.tap("use"))
    assert [text for text, _ in rows_of(edition)] == ["hound", "kitten", "ox"]

    forget_all_but_the_cookie(teacher, server).tap("grown-ups", "own-topdog")
    expect(names(teacher)).to_have_text(["Animals"])
    pupil = device()
    with pupil.page.expect_response("**/ui/copies") as asked:
        pupil.open(server.url)
    assert asked.value.json()["missing"] == []


@pytest.mark.parametrize("is_begun", [False, True], ids=["set", "draft"])
def test_two_tabs_that_change_one_set_both_keep_their_change(teacher, server, is_begun):
    first, second = teacher.page, teacher.context.new_page()
    teacher.tap("own-edition", "open-kept")
    if is_begun:
        teacher.control("text-3").fill("bull")
    teacher.page = second
    teacher.open(server.url).tap("grown-ups", "own-topdog", "open-kept")
    for teacher.page, key, text in ((first, "text-1", "hound"), (second, "text-2", "kitten")):
        teacher.control(key).fill(text)
    drafts = second.evaluate("localStorage['playmat/workshop.drafts']")
    assert "hound" in drafts and "kitten" in drafts

    for teacher.page in (first, second):
        teacher.tap("use", "own-edition")
    expect(names(teacher)).to_have_text(["Animals (2)", "Animals"])
    expect(teacher.tap("open-kept").control("text-1")).to_have_value("hound")


def test_a_copy_that_reaches_the_server_after_its_removal_does_not_come_back(teacher, server):
    exchange = "importFile('workshop/copies.js').then((all) => all.exchangeCopies())"
    [animals] = json.loads(teacher.until("localStorage['playmat/workshop.kept']"))
    teacher.tap("own-edition", "forget-kept", "yes")
    teacher.until("localStorage['playmat/workshop.kept'] === '[]'")
    teacher.page.evaluate(exchange)

    late = teacher.context.request.post(
        f"{server.url}/ui/copies/{animals['id']}",
        data=json.dumps(animals).encode(),
        headers={"Origin": server.url},
    )
    assert late.ok
    teacher.page.evaluate(exchange)
    assert teacher.page.evaluate("localStorage['playmat/workshop.kept']") == "[]"


def test_a_tab_reads_its_own_box_and_leaves_another_s_text(device, server):
    phone = device().open(server.url).tap("grown-ups", "own-topdog")
    phone.control("pasted").fill(WORDS)
    first, phone.page = phone.page, phone.context.new_page()
    phone.open(server.url).tap("grown-ups", "own-topdog").control("pasted").fill("red - rot")
    phone.page = first
    expect(phone.tap("read-pasted").control("text-1")).to_have_value("dog")
    expect(phone.tap("use", "own-edition").control("pasted")).to_have_value("red - rot")


def test_what_was_said_about_the_columns_outlasts_a_reload(device, server):
    def choose_file(content):
        upload(
            phone.open(server.url).tap("grown-ups", "own-topdog"),
            "questions-file",
            "a.csv",
            content.encode(),
        )

    phone = device()
    choose_file(THREE_LANGUAGES)
    phone.control("reading-column-C").select_option("answer")
    expect(phone.control("answer-1")).to_have_value("chien")
    phone.open(server.url).tap("grown-ups", "own-topdog", "open-draft")
    expect(phone.control("answer-1")).to_have_value("chien")

    choose_file(THREE_LANGUAGES + "\nox,Ochse,bœuf")
    expect(phone.control("answer-3")).to_have_value("bœuf")
    expect(phone.control("reading-column-C")).to_have_value("answer")
    choose_file(THREE_LANGUAGES.replace("French", "Spanish"))
    expect(phone.dialog).to_contain_text("Which column is asked")


def test_closing_the_editor_asks_and_the_set_up_says_which_questions_it_has(teacher):
    teacher.tap("own-edition", "open-kept", "close", "own-edition", "open-kept")
    teacher.control("text-1").fill("hound")
    teacher.page.keyboard.press("Escape")
    expect(teacher.dialog).to_contain_text("Play with these questions?")
    expect(teacher.tap("no").dialog).to_contain_text("Animalswithout your unfinished changes")
    expect(teacher.tap("close", "grown-ups", "new-class").dialog).to_contain_text(
        "without your unfinished"
    )

    teacher.tap("close", "grown-ups", "own-topdog", "open-kept", "close", "yes")
    expect(teacher.dialog).to_contain_text("Animalsyour own")
    assert rows_of(started_edition(teacher))[0] == ["hound", "Hund"]
