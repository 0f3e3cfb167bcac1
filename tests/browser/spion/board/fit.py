"""Whether all of the stage fits the screen, with targets that a finger can hit."""

from tests.support.browser import PHONE, SIDEWAYS

MISFITS = """(smallest) => {
  const spion = document.querySelector(".spion");
  const stage = spion.getBoundingClientRect();
  const misfits = spion.scrollHeight > spion.clientHeight + 1 ? ["the stage scrolls"] : [];
  for (const part of spion.querySelectorAll("button, .spion-sentence, .spion-sums > span")) {
    if (!part.checkVisibility()) continue;
    const box = part.getBoundingClientRect();
    const frame = part.closest(".spion-panel, .spion-entry")?.getBoundingClientRect() ?? stage;
    const name = part.dataset.key ?? part.textContent;
    const isInside = [frame, stage].every((outer) =>
      box.left >= outer.left - 1 && box.right <= outer.right + 1 &&
      box.top >= outer.top - 1 && box.bottom <= outer.bottom + 1);
    if (!isInside) misfits.push(`${name} sticks out`);
    const isSmall = Math.min(box.width, box.height) < smallest;
    if (part.dataset.key && isSmall) misfits.push(`${name} is small`);
  }
  return misfits;
}"""


def check(device, sizes=(SIDEWAYS,), smallest=40):
    """Ends on a phone. Phones are the tightest, so not every step is tried on the big screens."""
    for size in [*sizes, PHONE]:
        assert device.resize(size).page.evaluate(MISFITS, smallest) == [], size
    assert device.axe_findings() == []
