"""The part of Playwright's Page and Locator that plays a game, for WebKit and Firefox.

Playwright drives only its own builds of those two, and families use the real ones.
"""

import json
from pathlib import Path

from tests.support.browser import PATIENCE
from tests.support.stage import TAP_CLOCK

# The middle of an element, once it stands still and a finger would hit it there.
_WHERE_TO_TAP = """async (element) => {
  if (!element || element.matches(':disabled, [aria-disabled="true"]')) return null;
  element.scrollIntoView({ block: "nearest", behavior: "instant" });
  const middle = () => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return [Math.round(left + width / 2), Math.round(top + height / 2)];
  };
  const before = middle();
  await new Promise(requestAnimationFrame);
  const isStill = String(before) === String(middle());
  return isStill && element.contains(document.elementFromPoint(...before)) && before;
}"""
_FILL = """([field], text) => {
  field.focus();
  field.select();
  document.execCommand("insertText", false, text);
}"""
_STATES = {
    "attached": "{all}.length > 0",
    "detached": "{all}.length === 0",
    "visible": "{all}.some((one) => one.getClientRects().length)",
    "hidden": "!{all}.some((one) => one.getClientRects().length)",
}


class Page:
    def __init__(self, browser):
        self.browser = browser

    def goto(self, url):
        self.browser.goto(url)
        self._space_out_taps()

    def reload(self):
        self.browser.reload()
        self._space_out_taps()

    def _space_out_taps(self):
        self.evaluate(f"() => {{ {TAP_CLOCK}; window.pauseBeforeTaps = 5000; }}")

    @property
    def url(self):
        return self.evaluate("location.href")

    def evaluate(self, expression, argument=None):
        """The expression's value as JSON carries it. A function is called with the argument."""
        written = self.browser.evaluate(
            f"""(async () => {{
              const value = ({expression});
              const result = typeof value === "function" ? value({json.dumps(argument)}) : value;
              return JSON.stringify((await result) ?? null);
            }})()"""
        )
        return json.loads(written)

    def until(self, expression):
        """Waits for JavaScript to give a true value, and returns that."""
        value = self.evaluate(
            f"""async () => {{
              const deadline = performance.now() + {PATIENCE};
              while (performance.now() < deadline) {{
                const value = await ({expression});
                if (value) return value;
                await new Promise((resolve) => setTimeout(resolve, 20));
              }}
            }}"""
        )
        assert value is not None, f"It never came true: {expression}"
        return value

    def locator(self, selector):
        return Locator(self, f"[...document.querySelectorAll({json.dumps(selector)})]")

    def screenshot(self, path):
        Path(path).write_bytes(self.browser.screenshot())


class Locator:
    def __init__(self, page, elements):
        self.page = page
        self._all = elements

    @property
    def first(self):
        return Locator(self.page, f"{self._all}.slice(0, 1)")

    @property
    def last(self):
        return Locator(self.page, f"{self._all}.slice(-1)")

    def count(self):
        return self.page.evaluate(f"{self._all}.length")

    def wait_for(self, state="visible"):
        self.page.until(_STATES[state].format(all=self._all))

    def evaluate_all(self, function, argument=None):
        return self.page.evaluate(f"(value) => ({function})({self._all}, value)", argument)

    def all_inner_texts(self):
        return self.evaluate_all("(all) => all.map((one) => one.innerText)")

    def inner_text(self):
        self.wait_for("attached")
        return self.all_inner_texts()[0]

    def get_attribute(self, name):
        self.wait_for("attached")
        return self.evaluate_all("([one], name) => one.getAttribute(name)", name)

    def fill(self, text):
        self.wait_for()
        self.evaluate_all(_FILL, text)

    def click(self):
        self.page.browser.click(*self.page.until(f"({_WHERE_TO_TAP})({self._all}[0])"))
