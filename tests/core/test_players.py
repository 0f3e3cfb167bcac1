import pytest

import playmat
from playmat.core.players import check_name, distinct_names

FAMILY = "👩‍👩‍👧‍👦"


@pytest.mark.parametrize("game", ["spion", "topdog"])
@pytest.mark.parametrize("players", [1, 7, -2, True, 2.0, "Ada", None, ["Ada"], [{}, {}]])
def test_a_game_takes_two_to_six_players(game, players):
    with pytest.raises(playmat.BadSetup):
        playmat.new_match(game, players)


@pytest.mark.parametrize(
    "name", ["A", "x" * 24, "李明", "مريم", "अनन्या", "🐶" * 24, FAMILY * 24, "🇩🇪" * 24, "<b>&'\""]
)
def test_a_name_may_be_in_any_script(name):
    assert check_name(f" {name} ") == name


@pytest.mark.parametrize(
    "name",
    [
        "",
        "  ",
        "\u200b",
        "\u200b \u200b",
        "\u3164",
        "x" * 25,
        FAMILY * 25,
        "a" + "\u0301" * 300,
        "a\nb",
        "\x1b[2J",
        "a\0",
        "\ud800",
        "a\u202eb",
        7,
    ],
    ids=ascii,
)
def test_a_name_is_1_to_24_visible_characters(name):
    with pytest.raises(playmat.BadSetup) as caught:
        check_name(name)
    assert str(caught.value).replace("\u200d", "").isprintable()


def test_players_with_the_same_name_can_be_told_apart():
    assert distinct_names(["Ada", "Ben", "ada"]) == ["Ada (1)", "Ben", "ada (3)"]
    assert len(set(distinct_names(["Ada", "Ada", "Ada (1)"]))) == 3


def test_a_chosen_dog_is_kept_in_the_record():
    players = [{"name": "Ada", "dog": "pug"}, {"name": "Ben"}]
    assert playmat.new_match("topdog", players).record()["players"] == players


@pytest.mark.parametrize(
    "twin",
    [
        "Ada\u200b Lu",
        "A\u00adda Lu",
        "Ada\ufe0f Lu",
        "Ada  Lu",
        "Ada\u00a0Lu",
        "Ada Lu\u3164",
        "\u2060ada lu",
        "A\u3164da Lu",
        "Ada\u3164Lu",
        "Ad\u115f\u1160a\uffa0Lu",
        "Ada\u2065 Lu",
        "\u0410d\u0430 Lu",
    ],
)
def test_names_that_look_the_same_are_told_apart(twin):
    assert distinct_names(["Ada Lu", twin, "Adá Lu"]) == ["Ada Lu (1)", f"{twin} (2)", "Adá Lu"]
