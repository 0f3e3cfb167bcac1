"""What the stages of both games have alike."""

# The page ignores a tap that follows another too soon, and a test taps faster than any person.
# With this script the page's events tell a time that only taps move on: by `pauseBeforeTaps`
# milliseconds, or else by five seconds, or by next to nothing within a double click.
TAP_CLOCK = """{
  let time = 0;
  const moveOn = ({ detail }) => (time += window.pauseBeforeTaps ?? (detail > 1 ? 100 : 5000));
  addEventListener("mousedown", moveOn, { capture: true });
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => time, configurable: true });
}"""


def control(page, key):
    return page.locator(f'[data-key="{key}"]')


def version(page):
    """The version that the stage shows."""
    return int(page.locator(".stage").get_attribute("data-version"))


def middle(page, key):
    box = control(page, key).last.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def touch(page, point, after=5.0):
    """Taps a point with a finger, `after` seconds after the last tap by the `TAP_CLOCK`."""
    page.evaluate(f"window.pauseBeforeTaps = {after * 1000}")
    page.touchscreen.tap(*point)
    page.evaluate("delete window.pauseBeforeTaps")
