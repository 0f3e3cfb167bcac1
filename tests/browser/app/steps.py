"""What the app's tests do again and again, in Chromium and WebKit alike."""

import time

from tests.browser.spion import taps

# In seconds. On a loaded machine, WebKit can take longer over a start than any other wait allows.
START_PATIENCE = 120

_CALL = """async ([files, path, body]) => {
  const { request } = await import(`${files}shell/api.js`);
  const { tokenFor } = await import(`${files}shell/device/places.js`);
  return request(path, { body, token: tokenFor(path.split("/")[2]) });
}"""
_OPEN_TABLE = """async ([files, body]) => {
  const { request } = await import(`${files}shell/api.js`);
  const { code, token } = await request("api/tables", { body });
  (await import(`${files}shell/device/places.js`)).keepToken(code, token);
  (await import(`${files}shell/screens.js`)).go(`t/${code}`);
}"""


def ask(device, host, path, body=None):
    """What the page's worker answers, asked with this device's token."""
    return device.page.evaluate(_CALL, [host.static, path] + ([body] if body else []))


def open_table(device, host, **table):
    """For a table that the set-up doesn't offer. Returns its code."""
    wait_until_kept(device).page.evaluate(_OPEN_TABLE, [host.static, table])
    return code_of(device)


def wait_for_engine(device, selector):
    deadline = time.monotonic() + START_PATIENCE
    while not device.page.locator(f"{selector}:not([hidden])").count():
        assert time.monotonic() < deadline, device.page.evaluate("document.body.innerText")
        time.sleep(0.1)


def code_of(device):
    wait_for_engine(device, ".stage[data-version]")
    return device.page.url.rpartition("/")[2]


def begin_spion(device):
    """From the shelf, a game for two people. Returns its code."""
    return code_of(device.tap("game-spion", "way-together", "start").shows(0))


def look(device):
    """Makes a move in Spion, if it is one of a turn's first two."""
    device.tap(f"space-{taps.offered(device.page)[0]}")
    return device


def wait_until_kept(device):
    wait_for_engine(device, '[data-copy="ready"]')
    device.until("navigator.serviceWorker.controller?.state === 'activated'")
    return device
