"""A stage with no table behind it, for tests that look at many scenes: loading a page is slow."""

import json

import pytest

from playmat.games.topdog.rules.kinds import DOGS
from tests.browser.topdog import scenes
from tests.support.browser import PHONE, Device

MOUNT = """async (setup) => {
  const game = await import("/static/games/topdog/index.js");
  await (await import("/static/shell/ui/texts.js")).loadTexts("games/topdog/texts");
  const quiet = () => {};
  window.asked = [];
  window.sent = [];
  const table = {
    setup,
    send: async (moves) => sent.push(...moves),
    confirm: async (question) => asked.push(question.text) && false,
    readsAloud: () => false,
    ...{ sound: quiet, speak: quiet, coach: quiet, prompt: quiet, explain: quiet },
  };
  window.stage?.destroy();
  window.stage = game.mount(document.querySelector(".stage"), table);
  window.describe = game.describe;
}"""
SHOW = "(scene) => stage.show((window.scene = JSON.parse(scene)))"


class Rehearsal:
    """In the page, `sent` has the lines sent, and `asked` the warnings, all turned down."""

    def __init__(self, device):
        self.device = device
        self.page = device.page
        self._version = 0

    def mount(self, game):
        self.page.evaluate(MOUNT, game.seat(None).setup())
        return self.show(game)

    def show(self, game):
        """The game must have as many players as the mounted one, and a path no longer than its."""
        names = [player["name"] for player in game.record()["players"]]
        self._version += 1
        scene = {
            "version": self._version,
            "view": game.seat(game.turn).view(),
            "turn": game.turn,
            "legal": [] if game.result else game.legal,
            "advice": game.rules.advice(game.state),
            "seats": [{"name": name, "piece": DOGS[seat]} for seat, name in enumerate(names)],
            "here": list(range(len(names))),
            "result": game.result and game.result.as_json(),
            "debrief": False,
        }
        self.page.evaluate(SHOW, json.dumps(scene))
        return self


@pytest.fixture(scope="session")
def _rehearsal_room(browser, server):
    # German has the longer words.
    device = Device(browser, language="de")
    yield device.sit(server.store_table(scenes.begin().record()))
    device.close()


@pytest.fixture
def rehearsal(_rehearsal_room):
    yield Rehearsal(_rehearsal_room.resize(PHONE))
    problems, _rehearsal_room.problems = _rehearsal_room.problems, []
    assert problems == []
