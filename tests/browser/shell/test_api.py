"""The page talks to the server in one place only. This needs no browser."""

import re

from tests.support.texts import WEB

# These fetch the page's own files, which any host can serve.
LOADERS_OF_FILES = {
    *("shell/ui/texts.js", "games/topdog/art/pictures.js"),
    *("app/engine.js", "app/service-worker.js", "app/worker/download.js"),
}


def test_only_the_api_uses_the_network():
    network = re.compile(r"\bfetch\(|new (WebSocket|XMLHttpRequest|EventSource)|sendBeacon")
    users = {
        file.relative_to(WEB).as_posix()
        for file in WEB.rglob("*.js")
        if network.search(file.read_text(encoding="utf-8"))
    }
    assert users - LOADERS_OF_FILES == {"shell/api.js"}
