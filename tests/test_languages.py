"""A language is its text files, and nothing else."""

import json
import os
import re
import shutil
import subprocess
import sys
from io import BytesIO

import httpx
import openpyxl
import pytest

from playmat.core.wording import WEB, languages, say, texts
from playmat.questions.template import template
from playmat.questions.words import BY_LANGUAGE
from tests.support.sheets import as_csv, read

SPREADSHEET = """
import sys
from types import SimpleNamespace
from playmat.classes.reports.spreadsheet import spreadsheet
report = SimpleNamespace(questions=[], pupils=[], lost_tables=0)
sys.stdout.buffer.write(spreadsheet(report, "qaa"))
"""


def made_up(text):
    """Put a q before each word of three letters or more, and leave the gaps alone."""
    return re.sub(r"(\{\w+\})|([^\W\d_]{3,})", lambda found: found[1] or f"q{found[2]}", text)


@pytest.mark.parametrize("language", languages())
def test_the_headings_that_the_page_saves_are_read_again(language):
    question, answer, wrong, easy, also = say("workshop.file-headings", language).split("|")
    rows = [[question, answer, f"{wrong} 1", easy, also], ["Barks?", "dog", "cat", "x", "hound"]]
    reading = read(as_csv(rows))
    assert [(one.easy, one.also, one.borrowed) for one in reading.questions] == [
        (True, "hound", False)
    ]


def test_only_french_counts_nothing_in_the_singular():
    def hearts(language):
        return [say("topdog.count.heart", language, count=count) for count in range(3)]

    assert hearts("en") == ["0 hearts", "1 heart", "2 hearts"]
    assert hearts("es") == ["0 corazones", "1 corazón", "2 corazones"]
    assert hearts("fr") == ["0 cœur", "1 cœur", "2 cœurs"]


def test_french_never_breaks_a_line_at_its_punctuation():
    breakable = re.compile(r" [?!:;»](?!')|« ")
    shown = {key: text for key, text in texts("fr").items() if not key.startswith("reader.")}
    assert [key for key, text in shown.items() if breakable.search(text)] == []


def test_no_french_word_would_be_elided_before_a_name():
    """Any name may begin with a vowel, and "de Anna" is wrong."""
    unelided = re.compile(r"\b(de|que|le|la) \{(names?|rival|other|player|reader)\}", re.I)
    assert [key for key, text in texts("fr").items() if unelided.search(text)] == []


@pytest.mark.parametrize("language", BY_LANGUAGE)
def test_each_template_reads_with_nothing_to_say(language):
    reading = read(template(language))
    assert [len(question.choices) for question in reading.questions] == [4, 3, 2]
    assert reading.notes == []


@pytest.mark.slow
def test_a_made_up_language_takes_only_text_files(tmp_path):
    shutil.copytree(WEB.parent, tmp_path / "playmat")
    for english in tmp_path.glob("**/en.json"):
        words = {key: made_up(text) for key, text in json.loads(english.read_bytes()).items()}
        if "reader.excel.point" in words:
            words["reader.excel.point"] = "'"
        english.with_stem("qaa").write_text(json.dumps(words), encoding="utf-8")
    environment = {**os.environ, "PYTHONPATH": str(tmp_path)}

    def run(*arguments):
        return subprocess.check_output([sys.executable, *arguments], env=environment, cwd=tmp_path)

    with subprocess.Popen(
        [sys.executable, "-m", "playmat", "--no-browser", "--port", "0", "--db", "games.sqlite3"],
        env=environment,
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        text=True,
    ) as server:
        try:
            port = next(
                filter(None, (re.search(r"http://[\w.]+:(\d+)", line) for line in server.stdout))
            )[1]
            with httpx.Client(
                base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60
            ) as http:
                assert "qaa" in http.get("/ui/catalogue").json()["languages"]
                assert '<p lang="qaa">qPlaymat qneeds qJavaScript.</p>' in http.get("/").text
                workbook = http.get("/ui/questions/template?language=qaa").content
        finally:
            server.terminate()

    book = openpyxl.load_workbook(BytesIO(workbook))
    assert book.active["A1"].value == "qQuestion"
    book.active.append(["Half?", 0.5, "qall of qthem", "qnone"])
    book.active.append(["Is it?", "qtrue"])
    book.save(tmp_path / "quiz.xlsx")
    *_, half, statement = json.loads(
        run("-m", "playmat", "edition", "questions", "quiz.xlsx", "--json", "--language", "qaa")
    )
    assert (half["choices"][half["answer"]], half["choices"][-1]) == ("0'5", "qall of qthem")
    assert sorted(statement["choices"]) == ["qfalse", "qtrue"]
    report = openpyxl.load_workbook(BytesIO(run("-c", SPREADSHEET)))
    assert report.sheetnames == ["qPupils", "qQuestions", "qAnswers"]
