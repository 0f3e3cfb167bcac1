"""The built-in packs, and the pictures that any question may have."""

import hashlib
import json
import operator
import re
import tomllib
from collections import Counter

import pytest

import playmat
from playmat.core.editions.loading import MAX_JSON_BYTES
from playmat.core.pictures import in_words
from playmat.core.wording import languages
from playmat.games.topdog.edition.export import as_toml
from playmat.games.topdog.edition.model import EDITIONS, with_packs
from playmat.games.topdog.edition.packs import PACKS

OPERATIONS = {
    "+": operator.add,
    "\N{MINUS SIGN}": operator.sub,
    "\N{MULTIPLICATION SIGN}": operator.mul,
}
QUESTION = {"text": "Which?", "choices": ["This", "That"], "answer": 0}


def pack(name):
    return EDITIONS.load({"base": "lesson", "questions": name}).data()["questions"]


def fits(question, choice):
    """Say whether a choice is right, from nothing but what a player is shown."""
    items = question.get("picture", "").split()
    if found := re.search(r"(\d+) (\S) (\d+)", question["text"]):
        return int(choice) == OPERATIONS[found[2]](int(found[1]), int(found[3]))
    if not items:
        return choice == "clock " + re.search(r"\d+:\d\d", question["text"])[0]
    if items[0] == "clock":
        return choice == items[1]
    if choice.startswith("dots"):
        return choice == f"dots {len(items)}"
    if items[-1] == "?":
        row = [*items[:-1], choice]
        return any(row[period:] == row[:-period] for period in (2, 3))
    return set(items[0].split("-")) <= set(choice.split("-"))


@pytest.mark.parametrize("name", PACKS)
def test_each_question_has_one_right_choice_and_it_is_the_marked_one(name):
    for question in pack(name):
        shown = question.get("pictures", question["choices"])
        right = [place for place, choice in enumerate(shown) if fits(question, choice)]
        assert right == [question["answer"]], question


@pytest.mark.parametrize("name", PACKS)
def test_a_pack_has_forty_different_questions_in_every_language(name):
    questions = pack(name)
    different = {(one["text"], one.get("picture"), *sorted(one["choices"])) for one in questions}
    assert len(different) >= 40
    assert all({"en", *one["translations"]} == set(languages()) for one in questions)
    assert not any("pack" in one for one in questions)


@pytest.mark.parametrize("name", PACKS)
def test_the_right_choice_has_no_favourite_place(name):
    questions = pack(name)
    places = Counter(question["answer"] for question in questions)
    assert len(places) == len(questions[0]["choices"])
    assert max(places.values()) - min(places.values()) <= 1


@pytest.mark.parametrize("name", ["counting", "sums-10", "sums-20", "sums-100", "times"])
def test_the_right_number_has_no_favourite_size(name):
    questions = pack(name)
    ranks = Counter(
        sorted(one["choices"], key=int).index(one["choices"][one["answer"]]) for one in questions
    )
    assert max(ranks.values()) / len(questions) < 1 / len(questions[0]["choices"]) + 0.2


@pytest.mark.parametrize("limit", [10, 20, 100])
def test_sums_stay_within_their_limit(limit):
    for one in pack(f"sums-{limit}"):
        numbers = [*re.findall(r"\d+", one["text"]), one["choices"][one["answer"]]]
        assert all(0 < int(number) <= limit for number in numbers)


def test_wrong_choices_are_the_slips_that_children_make():
    for one in pack("counting"):
        count = len(one["picture"].split())
        assert {str(count - 1), str(count + 1)} & set(one["choices"])
    [three] = [one for one in pack("clock") if one.get("picture") == "clock 3:00"]
    assert "12:15" in three["choices"]


@pytest.mark.parametrize("name", ["counting", "shapes"])
def test_counting_and_shapes_need_no_reading_and_no_telling_red_from_green(name):
    for one in pack(name):
        drawn = " ".join([one["picture"], *one["pictures"]])
        assert not ("red" in drawn and "green" in drawn)


def test_the_packs_never_change_since_stored_tables_hold_their_indexes():
    essence = [
        [re.findall(r"\d+", one["text"]), one.get("picture"), one.get("pictures", one["choices"])]
        for name in ("counting", "shapes", "sums-10", "sums-20", "sums-100", "times", "clock")
        for one in pack(name)
    ]
    assert hashlib.sha256(json.dumps(essence).encode()).hexdigest()[:16] == "bc6e8fda27d3558d"


def test_the_largest_edition_has_room_for_every_pack():
    long = {**QUESTION, "text": "x" * (MAX_JSON_BYTES - 2000)}
    edition = with_packs(EDITIONS.load({"base": "lesson", "questions": [long]}), frozenset(PACKS))
    assert edition.decks.keys() == {None, *PACKS}


def test_pictures_and_packs_are_exported_and_read_back():
    edition = with_packs(EDITIONS.load("lesson"), frozenset({"shapes"}))
    assert tomllib.loads(as_toml(edition)) == edition.data()


@pytest.mark.parametrize(
    ("questions", "named"),
    [
        ("tims", "no pack 'tims'"),
        ([QUESTION, {**QUESTION, "pack": "tims"}], "no pack 'tims'"),
        ([QUESTION, {**QUESTION, "pack": ["times"]}], "no pack"),
        ([{**QUESTION, "pack": "times"}], "each has a pack"),
        ([{**QUESTION, "picture": "bone cat"}], "no picture 'bone cat'"),
        ([{**QUESTION, "picture": "clock 13:00"}], "no picture 'clock 13:00'"),
        ([{**QUESTION, "picture": "bone " * 21}], "no picture"),
        ([{**QUESTION, "picture": ""}], "no picture"),
        ([{**QUESTION, "picture": 3}], "no picture 3"),
        ([{**QUESTION, "pictures": ["bone", "dots 11"]}], "no picture 'dots 11'"),
        ([{**QUESTION, "pictures": ["bone"]}], "one for each choice"),
        ([{**QUESTION, "pictures": "bone"}], "must be a list"),
    ],
)
def test_an_unknown_pack_or_picture_gets_one_message_that_names_it(questions, named):
    with pytest.raises(playmat.BadEdition) as refused:
        EDITIONS.load({"base": "lesson", "questions": questions})
    [problem] = refused.value.problems
    assert named in str(problem)


def test_a_picture_in_words_leaves_the_work_to_the_listener():
    assert in_words("dog  dog dog", "de") == "Hund, Hund, Hund"
    assert in_words("clock 12:45") == "short hand between 12 and 1, long hand on 9"
    assert in_words("clock 7:00") == "short hand on 7, long hand on 12"
