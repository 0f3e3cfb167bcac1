"""Columns are read by their headings or their content, and an open file is never guessed at."""

import pytest

from tests.support.sheets import as_xlsx, notes_on, problems_in, read, rows_in

BIRDS = [["Which can't fly?", "emu", "owl", "tit"], ["Which hoots?", "owl", "hen", "jay"]]


def birds(headings, first, second):
    return f"{headings}\nWhich can't fly?,{first}\nWhich hoots?,{second}".lstrip()


@pytest.mark.parametrize(
    "text",
    [
        birds("Question,A,B,C,Correct", "owl,emu,tit,B", "owl,hen,jay,a"),
        birds("Frage,Option 1,Option 2,Option 3,Lösung", "owl,emu,tit,2", "hen,jay,owl,3"),
        birds("question,opt1,opt2,opt3,answer index", "owl,emu,tit,1", "owl,hen,jay,0"),
        birds("question,choice a,choice b,choice c,answer", "owl,emu,tit,Emu", "owl,hen,jay,owl"),
        birds("question,A,B,C,key", "owl,emu,tit,B) emu", "owl,hen,jay,Option A"),
        birds("question,option 1,option 2,answer", "owl,tit,emu", "hen,jay,owl"),
        birds("question,options,answer", "owl; emu; tit,emu", "owl; hen; jay,owl"),
        birds("question,answers,correct", "A) owl|B) emu|C) tit,B", "A) owl|B) hen|C) jay,A"),
        birds(
            "question,choices,answer", "\"['owl', 'emu', 'tit']\",2", "\"['owl','hen','jay']\",1"
        ),
        birds("question,R1,R2,R3,hint,answer", "owl,emu,tit,big,2", "owl,hen,jay,night,1"),
        birds("question,red,blue,green,answer", "owl,emu,tit,B", "owl,hen,jay,A"),
        birds("question,Answer 3,Answer 2,Answer 1,correct", "emu,owl,tit,3", "hen,jay,owl,1"),
        birds("question,answers,,,correct", "owl,emu,tit,B", "owl,hen,jay,A"),
        birds("question,answer,wrong answers,", "emu,owl,tit", "owl,hen,jay"),
        birds("question,answer,wrong", "emu,owl,tit", "owl,hen,jay"),
        birds("question,answer,,", "emu,owl,tit", "owl,hen,jay"),
        birds("", "emu,owl,emu,tit", "owl,owl,hen,jay"),
        birds("", "owl,emu,tit,B", "owl,hen,jay,A"),
        birds("Pregunta,Uno,Dos,Tres,Correcta", "owl,emu,tit,emu", "owl,hen,jay,owl"),
    ],
    ids=lambda text: text[:40],
)
def test_choices(text):
    assert rows_in(text) == BIRDS


def test_the_whole_column_decides_between_a_position_and_the_text():
    sums = "question,A,B,C,answer\n1 + 1,2,3,1,{}\n5 + 4,7,9,8,{}"
    assert [row[1] for row in rows_in(sums.format(1, 2))] == ["2", "9"]
    assert [row[1] for row in rows_in(sums.format(1, 9))] == ["1", "9"]


def test_an_answer_that_could_be_a_position_or_the_text_is_asked_about():
    text = "question,A,B,C,answer\n1 + 1,2,3,1,2\n2 + 1,3,1,2,3"
    assert problems_in(text) == [("unclear-key", None)]
    assert [row[1] for row in rows_in(text, key="text")] == ["2", "3"]
    assert [row[1] for row in rows_in(text, key="position")] == ["3", "2"]


def test_further_columns_are_no_choices_just_because_the_answers_are_small_numbers():
    text = "question,answer,points,time\n1 + 1,2,1,20\n2 - 1,1,1,20"
    assert rows_in(text) == [["1 + 1", "2"], ["2 - 1", "1"]]


def test_a_position_is_never_taken_for_the_answer_itself():
    text = "question,A,B,answer\nOne?,up,down,{}\nTwo?,in,out,{}\n"
    assert problems_in(text.format(1, 2) + "Total,,,3") == [("no-such-choice", 4)]
    assert problems_in(text.format("1E+00", "2E+00")) == [("unclear-key", None)]


