"""What the second release left in a browser opens whole, and no damage to it stops a game."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.workshop.test_workshop import rows_of, started_edition

pytestmark = pytest.mark.slow

# The second release's own page wrote this. It must never change.
STORED = json.loads((Path(__file__).parent / "stored" / "local-storage-2.json").read_bytes())


def test_the_album_the_sets_and_the_last_choices_open(device, server):
    phone = device(**STORED).open(server.url)
    expect(phone.control("past-WW272R")).to_contain_text("Ada wonAda and Ben")
    expect(phone.tap("album-tally").dialog).to_contain_text("Best score: 19")

    phone.tap("close", "game-topdog", "way-together")
    expect(phone.dialog.locator("input.field").first).to_have_value("Zoë")
    expect(phone.dialog).to_contain_text("Wörterwithout your unfinished changes")
    phone.tap("own-edition")
    expect(phone.dialog.locator(".ws-kept bdi")).to_have_text(["Wörter", "Wörter", "Garden"])
    expect(phone.control("pasted")).to_have_value("red - rot")
    expect(phone.tap("open-kept").dialog).to_contain_text("so it is a plain race")

    # The draft still takes the place of the set that it was changing.
    edition = started_edition(phone.tap("back", "open-draft", "use"))
    assert rows_of(edition) == [["hound", "Hund"], ["cat", "Katze"], ["ox", "Ochse"]]
    assert (edition["name"], edition["goal"], edition["practice"]) == ("Wörter", 1, True)
    first = edition["questions"][0]
    assert (first["easy"], first["languages"]) == (True, {"choices": "de"})


def damaged(value):
    """Yield the value with each of its parts in turn misspelt, or of another type."""
    yield from (None, "x y\n", -1e30, [], [[]], {})
    if isinstance(value, dict):
        for key, part in value.items():
            others = {other: value[other] for other in value if other != key}
            yield others | {f"{key}x": part}
            yield from (others | {key: broken} for broken in damaged(part))
    elif isinstance(value, list) and value:
        yield from ([broken, *value[1:]] for broken in damaged(value[0]))


def begin(phone, server, *keys):
    phone.open(server.url).tap(*keys, "way-together", "start")
    expect(phone.stage).to_have_attribute("data-version", re.compile(r"\d+"))


@pytest.mark.parametrize("value", ["x y\n", -1e30, [None], {"gaems": {}, "a": None}], ids=repr)
def test_a_game_begins_whatever_stands_in_place_of_each_value(device, server, value):
    others = ["key", "retry-keys", "help.spion.guests", "workshop.removed"]
    begin(device(**dict.fromkeys([*STORED, *others], value)), server, "game-topdog")


def test_a_game_begins_whatever_is_damaged_inside_and_the_sound_parts_stay(device, server):
    [past], [place, *_] = STORED["album"]["games"].values(), STORED["tables"].values()
    sound_set, sound_board = STORED["workshop.kept"]
    broken = {
        "album": {
            "stamp": "",
            "games": {f"G{at}": game for at, game in enumerate(damaged(past))} | {"WW272R": past},
        },
        "tables": {f"T{at}": one for at, one in enumerate(damaged(place))},
        "workshop.kept": [sound_set | {"name": "Sound"}, *damaged(sound_set)],
        "workshop.drafts": list(damaged(STORED["workshop.drafts"][0])),
        "classes": list(damaged(STORED["classes"][0])),
        "help.topdog": list(damaged(STORED["help.topdog"][0])),
    }
    broken["workshop.kept"] += [sound_board | {"setup": one} for one in damaged({"paw": {}})]
    broken["workshop.kept"] += [sound_board | {"setup": {"path": ["x"], "paw": {}}}]
    phone = device(**STORED | broken).open(server.url)
    expect(phone.tap("album-tally").dialog).to_contain_text("Best score: 19")
    phone.tap("close", "grown-ups", "own-topdog")
    expect(phone.dialog.locator(".ws-kept bdi", has_text="Sound")).to_be_visible()
    begin(phone, server, "game-topdog", "edition-quick", "questions-usual")
