import pytest

from playmat import PlaymatError
from playmat.core.files import decode_text, parse_json


@pytest.mark.parametrize(
    ("text", "encoding", "line_end"),
    [
        ("Bär;l'été\nFuß;schön", "mac_roman", "\r"),
        ("Bär;l'été\nFuß;schön", "cp1252", "\r"),
        ("„Hund“;5 €\nKatze;6 €", "cp1252", "\r"),
        ("Dušan;1\nMiloš;2", "cp1252", "\r\n"),
        ("„Fuß“;foot", "cp1252", "\n"),
        ("coffee;café", "cp1252", "\n"),
        ("What is 7 × 8?;56\nWhat is 12 ÷ 4?;3", "cp1252", "\r\n"),
        ("собака", "cp1251", "\n"),
        ("dog;собака\ncat;кошка", "cp1251", "\r\n"),
        ("„Hund“;5 €\n7 × 8;56\n\u200b½;π", "utf-8", "\n"),
        ("BMW;München\nFiat;Turin", "utf-8", "\n"),
        ("OTTO;a name\nANNA;another", "ascii", "\r\n"),
        pytest.param("a" * 300_000 + "\nTür", "utf-8", "\n", id="a late umlaut"),
    ],
)
def test_a_file_is_read_as_it_was_typed(text, encoding, line_end):
    assert decode_text(text.replace("\n", line_end).encode(encoding), PlaymatError) == text


@pytest.mark.parametrize(("value", "count"), [("[]", 100_000), ("{}", 100_000), ("0", 1_000_000)])
def test_very_many_lists_or_values_are_refused_before_they_are_parsed(value, count):
    with pytest.raises(PlaymatError, match="The record holds too many lists or values"):
        parse_json('["\\"",' + f"{value}," * (count + 1) + "no JSON", "The record", PlaymatError)
