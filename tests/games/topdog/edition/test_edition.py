import json
import re
from string import ascii_letters

import pytest
import tomli_w

import playmat
from playmat.core.editions.loading import MAX_JSON_BYTES
from playmat.core.editions.toml import parse_edition_text
from playmat.core.files import parse_json
from playmat.games.topdog.edition.export import as_toml
from playmat.games.topdog.edition.model import BUILT_IN, EDITIONS, check_edition
from tests.support.games import edition

PATH = edition()["path"]


def question(**changes):
    return {"questions": [{"text": "Why?", "choices": ["a", "b"], "answer": 0, **changes}]}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format": 2}, "from a later Playmat"),
        ({"name": 5}, "name: must be text"),
        ({"gaol": 3}, "no key 'gaol'. Did you mean 'goal'?"),
        ({"goal": 0}, "goal: must be a whole number from 1 to 20"),
        ({"goal": True}, "goal: must be a whole number"),
        ({"path": "start"}, "path: must be a list"),
        ({"path": [*PATH[:1], *PATH[-7:]]}, "has 8 spaces, and must have 12 to 300"),
        (
            {"path": ["start", "pupp-cup", *PATH[1:]]},
            "path[1]: there is no space 'pupp-cup'. Did you mean 'pup-cup'?",
        ),
        ({"path": ["start", ["bone"], *PATH[1:]]}, "path[1]: there is no space"),
        ({"path": PATH[1:]}, "path[0]: the first space must be 'start'"),
        ({"path": ["start", "centre", *PATH[1:]]}, "path[1]: 'centre' may only be the last"),
        ({"path": ["start", "cross", *PATH[1:]]}, "a 'cross' at path[1] already"),
        ({"path": [space for space in PATH if space != "arrow"]}, "has no 'arrow'"),
        ({"arrow_to": PATH.index("arrow")}, "arrow_to: must be smaller than"),
        ({"arrow_to": -1}, "arrow_to: must be a whole number"),
        ({"supply": {"bone": 5, "heart": 5}}, "supply.diamond: is 0"),
        ({"paw": {"park": 5}}, "paw.park: must be at least 6"),
        ({"door": {"bone": 1000}}, "door.bone: must be a whole number from 0 to 999"),
        ({"door": {"goal": 3}}, "Move it above the first [heading]"),
        ({"questions": []}, "questions: there are none"),
        (question(answer=2), "questions[0].answer: must be a whole number from 0 to 1"),
        (question(choices=["a", "a"]), "'a' is given twice"),
        (question(choices=["a"]), "must be a list of 2 to 4"),
        (question(text="\ud800"), "questions[0].text: must be text"),
        (question(translations={"de": {"text": "?", "choices": ["a", "b", "c"]}}), "the same 2"),
        (question(text="x" * 930_000), "the limit is 900 KB"),
    ],
)
def test_a_mistake_is_named_with_its_place(changes, message):
    with pytest.raises(playmat.BadEdition, match=re.escape(message)):
        EDITIONS.load({**edition(), **changes})


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("goal =\u00a05", "special space"),
        ("name = “Mine”", "straight quotes"),
        ("name = Mine", "Put text in quotes"),
        ("goal: 5", "Write ="),
        ('name = "Mine', "A quote is missing"),
        ('path = ["start" "bone"]', "A comma"),
        ("format = 1", "given twice"),
    ],
)
def test_broken_toml_gets_its_line_and_a_hint(text, hint):
    with pytest.raises(playmat.BadEdition, match=f"Line 2, .*{hint}"):
        EDITIONS.parse(f"format = 1\n{text}\n")


def test_every_mistake_is_listed_at_once():
    with pytest.raises(playmat.BadEdition) as caught:
        EDITIONS.load(edition(goal="five", door={"bones": 1}, colour="red"))
    assert len(caught.value.problems) == 3


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize(
    "write", [tomli_w.dumps, lambda data: json.dumps(data, ensure_ascii=False)]
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding, write):
    data = edition(name="Für Oma")
    file = tmp_path / "mine.toml"
    file.write_bytes(write(data).replace("\n", "\r\n").encode(encoding))
    assert EDITIONS.load(file).data() == data


def test_an_unknown_name_lists_the_built_in_editions():
    with pytest.raises(playmat.BadEdition, match="standard, quick"):
        playmat.new_match("topdog", 2, edition="quik")


def test_changing_the_dict_afterwards_does_not_change_the_match():
    data = edition()
    match = playmat.new_match("topdog", 2, edition=data)
    data["path"][1] = "bone"
    assert match.record()["edition"] == edition()


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_record_carries_its_whole_edition(name):
    record = playmat.new_match("topdog", 2, edition=name).record()
    assert record["edition"] == EDITIONS.load(name).data()


def test_a_board_that_a_program_made_may_hold_subclasses_of_str():
    class Word(str):
        """As NumPy's `choice` and `permutation` give."""

    plain = edition()
    made = {**plain, "name": Word(plain["name"]), "path": [*map(Word, plain["path"])]}
    match = playmat.new_match("topdog", 2, edition=made)
    assert match.record()["edition"] == plain
    assert {type(space) for space in match.seat(None).setup()["path"]} == {str}


@pytest.mark.parametrize(
    "text",
    [
        "a." * 100 + "b = 1",
        "[" + '"#" . ' * 100 + "b]",
        'name = """a""""\nx = {' + "'a'." * 100 + "b = 1}",
    ],
    ids=["key", "heading", "inline"],
)
def test_absurdly_dotted_keys_are_refused_before_they_are_parsed(text):
    with pytest.raises(playmat.BadEdition, match="nested too deeply"):
        EDITIONS.parse(text)


@pytest.mark.parametrize(
    ("line", "count"),
    [
        ("[k{}]", 71_000),
        ("k{} = []", 71_000),
        ("k{} = {{}}", 71_000),
        ("k{}.a.b.c.d.e = 1", 23_000),
        ("k{} = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]", 31_000),
    ],
)
def test_very_many_tables_lists_or_values_are_refused_before_they_are_parsed(line, count):
    with pytest.raises(playmat.BadEdition, match="too many lists or values"):
        EDITIONS.parse("\n".join(map(line.format, range(count))))


SHORTEST = {"text": "a", "choices": ["a", "b"]}
CROWDED = {
    "questions": {**SHORTEST, "answer": 0},
    "translations": {
        **SHORTEST,
        "answer": 0,
        "translations": dict.fromkeys(ascii_letters, SHORTEST),
    },
    "brackets in a text": {**SHORTEST, "answer": 0, "text": '"' + "[]{}=,." * 130_000},
}


@pytest.mark.parametrize("kind", CROWDED)
def test_the_most_crowded_edition_is_not_too_many_lists_or_values(kind):
    room = MAX_JSON_BYTES - len(EDITIONS.load(edition()).json)
    count = room // (len(json.dumps(CROWDED[kind], separators=",:")) + 1)
    crowded = check_edition(edition(questions=[CROWDED[kind]] * count))
    assert len(parse_edition_text(as_toml(crowded))["questions"]) == count
    assert len(parse_json(crowded.json.decode(), "It", playmat.BadEdition)["questions"]) == count


@pytest.mark.parametrize("quote", ['"', "'", '"""\n', "'''\n"])
def test_dots_in_a_text_or_a_comment_are_no_nesting(quote):
    dotted = "a." * 100
    rest = tomli_w.dumps({key: value for key, value in edition().items() if key != "name"})
    text = f"# it's {dotted}\nname = {quote}{dotted}{quote.strip()}\n{rest}"
    assert EDITIONS.parse(text).name == dotted
