"""A stage with no table behind it, for tests that look at many scenes: loading a page is slow."""

import json

import pytest

from playmat.games.topdog.rules.kinds import DOGS
from tests.browser.topdog import scenes
from tests.support.browser import PHONE, Device

MOUNT = """async (setup) => {
  const game = await importFile("games/topdog/index.js");
  await (await importFile("shell/ui/texts.js")).loadTexts("games/topdog/texts");
  await (await importFile("games/topdog/decisions/overlay-host.js")).loadOverlays();
  const quiet = () => {};
  window.asked = [];
  window.sent = [];
  window.table = {
    setup,
    send: async (moves) => sent.push(...moves),
    confirm: async (question) => asked.push(question.text) && false,
    keptDraft: () => [],
    keepDraft: quiet,
    isTv: () => window.scene?.here.length === 0,
    ...{ sound: quiet, tell: quiet, say: quiet, announce: quiet, prompt: quiet, explain: quiet },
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

    def mount(self, game, here=None):
        self.page.evaluate(MOUNT, game.seat(None).setup())
        return self.show(game, here)

    def show(self, game, here=None):
        """The game must have as many players as the mounted one, and a path no longer than its."""
        self.page.evaluate(SHOW, json.dumps(self.scene(game, here)))
        if game.result:
            self.page.locator(".td-ending").wait_for()
        return self

    def scene(self, game, here=None):
        """What a device gets that holds the seats in `here`, by default all."""
        names = [player["name"] for player in game.record()["players"]]
        self._version += 1
        here = list(range(len(names))) if here is None else here
        decides = game.turn in here
        return {
            "version": self._version,
            "view": game.seat(game.turn if decides else None).view(),
            "turn": game.turn,
            "legal": game.legal if decides else [],
            "guidance": game.rules.guidance(game.state),
            "seats": [{"name": name, "piece": DOGS[seat]} for seat, name in enumerate(names)],
            "here": here,
            "result": game.result and game.result.as_json(),
            "replay": False,
        }


@pytest.fixture(scope="module")
def _rehearsal_room(browser, running_server):
    # German has the longer words.
    device = Device(browser, language="de")
    yield device.sit(running_server.store_table(scenes.begin().record()))
    device.close()


@pytest.fixture
def rehearsal(_rehearsal_room):
    yield Rehearsal(_rehearsal_room.resize(PHONE))
    problems, _rehearsal_room.problems = _rehearsal_room.problems, []
    assert problems == []
