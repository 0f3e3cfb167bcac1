"""Spion's stage fed straight from the engine, for any edition and help, with no table between."""

from playmat.core.state import CHANCE
from tests.support.games import ScriptedGame

_MOUNT = """async (setup) => {
  const shell = (path) => import(`./static/shell/${path}.js`);
  const [{ StageHost }, { loadGame }, { html }] = await Promise.all(
    ["stage/stage-host", "catalogue", "ui/dom"].map(shell),
  );
  // Building a table's screen loads its styles and texts, and connects to nothing.
  await (await shell("table/screen")).tableScreen("");
  const module = await loadGame("spion");
  const send = async (lines) => {
    host.queue.add(...(await playLines(lines)));
    return true;
  };
  const calls = { send, preview: sceneAfter, isHost: () => true, isUnpaced: () => true };
  window.host = new StageHost({ game: "spion", module, setup, ...calls });
  const bar = html("header", { class: "bar", style: { height: "44px" } }, html("h1", {}, "Spion"));
  const frame = html("div", { class: "table" }, bar, html("main", {}, host.element));
  document.getElementById("screen").replaceChildren(frame);
  host.open(await sceneAfter([]));
}"""


def dealt(players, edition):
    """A game whose deal begins with the agents of the first colours."""
    game = ScriptedGame("spion", players, edition)
    while game.turn == CHANCE:
        game.play(min(game.legal, key=lambda line: line.endswith("trail")))
    return game


class DirectTable:
    """Shows `game` on a device at which the seats `here` sit. Its version counts lines."""

    def __init__(self, device, server, game, here=None):
        self._record = game.record()
        self._game = game
        self._first = len(game.moves)
        self._page = device.page
        self._here = list(range(len(self._record["players"])) if here is None else here)
        device.open(f"{server.url}/").control("game-spion").wait_for()
        self._page.expose_function("playLines", self._play)
        self._page.expose_function("sceneAfter", self._scene_after)
        self._page.evaluate(_MOUNT, game.seat(None).setup())

    def play(self, *lines):
        """Plays lines that come from elsewhere."""
        self._page.evaluate("(change) => host.queue.add(...change)", self._play(lines))

    def _play(self, lines):
        told = len(self._game.seat(None).history())
        self._game.play(*lines)
        return [self._scene(self._game), self._game.seat(None).history()[told:]]

    def _scene_after(self, drafts):
        copy = ScriptedGame("spion", self._record["players"], self._record.get("edition"))
        return self._scene(copy.play(*self._game.moves, *drafts))

    def _scene(self, game):
        decides = game.turn in self._here
        views = {str(seat): game.seat(seat).view() for seat in self._here}
        return {
            "version": len(self._game.moves) - self._first,
            "view": game.seat(game.turn if decides else None).view(),
            "notes": {seat: view["notes"] for seat, view in views.items() if "notes" in view},
            "turn": game.turn,
            "legal": game.legal if decides else [],
            "advice": game.rules.advice(game.state),
            "seats": [{"name": player["name"]} for player in self._record["players"]],
            "here": self._here,
            "result": game.result and game.result.as_json(),
            "debrief": False,
        }
