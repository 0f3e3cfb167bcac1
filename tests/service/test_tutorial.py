"""Each game's tutorial, as the service plays it."""

import pytest

from playmat.core.tutorial import LEARNER
from playmat.core.wording import languages
from playmat.games import GAMES
from tests.support.texts import texts_in

pytestmark = pytest.mark.anyio

each_game = pytest.mark.parametrize("game", ["spion", "topdog"])


async def frames_of(client, game):
    return (await client.ask("GET", f"/ui/tutorials/{game}"))["frames"]


@each_game
async def test_the_learner_begins_and_wins_alone_and_no_table_is_stored(client, game):
    frames = await frames_of(client, game)
    assert frames[0]["turn"] == LEARNER
    assert frames[-1]["result"]["winners"] == [LEARNER]
    assert not client.service.tables.store.tables


@each_game
async def test_each_move_of_the_learner_is_legal_safe_and_explained(client, game):
    for frame in await frames_of(client, game):
        if frame["turn"] == LEARNER:
            assert frame["line"] in frame["legal"]
            assert frame["line"] not in frame["guidance"]["risky"]
            assert frame["topic"]
        else:
            assert frame["legal"] == []


@each_game
@pytest.mark.parametrize("language", languages())
def test_every_topic_has_a_sentence_that_fits_a_small_phone(game, language):
    texts = texts_in(language)
    topics = {step.topic for step in GAMES[game].tutorial().steps if step.topic}
    # Only Spion counts up to its winner.
    ending = ("score", "won") if game == "spion" else ("won",)
    for topic in (*topics, *ending):
        assert len(texts[f"{game}.tutorial.{topic}"]) <= 100


async def test_spions_cards_are_what_the_sentences_say(client):
    frames = await frames_of(client, "spion")
    faces = {frame["topic"]: frame["view"]["faces"] for frame in frames[:-1]}
    assert faces["agent"] == {"b4": {"colour": "blue", "kind": "agent"}}
    assert faces["trail"]["d4"]["kind"] == "trail"
    assert faces["own-agent"] == {"e3": {"colour": "red", "kind": "agent"}}
    assert faces["second-agent"]["c2"] == {"colour": "green", "kind": "agent"}
    assert not any(frame["view"]["faces"] for frame in frames[:-1] if frame["turn"] != LEARNER)
    assert frames[-1]["result"]["scores"] == [6, 1]


async def test_the_dogs_tokens_are_what_the_sentences_say(client):
    frames = await frames_of(client, "topdog")
    held = {frame["topic"]: frame["view"]["dogs"][LEARNER]["tokens"] for frame in frames[:-1]}
    assert held["bone"] == {"bone": 1, "diamond": 0, "heart": 0}
    assert held["heart-missing"] == {"bone": 1, "diamond": 1, "heart": 0}
    assert held["spare-bone"] == {"bone": 2, "diamond": 1, "heart": 0}
    assert held["complete"] == {"bone": 1, "diamond": 1, "heart": 1}
