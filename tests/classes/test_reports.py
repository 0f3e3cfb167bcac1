"""The report of a class and of a single table, and what each pupil is shown."""

from io import BytesIO
from zipfile import ZipFile

import pytest
from openpyxl import load_workbook

import playmat
from playmat.classes.reports.answers import Results
from playmat.classes.reports.report import MAX_HARDEST, hardest, missed_by, report
from playmat.classes.reports.spreadsheet import spreadsheet
from playmat.core.quiz import Answer
from playmat.games import QUIZ_GAME
from tests.support.classes import LESSON, RIGHT, WRONG, download, open_class, play
from tests.support.client import ADA, BOT, OPEN
from tests.support.service import running_service

QUESTIONS = QUIZ_GAME.editions.load(LESSON).questions


def results(**pupils):
    """Each pupil's answers are as in "3:1 3:0", a question and a choice. Choice 0 is right."""
    answers = []
    for name, written in pupils.items():
        for question, choice in (map(int, one.split(":")) for one in written.split()):
            answers.append((name, Answer(0, QUESTIONS[question], choice, choice == 0, 0, 0)))
    return Results("Unit 3", list(pupils), answers, finished=True)


def test_the_hardest_question_is_the_one_that_most_miss_and_not_one_pupils_slip():
    made = report(results(A="0:0 1:1 2:1 2:1", B="0:0 1:2 1:0", C="1:2 1:1 1:0", D="1:0", E=""))
    assert [row.text for row in made.questions] == ["Word 1", "Word 2", "Word 0"]
    first = made.questions[0]
    assert (first.answer, first.asked, first.missed) == ("right 1", 7, 4)
    assert (first.pupils, first.pupils_missed, first.retried, first.learned) == (4, 3, 2, 1)
    assert {(one.given, one.count) for one in first.wrong} == {("wrong 1", 2), ("worse 1", 2)}
    next_times = [[cell.next_time for cell in pupil.answers] for pupil in made.pupils]
    assert next_times == [[None, False, None], [True, None], [False], [None], []]
    counts = [(pupil.asked, pupil.right) for pupil in made.pupils]
    assert (counts, made.hardest) == ([(4, 1), (3, 2), (3, 1), (1, 1), (0, 0)], 2)


def test_a_game_with_the_hardest_has_only_missed_questions_and_not_too_many():
    assert hardest(results(A="0:0 5:1 7:0 7:2"), QUESTIONS) == (5, 7)
    many = hardest(results(A=" ".join(f"{n}:1" for n in range(20)), B="19:1"), QUESTIONS)
    assert (len(many), many[-1]) == (MAX_HARDEST, 19)


def test_a_pupil_is_told_each_missed_question_once_and_whether_they_have_it_now():
    told = missed_by(results(A="0:0 1:1 2:1 1:2 1:0", B="3:1"), "A")
    shown = [(one["text"], one["answer"], one["given"], one["learned"]) for one in told["missed"]]
    assert shown == [
        ("Word 1", "right 1", "worse 1", True),
        ("Word 2", "right 2", "wrong 2", False),
    ]


@pytest.mark.anyio
async def test_a_missed_question_comes_back_and_the_report_says_how_that_went(client):
    lesson = await open_class(client, "Ada", "Ben", "Cem Dia", table_size=2, start=True)
    assert await lesson.ask("GET", "api/report") == {"answers": []}
    met = []

    def ada_misses_her_first(name, question):
        met.append(name)
        return WRONG if name == "Ada" and met.count(name) == 1 else RIGHT

    given = await lesson.play("Ada", answers=10, choose=ada_misses_her_first)
    assert (await lesson.ask("GET", "api/report"))["answers"] == given
    made = await lesson.ask("GET", "ui/report")
    [missed] = [answer for answer in given if not answer["right"]]
    assert (made["finished"], made["questions"][0]["text"]) == (False, missed["question"])
    assert [pupil["name"] for pupil in made["pupils"]] == ["Ada", "Ben", "Cem", "Dia"]
    assert made["pupils"][0]["answers"][0]["next_time"] is True

    path = f"ui/{await lesson.table_of('Ada')}/missed"
    [ada] = (await client.ask("GET", path, token=lesson.tokens["Ada"]))["players"]
    [ben] = (await client.ask("GET", path, token=lesson.tokens["Ben"]))["players"]
    assert ([one["text"] for one in ada["missed"]], ben["missed"]) == ([missed["question"]], [])


