"""No text is missing in any language. These need no browser."""

import json
import re
from collections import Counter, defaultdict

import pytest

from playmat.core.bot import LEVELS
from playmat.core.wording import languages
from playmat.games import GAMES
from playmat.service.calls.playing import REACTIONS
from tests.support.texts import text_files, texts_in

PLURAL_FORM = re.compile(r"\.(zero|one|two|few|many|other)$")


def gaps_by_key(language):
    """Languages differ in their plural forms, so those count as one text."""
    gaps = defaultdict(set)
    for key, text in texts_in(language).items():
        gaps[PLURAL_FORM.sub("", key)] |= set(re.findall(r"\{(\w+)\}", text))
    return gaps


@pytest.fixture(scope="module")
def keys():
    return {*gaps_by_key("en"), *texts_in("en")}


def test_four_languages_are_offered():
    assert {"en", "de", "fr", "es"} <= set(languages())


@pytest.mark.parametrize("language", [code for code in languages() if code != "en"])
def test_a_language_has_every_text_with_the_same_gaps(language):
    assert gaps_by_key(language) == gaps_by_key("en")


@pytest.mark.parametrize("language", languages())
def test_no_text_is_empty_and_every_count_has_a_general_form(language):
    texts = texts_in(language)
    # A no-break space is a text: French writes it between thousands.
    assert [key for key, text in texts.items() if not text.strip(" \t\n")] == []
    singular = [key.removesuffix(".one") for key in texts if key.endswith(".one")]
    assert [key for key in singular if f"{key}.other" not in texts and key not in texts] == []


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_all_that_a_game_offers_has_a_text(game, keys):
    wanted = {
        f"{game.name}.title",
        f"{game.name}.tagline",
        *(f"{game.name}.piece.{piece}" for piece in game.pieces.names),
        *(f"{game.name}.phrase.{phrase}" for phrase in game.phrases),
        *(f"{game.name}.edition.{edition}" for edition in game.editions.names),
        *(f"reaction.{reaction}" for reaction in REACTIONS),
        *(f"level.{level}" for level in LEVELS),
    }
    assert wanted - keys == set()


def keys_in(file):
    return list(json.loads(file.read_text(encoding="utf-8")))


@pytest.mark.parametrize("language", languages())
def test_no_key_stands_in_two_files(language):
    files_with = Counter(key for file in text_files(language) for key in keys_in(file))
    assert [key for key, count in files_with.items() if count > 1] == []


@pytest.mark.parametrize("language", languages())
def test_a_key_lies_in_the_same_folder_in_every_language(language):
    def stems(file):
        return {re.sub(r"\.(zero|one|two|few|many|other)$", "", key) for key in keys_in(file)}

    for english in text_files("en"):
        assert stems(english.with_stem(language)) == stems(english), english.parent
