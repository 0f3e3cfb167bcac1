"""Texts load by screen, so each screen may use only those that are there. These need no browser."""

import json
import re
from collections import Counter

import pytest

from playmat.games import GAMES
from playmat.server.routes.pages import languages
from tests.support.texts import WEB, text_files

COVERS = [f"games/{game}/texts/cover" for game in GAMES]
# Each module that is loaded on its own, with the texts that it can count on besides the shell's.
SCREENS = {
    "main.js": COVERS,
    "main-app.js": [*COVERS, "app/texts"],
    "app/start-page.js": [*COVERS, "app/texts"],
    "start/screen.js": [*COVERS, "start/texts"],
    "table/screen.js": [*COVERS, "table/texts"],
    "replay/screen.js": [*COVERS, "replay/texts"],
    "classes/screen.js": [*COVERS, "table/texts", "classes/texts"],
    "classes/table.js": [*COVERS, "table/texts", "classes/texts"],
    "classes/setup.js": [*COVERS, "start/texts", "classes/texts"],
    "classes/earlier.js": [*COVERS, "start/texts", "classes/texts"],
    "shell/hints/hints.js": [*COVERS, "shell/hints/texts"],
    "album/section.js": [*COVERS, "album/texts"],
    "album/next-level.js": [*COVERS, "album/texts"],
    "workshop/index.js": [*COVERS, "start/texts", "workshop/texts", "games/topdog/texts"],
    **{
        f"games/{game}/review.js": [*COVERS, f"games/{game}/texts", f"games/{game}/texts/review"]
        for game in GAMES
    },
    **{f"games/{game}/cover.js": COVERS for game in GAMES},
    **{f"games/{game}/index.js": [*COVERS, f"games/{game}/texts"] for game in GAMES},
    **{
        f"games/{game}/rules.js": [*COVERS, f"games/{game}/texts", f"games/{game}/texts/rules"]
        for game in GAMES
    },
}


def code_of(module):
    """Without JSDoc, whose imports are only types."""
    return re.sub(r"/\*\*.*?\*/", "", module.read_text(encoding="utf-8"), flags=re.DOTALL)


def modules_of(screen):
    """All that a screen imports, at once or later, short of another screen."""
    others = {WEB / other for other in SCREENS if other != screen}
    found = [WEB / screen]
    for module in found:
        for path in re.findall(r'(?:from |import\()"(\.[^"]+)"', code_of(module)):
            imported = (module.parent / path).resolve()
            if imported not in found and imported not in others:
                found.append(imported)
    return found


def keys_in(file):
    return list(json.loads(file.read_text(encoding="utf-8")))


def patterns_in(code):
    """A pattern for each key that the code names or puts together."""
    written = re.findall(r'\bt\(\s*["`]([^"`]+)["`]', code)
    for pair in re.findall(r'\bt\([^()"`]*\? "([\w.-]+)" : "([\w.-]+)"', code):
        written += pair
    return {re.sub(r"\$\{.*?(\}|$)", ".*", key, flags=re.DOTALL) for key in written}


@pytest.mark.parametrize("screen", SCREENS)
def test_a_screen_uses_only_the_texts_that_it_loads(screen):
    folders = ["shell/texts", *SCREENS[screen]]
    loaded = "\n".join(key for folder in folders for key in keys_in(WEB / folder / "en.json"))
    missing = [
        f"{module.relative_to(WEB)}: {pattern}"
        for module in modules_of(screen)
        for pattern in patterns_in(code_of(module))
        if not re.search(rf"^{pattern}(\.other)?$", loaded, re.MULTILINE)
    ]
    assert missing == []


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
