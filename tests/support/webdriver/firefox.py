"""Headless Firefox, through its own WebDriver BiDi socket, since Debian packs no geckodriver."""

import base64
import itertools
import json
import shutil
import subprocess
from contextlib import ExitStack

from websockets.sync.client import connect

from tests.support.browser import PATIENCE
from tests.support.needs import need_program

_READY = "WebDriver BiDi listening on "


class Firefox:
    def __init__(self, folder, dead_end, motion):
        program = shutil.which("firefox") or need_program("firefox-esr")
        _write_preferences(folder, dead_end, motion)
        self._ids = itertools.count()
        self._errors = []

        with ExitStack() as started:
            address = _start(started, program, folder)
            self._socket = started.enter_context(
                connect(f"{address}/session", proxy=None, max_size=None, ping_interval=None)
            )
            self._call("session.new", capabilities={})
            self._call("session.subscribe", events=["log.entryAdded"])
            self._tab = self._call("browsingContext.create", type="tab")["context"]
            self.close = started.pop_all().close

    def goto(self, url):
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def reload(self):
        self._call("browsingContext.reload", context=self._tab, wait="complete")

    def evaluate(self, expression):
        answer = self._call(
            "script.evaluate",
            expression=expression,
            target={"context": self._tab},
            awaitPromise=True,
        )
        if answer["type"] == "exception":
            raise RuntimeError(answer["exceptionDetails"]["text"])
        return answer["result"].get("value")

    def click(self, x, y):
        steps = [
            {"type": "pointerMove", "x": x, "y": y},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self._call("input.performActions", context=self._tab, actions=[mouse])

    def resize(self, width, height):
        viewport = {"width": width, "height": height}
        self._call("browsingContext.setViewport", context=self._tab, viewport=viewport)

    def screenshot(self):
        picture = self._call("browsingContext.captureScreenshot", context=self._tab)
        return base64.b64decode(picture["data"])

    def errors(self):
        self.evaluate("null")  # Events are only read while an answer is awaited.
        return self._errors

    def _call(self, method, **params):
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while True:
            message = json.loads(self._socket.recv(timeout=2 * PATIENCE / 1000))
            if message["type"] == "event" and message["params"]["level"] == "error":
                self._errors.append(message["params"]["text"])
            elif message["type"] == "error":
                raise RuntimeError(f"{method}: {message['message']}")
            elif message.get("id") == number:
                return message["result"]


def _write_preferences(profile, dead_end, motion):
    preferences = {
        "network.dns.disabled": True,
        "network.proxy.type": 1,
        "network.proxy.http": "127.0.0.1",
        "network.proxy.http_port": dead_end,
        "network.proxy.ssl": "127.0.0.1",
        "network.proxy.ssl_port": dead_end,
        "network.proxy.failover_direct": False,
        "network.proxy.allow_bypass": False,
        "network.connectivity-service.enabled": False,
        "network.captive-portal-service.enabled": False,
        "dom.ipc.processPrelaunch.enabled": False,
        # Its viewer of JSON has no storage, and tests fill that from the page of /healthz.
        "devtools.jsonview.enabled": False,
        "ui.prefersReducedMotion": int(not motion),
    }
    lines = [f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences.items()]
    (profile / "user.js").write_text("".join(lines))


def _start(started, program, profile):
    command = [program, "--headless", "--no-remote", "--remote-debugging-port=0"]
    process = started.enter_context(
        subprocess.Popen(
            [*command, "--profile", profile],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
        )
    )
    started.callback(process.terminate)
    for line in process.stderr:
        if line.startswith(_READY):
            process.stderr.close()  # An unread pipe would fill up, and stop the browser.
            return line.removeprefix(_READY).strip()
    raise RuntimeError("Firefox didn't start.")
