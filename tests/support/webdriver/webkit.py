"""Safari's engine, as WebKitGTK's MiniBrowser on a display of its own, through Selenium."""

import os
import subprocess
from contextlib import ExitStack
from pathlib import Path

from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.support.browser import PATIENCE
from tests.support.needs import do_without, need_program

# The toolbar would keep the window 447 pixels wide, which is more than a phone.
_NARROW_TOOLBAR = "button, entry { min-width: 0; padding: 0; margin: 0; border: 0; }"

# WebKit hands a driver no console, and runs no script of ours before the page's own. So errors are
# noted from the load event on. Screens and games load later than that.
_NOTE_ERRORS = """{
  const errors = (window.notedErrors = []);
  console.error = (...parts) => errors.push(parts.join(" "));
  addEventListener("error", (event) => errors.push(event.message ?? event.target.outerHTML), true);
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
  addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
}"""


class WebKit:
    def __init__(self, folder, dead_end, motion):
        driver = need_program("WebKitWebDriver")
        options = WebKitGTKOptions()
        options.binary_location = _mini_browser()
        options.add_argument("--automation")
        # WebDriver's own proxy setting makes the browser crash now and then as it starts.
        options.add_argument(f"--proxy=http://127.0.0.1:{dead_end}")
        options.add_argument("--ignore-host=127.0.0.0/8")
        _write_gtk_settings(folder / "gtk-3.0", motion)
        self._errors = []

        with ExitStack() as started:
            environment = {
                **os.environ,
                **dict.fromkeys(
                    ["XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"], str(folder)
                ),
                "DISPLAY": _start_display(started),
                "GDK_BACKEND": "x11",
                "NO_AT_BRIDGE": "1",
                "MESA_SHADER_CACHE_DISABLE": "true",
                # Without a graphics card this is several times cheaper than emulating one.
                "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
                "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            }
            service = WebKitGTKService(driver, log_output=subprocess.STDOUT, env=environment)
            self._driver = WebKitGTK(options, service)
            started.callback(self._driver.quit)
            self._driver.set_script_timeout(2 * PATIENCE / 1000)
            self.close = started.pop_all().close

    def goto(self, url):
        self.errors()
        self._driver.get(url)
        self._driver.execute_script(_NOTE_ERRORS)

    def reload(self):
        self.errors()
        self._driver.refresh()
        self._driver.execute_script(_NOTE_ERRORS)

    def evaluate(self, expression):
        return self._driver.execute_script(f"return {expression}")

    def click(self, x, y):
        actions = ActionBuilder(self._driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def resize(self, width, height):
        toolbar = self.evaluate("outerHeight - innerHeight")
        self._driver.set_window_size(width, height + toolbar)

    def screenshot(self):
        return self._driver.get_screenshot_as_png()

    def errors(self):
        self._errors += self.evaluate("window.notedErrors?.splice(0) ?? []")
        return self._errors


def _mini_browser():
    found = next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"), None)
    return str(found or do_without("WebKit's MiniBrowser is missing. Install webkit2gtk-driver."))


def _write_gtk_settings(folder, motion):
    folder.mkdir()
    (folder / "gtk.css").write_text(_NARROW_TOOLBAR)
    (folder / "settings.ini").write_text(f"[Settings]\ngtk-enable-animations={int(motion)}\n")


def _start_display(started):
    command = [need_program("Xvfb"), "-displayfd", "1", "-noreset", "-screen", "0", "2000x1400x24"]
    display = started.enter_context(
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    )
    started.callback(display.terminate)
    return f":{display.stdout.readline().strip()}"
