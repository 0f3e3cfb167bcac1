"""Top Dog editions of other makes than the built-in ones."""

from playmat.games.topdog.edition.model import EDITIONS
from playmat.games.topdog.rules.kinds import LANDMARKS


def stretched(name, spaces, goal):
    """The standard edition on a longer path, with its landmarks in proportion."""
    edition = EDITIONS.load("standard").data()
    short = edition["path"]
    common = [space for space in short[1:-1] if space not in LANDMARKS]
    path = [common[index % len(common)] for index in range(spaces)]
    scale = (spaces - 1) / (len(short) - 1)
    for landmark in ("start", *LANDMARKS, "centre"):
        path[round(short.index(landmark) * scale)] = landmark
    supply = dict.fromkeys(edition["supply"], goal * 9)
    arrow_to = round(edition["arrow_to"] * scale)
    edition.update(name=name, goal=goal, path=path, arrow_to=arrow_to, supply=supply)
    return edition


def other_editions():
    """Editions that the bots were not tuned on."""
    standard = EDITIONS.load("standard").data()
    no_diamonds = {"diamond": 0, "choice": 0, "question": 0, "spa": 0}
    path = [
        {"park-exit": "cross", "cross": "park-exit"}.get(space, space) for space in standard["path"]
    ]
    return [
        stretched("174 spaces", 174, goal=5),
        {**standard, "name": "Goal of 10", "goal": 10},
        {**standard, "name": "Diamonds only by trade", "paw": {**standard["paw"], **no_diamonds}},
        {**standard, "name": "Park exit far back", "path": path},
    ]
