"""A teacher brings questions, and an owner of the printed game brings its board."""

import pytest
from playwright.sync_api import expect

from playmat.games.topdog.edition.export import as_toml
from playmat.games.topdog.edition.model import check_edition, load_edition
from tests.support.sheets import HEADINGS, VOCABULARY, as_csv, saved, workbook

MARKUP = '<img src="x" onerror="alert(1)">{count}' + "w" * 200


@pytest.fixture
def workshop(device, server):
    def enter(**options):
        return device(**options).open(server.url).tap("game-topdog", "own-edition")

    return enter


def upload(phone, key, name, content):
    phone.control(key).set_input_files({"name": name, "mimeType": "", "buffer": content})


def started_edition(phone):
    """The edition with which the start page opens a table, which must be accepted."""
    with phone.page.expect_response("**/api/tables") as opening:
        phone.tap("start")
    assert opening.value.status == 201
    return opening.value.request.post_data_json["edition"]


def assert_accessible_and_no_wider_than_the_dialog(phone):
    assert phone.axe_findings() == []
    assert phone.dialog.locator(".dialog-body").evaluate("e => e.scrollWidth <= e.clientWidth")


def test_a_vocabulary_file_is_previewed_played_and_remembered(device, server):
    phone = device().open(server.url).tap("own-topdog")
    words = [["Animal", "Tiername"], *VOCABULARY, [MARKUP, MARKUP]]
    upload(phone, "sheet-file", "Week 3.xlsx", saved(workbook(Old=VOCABULARY[:3], New=words)))
    phone.control("reading-sheet").select_option("New")
    expect(phone.dialog).to_contain_text("8 questions are ready")
    phone.tap("reading-headings")
    cards = phone.dialog.locator("ol > li")
    expect(cards).to_have_count(7)
    expect(phone.control("reading-headings")).to_be_focused()
    expect(cards.first.locator(".ws-right")).to_have_text("Right: Hund")
    expect(cards.first.locator(".ws-borrowed")).to_have_count(3)
    expect(cards.last.locator("p")).to_have_text(MARKUP)
    assert_accessible_and_no_wider_than_the_dialog(phone)

    edition = started_edition(phone.tap("use"))
    assert edition["name"] == "Week 3"
    assert [[each["text"], each["choices"][each["answer"]]] for each in edition["questions"]] == (
        words[1:]
    )
    assert check_edition(edition).path == load_edition("lesson").path
    assert check_edition(edition).paw == load_edition("lesson").paw

    phone.open(server.url).tap("game-topdog", "own-edition")
    expect(phone.control("open-kept")).to_contain_text("Week 3")
    assert_accessible_and_no_wider_than_the_dialog(phone)
    phone.tap("open-kept").control("set-name").fill("Week 4")
    phone.tap("use", "own-edition")
    expect(phone.dialog.locator(".ws-kept bdi")).to_have_text(["Week 4"])
    phone.tap("forget", "yes")
    expect(phone.control("open-kept")).to_have_count(0)


def test_pasted_cells_are_mended_in_german_with_the_keyboard(workshop):
    phone = workshop(language="de")
    keyboard = phone.page.keyboard
    with phone.page.expect_download() as download:
        phone.control("sheet-template").press("Enter")
    assert download.value.suggested_filename == "Top-Dog-Fragen.xlsx"

    phone.control("pasted").fill("Frage\tAntwort\tFalsch\nHund\t\tcat\n\nKatze\tcat\tcat\n")
    for key in ("ControlOrMeta+a", "ControlOrMeta+x", "ControlOrMeta+v"):
        keyboard.press(key)
    expect(phone.dialog.locator(".ws-problems li")).to_have_text(
        ["Zeile 2Die Antwort fehlt.", "Zeile 4Die Antwort „cat“ steht zweimal da."]
    )
    expect(phone.dialog.locator("h2")).to_be_focused()
    assert_accessible_and_no_wider_than_the_dialog(phone)

    phone.control("pasted").fill(as_csv([[f"{n} + 1", n + 1] for n in range(70)]).decode())
    for key in ("Tab", "Tab", "Enter"):
        keyboard.press(key)
    phone.control("show-all").press("Enter")
    expect(phone.dialog.locator("ol > li")).to_have_count(70)
    expect(phone.dialog.locator("ol > li").nth(60)).to_be_focused()
    phone.control("board-lesson").press("ArrowRight")
    phone.control("use").press("Enter")
    edition = started_edition(phone)
    assert edition["name"] == "Meine Fragen"
    assert tuple(edition["path"]) == load_edition("standard").path


def test_an_edition_shows_its_mistakes_or_its_board_and_verdict_and_takes_questions(workshop):
    phone = workshop()
    board = load_edition("quick").data()
    # A short game keeps the trial quick.
    board |= {"name": MARKUP, "goal": 1, "door": {}}
    written = as_toml(check_edition(board))
    upload(phone, "edition-file", "ours.toml", written.replace('"start",', '"strat",').encode())
    expect(phone.dialog.locator(".ws-problems")).to_contain_text("Did you mean 'start'?")

    upload(phone, "edition-file", "ours.toml", written.encode("utf-16"))
    expect(phone.dialog.locator("h2")).to_have_text(MARKUP)
    expect(phone.dialog.get_by_role("img")).to_have_count(1)
    expect(phone.dialog).to_contain_text("won with a full set")
    expect(phone.dialog.locator(".ws-findings")).to_contain_text("The Doggy Door has no cards")
    assert_accessible_and_no_wider_than_the_dialog(phone)

    phone.tap("use", "own-edition")
    upload(phone, "sheet-file", "words.csv", as_csv([HEADINGS, *VOCABULARY]))
    phone.dialog.locator(".tile").last.click()
    edition = check_edition(started_edition(phone.tap("use")))
    assert (edition.goal, len(edition.questions)) == (1, len(VOCABULARY))


def test_a_full_device_says_so_and_keeps_what_it_has(workshop):
    question = {"row": 1, "text": "x" * 2_499_800, "choices": ["a", "b"], "answer": 0}
    old = {"kind": "questions", "name": "Old", "board": "lesson", "questions": [question]}
    phone = workshop()
    phone.page.evaluate(
        """async (old) => {
          const { remember } = await import("/static/shell/device/storage.js");
          remember("workshop.kept", [old]);
        }""",
        old,
    )
    upload(phone, "sheet-file", "New.csv", as_csv(VOCABULARY))
    phone.tap("use")
    expect(phone.page.get_by_text("no room to remember").first).to_be_visible()
    phone.tap("own-edition")
    expect(phone.dialog.locator(".ws-kept bdi")).to_have_text(["Old"])