@pytest.mark.anyio
async def test_a_pupils_missed_questions_stay_through_later_games(client):
    lesson = await open_class(client, "Ada", "Ben", start=True)
    given = await lesson.play("Ada", answers=4, choose=lambda *_: WRONG)
    first = await lesson.table_of("Ada")
    await lesson.ask("POST", "ui/again", {"interrupt": True})
    for table in (first, await lesson.table_of("Ada")):
        [ada] = (await client.ask("GET", f"ui/{table}/missed", token=lesson.tokens["Ada"]))[
            "players"
        ]
        own = {one["question"] for one in given if one["pupil"] == "Ada"}
        assert {one["text"] for one in ada["missed"]} == own != set()


@pytest.mark.anyio
async def test_a_class_plays_its_hardest_questions_and_they_join_the_same_report(client):
    lesson = await open_class(client, "Ada Ben", start=True)
    again = {"hardest": True, "interrupt": True}
    assert await lesson.refusal("POST", "ui/again", again) == (409, "nothing-missed")
    missed = await lesson.play("Ada", answers=2, choose=lambda *_: WRONG)
    await lesson.ask("POST", "ui/again", again)
    later = await lesson.play("Ada", answers=6)
    assert {one["question"] for one in later} == {one["question"] for one in missed}
    made = await lesson.ask("GET", "ui/report")
    assert (len(made["questions"]), sum(row["asked"] for row in made["questions"])) == (2, 8)

    await lesson.ask("POST", "ui/again", {"interrupt": True})
    setup = await client.ask(
        "GET", f"api/{await lesson.table_of('Ada')}/setup", token=lesson.teacher
    )
    assert setup["questions"] == len(QUESTIONS)


@pytest.mark.anyio
async def test_a_spoken_answer_counts_for_who_was_asked_unless_a_bot_judged_it(client):
    lesson = await open_class(client, "Ada", "Ben", edition={**LESSON, "spoken": True}, start=True)
    [judged] = await lesson.play("Ada", answers=1, choose=lambda *_: "wrong")
    asked = "Ada" if judged["pupil"] == "Ben" else "Ben"
    await lesson.ask("POST", f"ui/pupils/{(await lesson.ids('Ben'))[0]}/bot")
    await lesson.play("Ada", answers=3, choose=lambda *_: "wrong")
    assert (await lesson.ask("GET", "api/report"))["answers"] == [{**judged, "pupil": asked}]


@pytest.mark.anyio
async def test_a_single_table_has_the_report_with_no_classes_and_no_database():
    async with running_service() as client:
        code, host = await client.open(ADA, OPEN, BOT, game="topdog", edition=LESSON, pace=10)
        assert (await client.call("GET", f"ui/{code}/report", token=host))[0] == 409
        guest = await client.join(code, "Ada")
        tokens = {"Ada (1)": host, "Ada (2)": guest}
        given = await play(client, code, tokens, answers=4, choose=lambda *_: WRONG)

        made = await client.ask("GET", f"ui/{code}/report", token=host)
        assert [pupil["name"] for pupil in made["pupils"]] == list(tokens)
        assert sum(pupil["asked"] for pupil in made["pupils"]) == 4
        assert load_workbook(
            BytesIO(await download(client, f"/ui/tables/{code}/report.xlsx", host))
        )
        for method, call in [("GET", "report"), ("GET", "report.xlsx"), ("POST", "hardest")]:
            assert (await client.call(method, f"ui/{code}/{call}", token=guest))[0] == 403

        new = (await client.ask("POST", f"ui/{code}/hardest", token=host))["code"]
        assert (await client.ask("POST", f"ui/{code}/hardest", token=host))["code"] == new
        assert (await client.look(code, guest))["next"] == new
        later = await play(client, new, tokens, answers=5)
        assert {one["question"] for one in later} <= {one["question"] for one in given}
        assert (await client.call("POST", "/api/classes", {"edition": "lesson"}))[0] == 404


@pytest.mark.anyio
async def test_a_game_without_questions_has_no_report(client):
    code, host = await client.open(ADA, BOT)
    _, refused = await client.call("GET", f"ui/{code}/report", token=host)
    assert refused["error"] == "no-questions"


