"""Questions: in each device's language, read out, and answered for everybody to see."""

import pytest
from playwright.sync_api import expect

from tests.browser.topdog import scenes, taps
from tests.support.browser import TV
from tests.support.speech import heard, transcript

pytestmark = pytest.mark.slow


def test_everybody_sees_the_question_and_afterwards_the_right_answer(server, device):
    table = server.store_table(scenes.asked(players=3).record(), ["host", "host", "casual"])
    phone = device().sit(table)
    tv = device(TV, language="de").sit(table, "")
    # The bot on the right can't read, so the next person round the table does.
    expect(phone.stage).to_contain_text("Großmutter Hildegard, please read the question out!")
    expect(tv.page.locator(".td-answer")).to_have_text(["Küken", "Welpe", "Fohlen"])
    taps.wait_for_turn_or_end(phone.page)
    assert taps.offered(phone.page) == ["answer 0", "answer 1", "answer 2"]
    assert taps.offered(tv.page) == []
    assert tv.axe_findings() == []

    phone.tap("answer 2")
    expect(phone.page.get_by_text("The right answer: A puppy")).to_be_visible()
    expect(tv.page.get_by_text("Die richtige Antwort: Welpe")).to_be_visible()


@pytest.mark.one_device
def test_a_long_right_answer_stays_whole_and_off_the_board(server, device):
    phone = device().sit(server.store_table(scenes.asked(1).record())).tap("answer 0")
    answer = phone.page.locator(".td-last-answer")
    expect(answer).to_contain_text(scenes.LONG_QUESTION["choices"][3])
    expect(answer).to_be_in_viewport(ratio=1)
    assert answer.evaluate(
        "it => it.scrollWidth <= it.clientWidth && it.scrollHeight <= it.clientHeight"
    )
    box = answer.bounding_box()
    assert box["y"] + box["height"] <= phone.page.locator(".td-board").bounding_box()["y"]


@pytest.mark.one_device
def test_the_voice_reads_a_question_in_place_of_the_neighbour(server, device):
    phone = device(language="de", voice=True)
    phone.sit(server.store_table(scenes.asked().record()))
    assert heard(phone, "Fohlen")[-4:] == ["Wie heißt ein Hundebaby?", "Küken", "Welpe", "Fohlen"]
    expect(phone.stage).not_to_contain_text("lies bitte")
    phone.tap("read").until("speech.said.filter(({ text }) => text === 'Fohlen').length === 2")


def test_a_very_long_question_stays_text_and_its_last_choice_can_be_reached(rehearsal):
    phone = rehearsal.mount(scenes.asked(1)).device
    assert phone.control("question").inner_text() == scenes.LONG_QUESTION["text"]
    body = phone.page.locator("[data-more] > .td-overlay-body")
    assert body.evaluate("body => body.scrollWidth === body.clientWidth")
    assert phone.tap("answer 3").page.evaluate("sent") == ["answer 3"]


def test_each_side_of_a_word_list_keeps_its_language(server, device):
    languages = {"text": "de", "choices": "fr"}
    word = {"text": "Hund", "choices": ["chat", "chien"], "answer": 1, "languages": languages}
    phone = device()
    # Only a record in format 2 keeps the languages, and practice makes it one.
    game = scenes.asked(questions=[word], practice=True)
    phone.sit(server.store_table(game.record())).tap("read")
    assert heard(phone, "chien") == ["Hund", "chat", "chien"]
    assert [part["language"] for part in phone.page.evaluate("speech.said")] == ["de", "fr", "fr"]
    expect(phone.page.locator('[translate="no"][lang="de"]')).to_have_text("Hund")
    in_french = phone.page.locator('[translate="no"][lang="fr"]')
    expect(in_french).to_have_text(["chat", "chien"])
    expect(phone.tap("answer 0").page.locator(".td-last-answer")).to_contain_text("chien")
    expect(in_french).to_have_text(["chien"])


def test_a_question_that_comes_back_says_so(rehearsal):
    game = scenes.asked(practice=True).play("answer 0")
    title = rehearsal.mount(game).page.locator("#td-overlay-title")
    for index, words in [(1, "Eine Frage für"), (0, "Die kennst du schon")]:
        game.roll(1).play("paw bone").roll(1).play("paw question", f"question {index}")
        rehearsal.show(game)
        expect(title).to_contain_text(words)
        game.play("answer 0")


def test_a_shared_device_holds_a_spoken_answer_back_until_the_judge_asks(server, device):
    tablet = device(voice=True)
    tablet.sit(server.store_table(scenes.asked(spoken=True).record())).tap("read")
    expect(tablet.page.locator(".td-prompt")).to_contain_text("Großmutter Hildegard, read it out.")
    heard(tablet, scenes.QUESTION["text"])
    everything = tablet.page.content() + str(transcript(tablet))
    assert "What is a baby dog called?" in everything
    assert [word for word in ("puppy", "kitten", "Welpe") if word in everything] == []
    assert tablet.axe_findings() == []

    expect(tablet.tap("uncover").page.locator('[data-verdict="right"]')).to_have_text("A puppy")
    tablet.tap("right").control("take heart").wait_for()


def test_the_judge_gives_the_choices_first_without_showing_which_is_right(server, device):
    tablet = device(voice=True)
    tablet.sit(server.store_table(scenes.asked(spoken=True).record()))
    tablet.control("choices").wait_for()
    tablet.tap("choices")
    expect(tablet.page.locator(".td-answers")).to_contain_text("A kitten")
    expect(tablet.page.locator("[data-verdict]")).to_have_count(0)
    heard(tablet, "A kitten")
    expect(tablet.tap("uncover").page.locator('[data-verdict="right"]')).to_have_text("A puppy")


def test_only_the_judge_s_own_phone_has_a_spoken_answer(server, device):
    table = server.store_table(scenes.asked(spoken=True).record(), ["host", "guest"])
    player, judge = device().sit(table), device().sit(table, table.tokens[1])
    expect(judge.page.locator('[data-verdict="right"]')).to_have_text("A puppy")
    expect(player.control("question")).to_have_text("What is a baby dog called?")
    assert "puppy" not in player.page.content()
    assert taps.offered(player.page) == []
    judge.tap("wrong")
    expect(player.page.locator(".td-last-answer")).to_have_text(
        "What is a baby dog called? The right answer: A puppy"
    )
