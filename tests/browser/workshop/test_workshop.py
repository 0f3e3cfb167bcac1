"""A teacher brings questions, and an owner of the printed game brings its board."""

import csv

import pytest
from playwright.sync_api import expect

from playmat.games.topdog.edition.export import as_toml
from playmat.games.topdog.edition.model import EDITIONS, check_edition
from tests.support.sheets import HEADINGS, VOCABULARY, answers_in, as_csv, read, saved, workbook

pytestmark = pytest.mark.slow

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
    phone.page.evaluate(
        """async () => {
          const shell = document.querySelector("link[rel=icon]").href;
          const { transport } = await import(new URL("api.js", shell));
          const { send } = transport;
          transport.send = async (path, call) => {
            const answer = await send(path, call);
            if (path === "api/tables") window.opened = [answer.status, JSON.parse(call.body)];
            return answer;
          };
        }"""
    )
    status, table = phone.tap("start").until("window.opened")
    assert status == 201
    return table["edition"]


def assert_accessible_and_no_wider_than_the_dialog(phone):
    assert phone.axe_findings() == []
    assert phone.dialog.locator(".dialog-body").evaluate("e => e.scrollWidth <= e.clientWidth")


def rows_of(edition):
    return [[each["text"], each["choices"][each["answer"]]] for each in edition["questions"]]


def paste(phone, text):
    phone.control("pasted").fill(text)
    return phone.tap("read-pasted")


def keep_on_device(phone, *items):
    phone.page.evaluate(
        """async (items) => {
          const { remember } = await importFile("shell/device/storage.js");
          remember("workshop.kept", items);
        }""",
        list(items),
    )


@pytest.mark.one_device
def test_a_vocabulary_file_is_previewed_played_and_remembered(device, server):
    phone = device().open(server.url).tap("grown-ups", "own-topdog")
    words = [["Animal", "Tiername"], *VOCABULARY, [MARKUP, MARKUP]]
    upload(phone, "questions-file", "Week 3.xlsx", saved(workbook(Old=VOCABULARY[:3], New=words)))
    phone.control("reading-sheet").select_option("New")
    expect(phone.control("text-1")).to_have_value("Animal")
    phone.control("set-name").fill("Animals")
    phone.tap("reading-headings")
    expect(phone.control("answer-1")).to_have_value("Hund")
    expect(phone.control("reading-headings")).to_be_focused()
    expect(phone.dialog.locator(".ws-borrowed")).to_have_count(7)
    assert_accessible_and_no_wider_than_the_dialog(phone)

    edition = started_edition(phone.tap("use"))
    assert (edition["name"], edition["base"], rows_of(edition)) == ("Animals", "lesson", words[1:])
    assert edition["practice"] is True

    # Questions and board are two choices, and both outlast a reload.
    edition = started_edition(phone.open(server.url).tap("game-topdog", "edition-quick"))
    assert (edition["base"], rows_of(edition)) == ("quick", words[1:])
    assert started_edition(phone.open(server.url).tap("game-topdog", "questions-usual")) == "quick"

    phone.open(server.url).tap("game-topdog", "own-edition", "open-kept")
    phone.control("set-name").fill("Week 4")
    phone.tap("use", "own-edition")
    expect(phone.dialog.locator(".ws-kept bdi")).to_have_text(["Week 4"])
    assert_accessible_and_no_wider_than_the_dialog(phone)
    phone.tap("forget-kept", "yes")
    expect(phone.control("open-kept")).to_have_count(0)


@pytest.mark.one_device
def test_an_open_file_is_settled_in_the_grid(workshop):
    phone = paste(workshop(), "English,German,French\ndog,Hund,chien\ncat,Katze,chat")
    expect(phone.dialog).to_contain_text("Which column is asked")
    assert_accessible_and_no_wider_than_the_dialog(phone)
    phone.control("reading-column-C").select_option("answer")
    expect(phone.control("answer-1")).to_have_value("chien")
    expect(phone.dialog).to_contain_text("Column B, “German”, was left out.")

    phone.control("text-1").fill("hound")
    phone.control("reading-column-B").select_option("answer")
    phone.tap("no")
    expect(phone.control("reading-column-B")).to_have_value("unused")
    edition = started_edition(phone.tap("use"))
    assert rows_of(edition) == [["hound", "chien"], ["cat", "chat"]]
    assert edition["questions"][0]["languages"] == {"text": "en", "choices": "fr"}


