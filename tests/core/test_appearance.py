from xml.etree import ElementTree

import pytest

from playmat.cli.output import plain
from playmat.core.appearance import MAX_MARKS, legible

ACUTE = "\u0301"


@pytest.mark.parametrize(
    "text", ["Nguye\u0302\u0303n", "བསྒྲུབས", "လျှော့", "בְּרֵאשִׁ֖ית", "अनन्या", "👩‍👩‍👧‍👦 1️⃣", "a\n\tb"]
)
def test_real_writing_is_shown_as_it_is(text):
    assert legible(text) == text


@pytest.mark.parametrize("show", [legible, plain])
@pytest.mark.parametrize("between", ["", "\u200d"])
def test_a_pile_of_accents_is_cut_down(show, between):
    shown = show("a" + (ACUTE + between) * 200 + "b" + ACUTE)
    assert shown.replace("\u200d", "") == "a" + ACUTE * MAX_MARKS + "b" + ACUTE


def test_xml_can_hold_whatever_is_shown():
    element = ElementTree.Element("text")
    element.text = legible("".join(map(chr, range(0x10000))))
    assert "A" in ElementTree.fromstring(ElementTree.tostring(element, "unicode")).text
