"""Playing Top Dog as a person does: by taps, and from what the page shows alone.

while taps.wait_for_turn_or_end(page):
    taps.decide(page, dice)
"""

from tests.support.stage import control, version

MY_TURN = ".stage:not([aria-busy]) .td[data-deciding]"
OVER = ".td[data-over]"

# What a decision's buttons are: those of the overlay if one is open, else those of the panel.
_OFFERED = """() => {
  const holder = document.querySelector(".td-overlay") ?? document.querySelector(".td-buttons");
  const buttons = holder.querySelectorAll('.button:not([aria-disabled="true"])');
  return [...buttons].map((button) => button.dataset.key)
    .filter((key) => !["read", "choices", "uncover"].includes(key));
}"""
# Now and then is enough for these, or a game would take very long.
_SLOW = {"park": 0.25, "stay": 0.2, "loop": 0.5}
_RISK = 'dialog[open] [data-key="yes"]'


def offered(page):
    """The keys of the buttons on which a tap does something. A move's key is its line."""
    return page.evaluate(_OFFERED)


def can_decide(page):
    return page.locator(MY_TURN).count() > 0


def is_over(page):
    return page.locator(OVER).count() > 0


def wait_for_turn_or_end(page):
    """True if this device decides next."""
    page.locator(f"{MY_TURN}, {OVER}").wait_for()
    return not is_over(page)


def decide(page, dice, press=None):
    """Makes the next decision on this device, and waits until its outcome shows.

    `dice` is a `random.Random`. Going through a menu, or putting an offer together, belongs to the
    decision. `press(key)` works a control, by a click unless given. Returns the last key pressed.
    """
    press = press or (lambda key: control(page, key).click())
    moved = f'.stage:not([data-version="{version(page)}"])'
    while True:
        keys = offered(page)
        (key,) = dice.choices(keys, [_SLOW.get(key, 1) for key in keys])
        press(key)
        if key.startswith("offer "):
            control(page, "propose").wait_for()
            press(dice.choice([key for key in offered(page) if key.startswith(("give", "ask"))]))
            page.locator('[data-key="propose"]:not([aria-disabled])').wait_for()
            press(key := "propose")
        if key not in ("cards", "trade") and not key.startswith("menu-"):
            break
    if key in ("roll", "onward", "wait") and page.locator(_RISK).count():
        press("yes")
    page.locator(moved).wait_for()
    return key


def scores(page):
    """Each dog's tokens at the crowning, added up, by seat."""
    page.locator(".td-ending").wait_for()
    rows = page.locator(".td-ending tbody tr").evaluate_all(
        "rows => rows.map(row => [row.dataset.seat, ...[...row.cells].map(it => it.textContent)])"
    )
    return [sum(map(int, counts[:3])) for _seat, _name, *counts in sorted(rows)]