@pytest.mark.one_device
def test_questions_are_edited_turned_round_and_saved_as_a_file(workshop):
    phone = paste(workshop(), "dog - Hnud\ncat - Katze\nox - Ochse")
    phone.control("answer-1").fill("Hund")
    phone.control("language-choices").select_option("de")
    phone.tap("easy-1", "remove-3", "add-question")
    phone.page.keyboard.type('=1+"1"')
    phone.tap("use")
    expect(phone.dialog.locator(".ws-faulty")).to_contain_text("The answer is missing.")
    borrowed = [phone.control(f"wrong-2-{place}").input_value() for place in (1, 2)]
    assert sorted(borrowed) == ["Hund", "Ochse"]

    phone.control("answer-4").fill("1/2")
    phone.tap("turn-round")
    expect(phone.control("text-1")).to_have_value("Hund")
    phone.control("wrong-2-1").fill("kitten")
    with phone.page.expect_download() as download:
        phone.tap("save-file")
    content = download.value.path().read_bytes()
    assert not any(
        cell.startswith("=1") for row in csv.reader(content.decode().splitlines()) for cell in row
    )

    edition = started_edition(phone.tap("use"))
    expected = [["Hund", "dog"], ["Katze", "cat"], ["1/2", '=1+"1"']]
    assert rows_of(edition) == answers_in(content) == expected
    first, second, _ = edition["questions"]
    assert (first["easy"], first["languages"]) == (True, {"text": "de"})
    assert "kitten" in second["choices"]
    again = read(content)
    assert (again.questions[0].easy, again.languages) == (True, {"text": "de"})


def test_choices_are_borrowed_from_what_the_set_holds_when_it_is_used(workshop):
    phone = paste(workshop(), "Haus - house\nHeim - home\nHund - dog\nKatze - cat")
    phone.control("answer-1").fill("house, home")
    edition = started_edition(phone.tap("remove-4", "use"))
    assert [sorted(question["choices"]) for question in edition["questions"][:2]] == [
        ["dog", "house, home"],
        ["dog", "home"],
    ]


def test_what_was_left_out_stands_apart_and_the_rest_survives_editing_and_saving(workshop):
    gift = [
        "Floats and sinks",
        "Which sinks?{~Cork =Iron ~Wax ~Both A and C}",
        "Which fly?{~%50%bat ~%50%owl ~cow}",
        "Who barks?{=dog =hound}",
        "Who hunts?{=hound}",
        "Who purrs?{=cat}",
    ]
    phone = paste(workshop(), "\n\n".join(gift))
    left_out = phone.dialog.locator(".ws-left-out")
    expect(left_out.locator("li")).to_have_text(["Row 5: “Which fly?” has several right answers."])
    expect(phone.dialog.locator(".ws-told")).to_contain_text("“Floats and sinks” was taken for")
    assert_accessible_and_no_wider_than_the_dialog(phone)

    phone.tap("use", "own-edition", "open-kept").control("text-1").fill("What sinks?")
    with phone.page.expect_download() as download:
        phone.tap("save-file")
    from_file = [question.data() for question in read(download.value.path().read_bytes()).questions]
    for sinks, barks, *_ in (from_file, started_edition(phone.tap("use"))["questions"]):
        assert (sinks["choices"], sinks["answer"]) == (["Cork", "Iron", "Wax", "Both A and C"], 1)
        assert sorted(barks["choices"]) == ["Iron", "cat", "dog"]


def test_nothing_typed_is_lost(workshop, server):
    phone = workshop()
    phone.control("pasted").fill("dog = Hund\ncat = Katze")
    phone.page.mouse.click(2, 2)
    phone.tap("read-pasted").control("text-2").fill("kitten")
    phone.tap("back").open(server.url).tap("grown-ups", "own-topdog")
    expect(phone.control("pasted")).to_have_value("dog = Hund\ncat = Katze")
    expect(phone.tap("open-draft").control("text-2")).to_have_value("kitten")
    phone.tap("use", "own-edition")
    expect(phone.control("open-draft")).to_have_count(0)

    phone.tap("read-pasted", "use", "own-edition")
    expect(phone.dialog.locator(".ws-kept bdi")).to_have_text(["My questions (2)", "My questions"])
    expect(phone.control("pasted")).to_have_value("")


def test_the_draft_of_a_deleted_set_leaves_a_new_set_of_that_name_alone(workshop):
    phone = paste(workshop(), "dog - Hund\ncat - Katze\nox - Ochse")
    phone.tap("use", "own-edition", "open-kept").control("text-1").fill("hound")
    phone.tap("back", "forget-kept", "yes")
    paste(phone, "red - rot\nblue - blau\ngreen - grün").tap("use", "own-edition", "open-kept")
    expect(phone.control("text-1")).to_have_value("red")

    phone.tap("back", "open-draft")
    expect(phone.control("text-1")).to_have_value("hound")
    phone.tap("use", "own-edition")
    expect(phone.dialog.locator(".ws-kept bdi")).to_have_text(["My questions (2)", "My questions"])


