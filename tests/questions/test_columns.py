"""Columns are read by their headings or their content, and an open file is never guessed at."""

import pytest

from tests.support.sheets import as_xlsx, left_out_of, notes_on, problems_in, read, rows_in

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
        birds("question,x 1,x 2,x 3,answer", "A) owl,B) emu,C) tit,B", "A) owl,B) hen,C) jay,A"),
        birds("question,A,B,C,answer", "a. owl,b. emu,c. tit,emu", "a. owl,b. hen,c. jay,a. owl"),
        birds("Question,Bonne réponse,Faux 1,Faux 2", "emu,owl,tit", "owl,hen,jay"),
        birds("Pregunta,Opción A,Opción B,Opción C,Solución", "owl,emu,tit,B", "owl,hen,jay,A"),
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
        ("Pregunta;Respuesta\nperro;dog\ngato;cat", "perro|dog"),
        ("Bonne réponse;Question\ndog;chien\ncat;chat", "chien|dog"),
        ("anglais;français\ndog;chien\ncat;chat", "dog|chien"),
        ("dog\xa0-\xa0Hund\ncat - Katze", "dog|Hund"),
        ("1. dog - Hund\n2. cat - Katze", "dog|Hund"),
        ("a) dog;Hund\nb) cat;Katze", "dog|Hund"),
        ("11)7 + 5;12\n12)3 + 4;7", "7 + 5|12"),
        ("1. Mai;1st of May\n2. Juni;2nd of June", "1. Mai|1st of May"),
        ("1. Stock;first floor\n2. Stock;second floor", "1. Stock|first floor"),
        ("1.5 + 1;two and a half\n2.5 + 1;three and a half", "1.5 + 1|two and a half"),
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
    assert "Column B, “German”, was left out." in map(str, read(text, columns=columns).notes)
    assert problems_in(text, columns={"Dutch": "answer"}) == [("no-such-column", None)]


def test_a_code_page_is_told_and_can_be_named():
    content = "dog;pies\nturtle;żółw".encode("cp1250")
    assert ("code-page", None) in notes_on(content)
    assert rows_in(content, encoding="cp1250")[1] == ["turtle", "żółw"]


def test_a_list_that_begins_like_a_bitmap_is_read_once_its_encoding_is_named():
    content = "BMW;München\nFiat;Turin"
    assert problems_in(content) == [("unknown-kind", None)]
    assert rows_in(content, encoding="utf-8")[0] == ["BMW", "München"]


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


def test_a_first_question_whose_choices_are_languages_is_no_heading():
    text = "What is spoken in Brazil?,Spanish,Portuguese,French,B\nWhich hoots?,owl,hen,jay,A"
    assert [row[1] for row in rows_in(text)] == ["Portuguese", "owl"]


def test_initials_are_no_letters_of_choices():
    text = "question,A,B,answer\nWho flew a kite?,A. Bell,B. Franklin,B\nWhich hoots?,owl,hen,A"
    assert rows_in(text)[0] == ["Who flew a kite?", "B. Franklin", "A. Bell"]


def test_a_letter_and_a_text_that_disagree_are_a_problem():
    text = "question,A,B,answer\nOne?,x,y,A) x\nTwo?,x,y,B) y\nThree?,x,y,A) y"
    assert problems_in(text) == [("no-such-choice", 4)]


@pytest.mark.parametrize(
    ("headings", "yes", "no", "repeats"),
    [
        ("Question,Answer,Correct\n", "yes", "no", True),
        ("Frage,Option,Richtig\n", "x", "", False),
        ("question,choice,is_correct\n", "1", "0", True),
        ("", "TRUE", "FALSE", True),
    ],
)
def test_a_sheet_with_one_row_for_each_choice(headings, yes, no, repeats):
    lines = [
        f"{text if repeats or not at else ''},{choice},{yes if choice == right else no}"
        for text, right, *wrong in BIRDS
        for at, choice in enumerate([*wrong, right])
    ]
    assert rows_in(headings + "\n".join(lines)) == BIRDS


def test_a_row_marked_as_not_correct_never_becomes_the_answer():
    text = "question,answer,correct\n2 + 2,5,no\n3 + 3,6,yes\n4 + 4,8,yes"
    assert problems_in(text) == [("no-answer", 2)]


@pytest.mark.parametrize("section", ["Unit 2", "Lektion 3: Tiere", "Pets:", "## Pets", "\nPets"])
def test_the_heading_of_a_section_is_only_noted(section):
    text = f"owl - Eule\nhen - Huhn\n{section}\ndog - Hund\ncat - Katze"
    assert [row[0] for row in rows_in(text)] == ["owl", "hen", "dog", "cat"]
    assert "section" in dict(notes_on(text))


@pytest.mark.parametrize(
    "text",
    [
        "question,answer,image\nWhich animal is this?,emu,emu.png\nWhich hoots?,owl,\nMoo?,cow,",
        "question,answer\n![](emu.png) Which animal is this?,emu\nWhich hoots?,owl\nMoo?,cow",
    ],
)
def test_a_question_with_a_picture_is_left_out_and_named(text):
    assert [row[0] for row in rows_in(text)] == ["Which hoots?", "Moo?"]
    assert left_out_of(text) == [("media", 2)]
    assert "Which animal is this?" in str(read(text).left_out[0])


def test_a_pair_with_a_mistyped_separator_is_no_section():
    assert problems_in("owl - Eule\nhen - Huhn\n\ndog-Hund\ncat - Katze") == [("no-answer", 4)]
