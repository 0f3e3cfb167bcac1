import pytest

from playmat import PlaymatError
from playmat.core.files import decode_text, parse_json


@pytest.mark.parametrize(
    ("text", "encoding", "line_end"),
    [
        ("Bär;l'été\nFuß;schön", "mac_roman", "\r"),
        ("Bär;l'été\nFuß;schön", "cp1252", "\r"),
        ("Dušan;1\nMiloš;2", "cp1252", "\r\n"),
        ("door;Tür\nbig;groß\nbird;Vogel\napples;Äpfel", "cp1252", "\r\n"),
        ("horse;kůň\nriver;řeka\ntea;čaj\nwoman;žena\ncity;město\nfour;čtyři", "cp1250", "\n"),
        ("turtle;żółw\nbee;pszczoła\nsnake;wąż\nbear;niedźwiedź\nfive;pięć", "cp1250", "\n"),
        ("dog;σκύλος\ncat;γάτα\nhouse;σπίτι\nwater;νερό", "cp1253", "\n"),
        ("dog;כלב\ncat;חתול\nhouse;בית\nwater;מים\nbread;לחם", "cp1255", "\n"),
        ("dog;いぬ\ncat;ねこ\nwater;みず\nschool;学校", "cp932", "\n"),
        ("собака", "cp1251", "\n"),
        ("dog;собака\ncat;кошка", "cp1251", "\r\n"),
        ("„Hund“;5 €\n7 × 8;56\n\u200b½;π", "utf-8", "\n"),
        pytest.param("a" * 300_000 + "\nTür", "utf-8", "\n", id="a late umlaut"),
    ],
)
def test_a_file_is_read_as_it_was_typed(text, encoding, line_end):
    assert decode_text(text.replace("\n", line_end).encode(encoding), PlaymatError) == text


@pytest.mark.parametrize(("value", "count"), [("[]", 100_000), ("{}", 100_000), ("0", 1_000_000)])
def test_very_many_lists_or_values_are_refused_before_they_are_parsed(value, count):
    with pytest.raises(PlaymatError, match="The record holds too many lists or values"):
        parse_json('["\\"",' + f"{value}," * (count + 1) + "no JSON", "The record", PlaymatError)
