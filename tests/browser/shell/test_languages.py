"""Each device at a table speaks its own language, and loads no other."""

import json
import re

import pytest
from playwright.sync_api import expect

from playmat.core.wording import languages, say
from playmat.games.topdog.edition.model import EDITIONS
from tests.browser.topdog import scenes

pytestmark = pytest.mark.slow

FILES = "performance.getEntriesByType('resource').map(({ name }) => name)"
SINGULARS = """(code) => [...Array(200).keys()]
  .filter((count) => new Intl.PluralRules(code).select(count) === "one").join("|")"""


def languages_loaded(phone):
    return set(re.findall(r"/texts/(?:\w+/)?(\w+)\.json", " ".join(phone.page.evaluate(FILES))))


def test_two_devices_read_one_question_in_their_own_languages(server, device):
    first = json.loads(EDITIONS.load("standard").json)["questions"][0]
    table = server.store_table(scenes.asked(questions=[first]).record(), ["host", "guest"])
    french = device(language="fr-CA").sit(table)
    spanish = device(language="es-MX").sit(table, table.tokens[1])
    expect(french.stage).to_contain_text("Le chiot")
    expect(spanish.stage).to_contain_text("¿Cómo se llama un perro bebé?")
    assert (languages_loaded(french), languages_loaded(spanish)) == ({"fr"}, {"es"})


def test_the_menu_names_each_language_in_its_own_words(server, device):
    phone = device().open(server.url)
    names = ["Deutsch", "English", "Español", "Français"]
    expect(phone.control("language").locator("option")).to_have_text(names)
    phone.control("language").select_option("fr")
    expect(phone.page.get_by_role("main")).to_contain_text("Rejoindre une partie")


def test_python_and_the_page_agree_on_which_counts_are_singular(device):
    page = device().page
    for code in languages():
        assert page.evaluate(SINGULARS, code) == say("grammar.singular", code)


def test_a_label_s_colon_follows_the_language(server, device):
    phone = device(language="fr").sit(server.store_table(scenes.stocked().record()))
    bubble = phone.tap("spot-5").page.locator(".bubble.explanation")
    expect(bubble).to_contain_text(re.compile("Patte\N{NO-BREAK SPACE}: Si"))


@pytest.mark.parametrize("language", languages())
def test_the_workshop_s_example_fits_the_narrowest_phone(language, server, device):
    phone = device((320, 568), language=language).open(server.url)
    expect(phone.tap("game-topdog", "own-edition").dialog.locator(".ws-example")).to_be_visible()
    assert phone.dialog.locator(".dialog-body").evaluate("e => e.scrollWidth <= e.clientWidth")