def test_a_misspelt_answer_is_named():
    text = "question,A,B,answer\nOne?,x,y,x\nTwo?,x,y,y\nThree?,x,y,z"
    assert problems_in(text) == [("no-such-choice", 4)]


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        ("Statement,Verdict,Why\nOwls hoot,TRUE,They do\nIce is cold,TRUE,", ["TRUE", "FALSE"]),
        ("Owls hoot;wahr;Biologie\nEis ist heiß;falsch;Physik", ["wahr", "falsch"]),
        ("Claim,So?\nOwls hoot,Yes\nIce is hot,No", ["Yes", "No"]),
    ],
)
def test_true_and_false(text, choices):
    first, _ = rows_in(text)
    assert first == ["Owls hoot", *choices]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("dog - der Hund, die Hunde\nT-shirt - das T-Shirt, -s", "dog|der Hund, die Hunde"),
        ("- dog – Hund\n- cat – Katze", "dog|Hund"),
        ("dog = Hund\ncat=Katze", "dog|Hund"),
        ("7 - 3 = 4\n9 - 2 = 7", "7 - 3|4"),
        ("7 - 3,4\n9 - 2,7", "7 - 3|4"),
        ("2 + 2 = ?, 4\n2 + 3 = ?, 5", "2 + 2 = ?|4"),
        ("go; went, gone\nsee; saw, seen", "go|went, gone"),
        ("dog: Hund\ncat: Katze", "dog|Hund"),
        ("answer,réponse\ndog,chien", "answer|réponse"),
        ("Hungarian,English\nkutya,dog\nmacska,cat", "kutya|dog"),
        ("Tagalog,English\naso,dog\npusa,cat", "aso|dog"),
        ("unit,word,meaning\n1,dog,Hund\nQuestions,Frage,answer", "dog|Hund"),
    ],
)
def test_lists(text, rows):
    first, _ = rows_in(text)
    assert first == rows.split("|")


def test_a_row_that_looks_like_headings_drops_nothing_above_it():
    opposites = [["up", "down"], ["question", "answer"], ["big", "small"]]
    assert rows_in(as_xlsx(opposites)) == opposites


def test_a_first_row_that_was_taken_for_headings_is_told_and_can_be_kept():
    text = "front,back\nup,down\nbig,small"
    assert notes_on(text) == [("heading-row", 1)]
    assert rows_in(text, heading=False)[0] == ["front", "back"]


def test_three_columns_are_shown_as_a_grid_and_chosen_by_heading_or_letter():
    text = "English,German,French\ndog,Hund,chien\ncat,Katze,chat"
    reading = read(text)
    assert [problem.code for problem in reading.problems] == ["unclear-columns"]
    assert reading.grid.columns[2].cells == ["French", "chien", "chat"]
    columns = {"french": "question", "A": "answer"}
    assert rows_in(text, columns=columns) == [["chien", "dog"], ["chat", "cat"]]
    assert read(text, columns=columns).languages == {"text": "fr", "choices": "en"}
    assert "Column B, 'German', was left out." in map(str, read(text, columns=columns).notes)
    assert problems_in(text, columns={"Dutch": "answer"}) == [("no-such-column", None)]


def test_a_code_page_is_told_and_can_be_named():
    content = "dog;pies\nturtle;żółw".encode("cp1250")
    assert ("code-page", None) in notes_on(content)
    assert rows_in(content, encoding="cp1250")[1] == ["turtle", "żółw"]


@pytest.mark.parametrize("heading", ["options", "A", "Answer - notes"])
def test_a_stray_column_beside_the_usual_ones_is_only_noted(heading):
    text = birds(f"question,answer,wrong 1,wrong 2,{heading}", "emu,owl,tit,x", "owl,hen,jay,y")
    assert rows_in(text) == BIRDS
    assert [note.code for note in read(text).notes] == ["other-column"]


@pytest.mark.parametrize(
    "rows",
    [
        [["A given B?", "P(A|B)", "P(B|A)"], ["B given A?", "P(B|A)", "P(A|B)"]],
        [["Name (required)", "a", "b"], ["Age", "c", "d"]],
    ],
)
def test_cells_under_the_usual_headings_are_taken_as_they_are(rows):
    assert rows_in("\n".join(["question,answer,wrong 1", *map(",".join, rows)])) == rows


def test_a_list_of_languages_keeps_its_first_row():
    assert [row[:2] for row in rows_in("Polish,Poland\nFrench,France")] == [
        ["Polish", "Poland"],
        ["French", "France"],
    ]
