"""Questions: in each device's language, read out, and answered for everybody to see."""

from playwright.sync_api import expect

from tests.browser.topdog import scenes, taps
from tests.support.browser import TV

LISTEN = (
    "window.spoken = []; speechSynthesis.speak = (words) => spoken.push([words.lang, words.text]);"
)


def test_everybody_sees_the_question_and_afterwards_the_right_answer(server, device):
    table = server.store_table(scenes.asked(players=3).record(), ["host", "host", "casual"])
    phone = device().sit(table)
    tv = device(TV, language="de").sit(table, "")
    # The bot on the right can't read, so the next person round the table does.
    expect(phone.stage).to_contain_text("Großmutter Hildegard, please read the question out!")
    expect(tv.page.locator(".td-answer")).to_have_text(["AKüken", "BWelpe", "CFohlen"])
    taps.wait_for_turn_or_end(phone.page)
    assert taps.offered(phone.page) == ["answer 0", "answer 1", "answer 2"]
    assert taps.offered(tv.page) == []
    assert tv.axe_findings() == []

    phone.tap("answer 2")
    expect(phone.page.get_by_text("The right answer: A puppy")).to_be_visible()
    expect(tv.page.get_by_text("Die richtige Antwort: Welpe")).to_be_visible()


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


def test_the_voice_reads_a_question_in_place_of_the_neighbour(server, device):
    phone = device(language="de", voice=True)
    phone.context.add_init_script(LISTEN)
    phone.sit(server.store_table(scenes.asked().record()))
    question = ["de", "Wie heißt ein Hundebaby?"]
    phone.control("read").wait_for()
    assert phone.page.evaluate("spoken")[-2:] == [
        question,
        ["de", "A: Küken. B: Welpe. C: Fohlen."],
    ]
    expect(phone.stage).not_to_contain_text("lies bitte")
    phone.tap("read")
    assert phone.page.evaluate("spoken").count(question) == 2


def test_a_very_long_question_stays_text_and_its_last_choice_can_be_reached(rehearsal):
    phone = rehearsal.mount(scenes.asked(1)).device
    assert phone.control("question").inner_text() == scenes.LONG_QUESTION["text"]
    body = phone.page.locator("[data-more] > .td-overlay-body")
    assert body.evaluate("body => body.scrollWidth === body.clientWidth")
    assert phone.tap("answer 3").page.evaluate("sent") == ["answer 3"]