@pytest.mark.anyio
@pytest.mark.parametrize("language", ["en", "de", "xx"])
async def test_nothing_in_the_spreadsheet_is_a_formula_and_all_reads_as_written(client, language):
    question = {"text": "=1+1", "choices": ["@SUM(A1)", "-2+3"], "answer": 0}
    edition = {**LESSON, "questions": [question]}
    lesson = await open_class(client, "=A1 #N/A", edition=edition, start=True)
    await lesson.play("=A1", answers=4, choose=lambda *_: WRONG)
    path = f"/ui/classes/{lesson.code}/report.xlsx"
    file = BytesIO(await download(client, path, lesson.teacher, language=language))

    with ZipFile(file) as archive:
        assert not any(b"<f>" in archive.read(name) for name in archive.namelist())
    book = load_workbook(file)
    assert {cell.data_type for sheet in book for row in sheet for cell in row} == {"s", "n"}
    pupils, questions, answers = (list(sheet.values) for sheet in book)
    assert pupils[0][3] == "=1+1"
    assert [(row[0], row[3]) for row in pupils[1:]] == [
        (row[0], " ".join("✗" * row[1])) for row in pupils[1:]
    ]
    assert [row[0] for row in pupils[1:]] == ["#N/A", "=A1"]
    assert (questions[1][:2], questions[1][-1]) == (("=1+1", "@SUM(A1)"), "-2+3 (4)")
    assert answers[1] == ("#N/A", "=1+1", 1, "-2+3", "@SUM(A1)", 0)
    assert (book.sheetnames[1] == "Fragen") == (language == "de")


def test_the_spreadsheet_opens_whatever_a_stored_name_or_question_holds():
    odd = "\uffff\ufffe\x0b" + "\u0301" * 200
    question = {"text": f"Q{odd}", "choices": [f"yes{odd}", f"no{odd}"], "answer": 0}
    [asked] = QUIZ_GAME.editions.load({**LESSON, "questions": [question]}).questions
    answers = [(f"Ada{odd}", Answer(0, asked, 1, False, 0, 0))]
    file = spreadsheet(report(Results("Unit 3", [f"Ada{odd}"], answers, True)), "en")
    shown = "\ufffd" * 3 + "\u0301" * 6
    row = list(load_workbook(BytesIO(file)).worksheets[2].values)[1]
    assert row == (f"Ada{shown}", f"Q{shown}", 1, f"no{shown}", f"yes{shown}", 0)


@pytest.mark.anyio
async def test_help_is_fitted_to_a_game_of_the_hardest_questions(client):
    easy = {"text": "Easy", "choices": ["right", "wrong"], "answer": 0, "easy": True}
    edition = {**LESSON, "questions": [easy, *LESSON["questions"]]}
    seats = [{"name": "Mia", "help": {"easy": True}}, {"name": "Dad"}]
    code, host = await client.open(*seats, game="topdog", edition=edition)
    tokens = {"Mia": host, "Dad": host}
    await play(client, code, tokens, 6, lambda name, _: WRONG if name == "Dad" else RIGHT)

    new = (await client.ask("POST", f"ui/{code}/hardest", token=host))["code"]
    assert {one["pupil"] for one in await play(client, new, tokens)} == {"Mia", "Dad"}
    assert playmat.load_record(await client.ask("GET", f"api/{new}/record", token=host)).result


@pytest.mark.anyio
async def test_a_removed_pupil_leaves_earlier_tables_and_their_reports_too(client):
    lesson = await open_class(client, "Ada", "Ben", start=True)
    given = await lesson.play("Ada", answers=6)
    assert {one["pupil"] for one in given} == {"Ada", "Ben"}
    earlier = await lesson.table_of("Ada")
    await lesson.ask("POST", "ui/again", {"interrupt": True})
    await lesson.ask("DELETE", f"ui/pupils/{(await lesson.ids('Ben'))[0]}")

    assert (await client.call("GET", f"api/{earlier}", token=lesson.tokens["Ben"]))[0] == 403
    made = await client.ask("GET", f"ui/{earlier}/report", token=lesson.teacher)
    assert [pupil["name"] for pupil in made["pupils"]] == ["Ada"]