def test_a_set_that_had_no_room_stays_chosen_after_another_visit(device, server):
    question = {"text": "x" * 2_499_800, "choices": ["a", "b"], "answer": 0}
    phone = device().open(server.url)
    keep_on_device(phone, {"kind": "questions", "name": "Huge", "questions": [question]})
    paste(phone.tap("game-topdog", "own-edition"), "dog - Hund\ncat - Katze\nox - Ochse")
    phone.tap("use", "own-edition")
    expect(phone.control("open-kept")).to_have_count(1)
    assert started_edition(phone.tap("close"))["name"] == "My questions"


def test_a_board_s_ways_to_ask_are_played_as_the_set_up_shows_them(workshop, server):
    def ways_played():
        edition = check_edition(started_edition(phone))
        return edition.spoken, edition.practice

    phone = workshop()
    board = EDITIONS.load("quick").data() | {"goal": 1, "spoken": True, "practice": True}
    upload(phone, "edition-file", "ours.toml", as_toml(check_edition(board)).encode())
    expect(phone.tap("use").control("options")).to_have_text("Practise")
    assert ways_played() == (False, True)

    phone.open(server.url).tap("game-topdog", "way-together")
    expect(phone.control("options")).to_have_text("Answer aloud · Practise")
    phone.tap("options", "practice-off", "options-done")
    expect(phone.control("options")).to_have_text("Answer aloud")
    assert ways_played() == (True, False)


def test_a_set_that_the_first_release_kept_is_played_and_edited(device, server):
    question = {"row": 2, "text": "dog", "choices": ["Kuh", "Hund"], "answer": 1, "borrowed": True}
    questions = [question, {**question, "row": 3, "text": "cow", "answer": 0}]
    phone = device().open(server.url)
    keep_on_device(
        phone, {"kind": "questions", "name": "Old", "board": "quick", "questions": questions}
    )
    phone.tap("game-topdog")
    expect(phone.control("questions-own:Old")).to_have_count(1)
    phone.tap("own-edition", "open-kept").control("text-1").fill("hound")
    edition = started_edition(phone.tap("use"))
    assert (edition["base"], rows_of(edition)) == ("quick", [["hound", "Hund"], ["cow", "Kuh"]])


@pytest.mark.one_device
def test_pasted_cells_are_mended_in_german_with_the_keyboard(workshop):
    phone = workshop(language="de")
    keyboard = phone.page.keyboard
    with phone.page.expect_download() as download:
        phone.control("questions-template").press("Enter")
    assert download.value.suggested_filename == "Top Dog Fragen.xlsx"

    phone.control("pasted").fill("Frage\tAntwort\tFalsch\nHund\t\tcat\n\nKatze\tcat\tcat\n")
    for key in ("ControlOrMeta+a", "ControlOrMeta+x", "ControlOrMeta+v"):
        keyboard.press(key)
    expect(phone.dialog.locator(".ws-problems li")).to_have_text(
        [
            "Zeile 2Die Antwort fehlt. Hund cat",
            "Zeile 4Die Antwort „cat“ steht zweimal da. Katze cat cat",
        ]
    )
    expect(phone.dialog.locator("h2")).to_be_focused()
    assert_accessible_and_no_wider_than_the_dialog(phone)

    phone.control("pasted").fill(as_csv([[f"{n} + 1", n + 1] for n in range(50)]).decode())
    for key in ("Tab", "Tab", "Enter"):
        keyboard.press(key)
    phone.control("show-more").press("Enter")
    expect(phone.dialog.locator("ol > li")).to_have_count(50)
    expect(phone.control("text-41")).to_be_focused()
    phone.control("use").press("Enter")
    assert started_edition(phone)["name"] == "Meine Fragen"


@pytest.mark.one_device
def test_an_edition_shows_its_mistakes_or_its_board_and_verdict_and_takes_questions(workshop):
    phone = workshop()
    board = EDITIONS.load("quick").data()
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
    other = as_toml(check_edition({**board, "arrow_to": board["arrow_to"] + 1}))
    upload(phone, "edition-file", "other.toml", other.encode())
    phone.tap("use", "own-edition")
    expect(phone.dialog.locator(".ws-kept bdi")).to_have_text([f"{MARKUP} (2)", MARKUP])
    upload(phone, "questions-file", "words.csv", as_csv([HEADINGS, *VOCABULARY]))
    edition = check_edition(started_edition(phone.tap("use")))
    assert (edition.goal, len(edition.questions)) == (1, len(VOCABULARY))


def test_a_full_device_says_so_and_keeps_what_it_has(workshop):
    question = {"row": 1, "text": "x" * 2_499_800, "choices": ["a", "b"], "answer": 0}
    old = {"kind": "questions", "name": "Old", "board": "lesson", "questions": [question]}
    phone = workshop()
    keep_on_device(phone, old)
    upload(phone, "questions-file", "New.csv", as_csv(VOCABULARY))
    phone.tap("use")
    expect(phone.page.get_by_text("no room to remember").first).to_be_visible()
    phone.tap("own-edition")
    expect(phone.dialog.locator(".ws-kept bdi")).to_have_text(["Old"])
