import json

import pytest

from playmat.games.topdog.edition.model import EDITIONS
from tests.support.sheets import HEADINGS, VOCABULARY, as_csv, as_xlsx, saved, workbook


def read(server, content, **options):
    query = {"options": json.dumps(options)}
    answer = server.http.post("/ui/questions", content=content, params=query)
    assert answer.status_code == 200
    return answer.json()


def answers(reading):
    return [each["choices"][each["answer"]] for each in reading["questions"]]


def test_the_page_chooses_the_sheet_the_language_and_whether_there_are_headings(server):
    sums = [["Sum", "Result"], ["5 : 2", 2.5], ["1 : 2", 0.5]]
    content = saved(workbook(Words=VOCABULARY, Sums=sums))
    assert answers(read(server, content, sheet="Sums", language="xx")) == ["Result", "2.5", "0.5"]
    reading = read(server, content, sheet="Sums", language="de", heading=True)
    assert answers(reading) == ["2,5", "0,5"]
    assert reading["sheets"] == ["Words", "Sums"]


@pytest.mark.parametrize("options", ["{", "[]", '{"key": "guess"}', '{"columns": {"A": 1}}'])
def test_malformed_options_are_refused(server, options):
    answer = server.http.post("/ui/questions", content=b"a,b", params={"options": options})
    assert (answer.status_code, answer.json()["error"]) == (422, "bad-request")


def test_problems_come_with_a_key_and_a_row(server):
    assert read(server, as_xlsx([HEADINGS, [], ["Dog?", "a", "a"]]))["problems"] == [
        {"key": "workshop.problem.choice-twice", "row": 3, "place": "", "values": {"text": "a"}}
    ]


def test_the_largest_set_that_the_preview_accepts_opens_a_table(server):
    rows = [HEADINGS, *[[letter * 300 for letter in "äöüéß"]] * 295]
    keys = ("text", "choices", "answer")
    questions = [
        {key: each[key] for key in keys} for each in read(server, as_csv(rows))["questions"]
    ]
    edition = {**EDITIONS.load("standard").data(), "questions": questions}
    body = {"game": "topdog", "seats": [{"name": "Ada"}, {"open": True}], "edition": edition}
    content = json.dumps(body, ensure_ascii=False).encode()
    assert server.http.post("/api/tables", content=content).status_code == 201


def test_the_templates_can_be_read_back(server):
    sheet = server.http.get("/ui/questions/template", params={"language": "de"})
    assert answers(read(server, sheet.content)) == ["56", "Merkur", "Nein"]
    edition = server.http.get("/ui/edition/template")
    assert EDITIONS.parse(edition.text).data() == EDITIONS.load("standard").data()


@pytest.mark.parametrize("content", [b"", b"quick", b"name = [", bytes(range(256)), b"{}"])
def test_a_bad_edition_is_refused_with_its_problems(server, content):
    answer = server.http.post("/ui/edition", content=content)
    assert (answer.status_code, answer.json()["error"]) == (422, "bad-edition")
    assert answer.json()["problems"]
