"""Top Dog's tutorial: roll, collect, answer, trade and arrive."""

from playmat.core.tutorial import Step, Tutorial
from playmat.games.topdog.edition.packs import pack_questions

_PATH = """start plain bone cross plain paw park-sign spa-exit pup-cup bone doghouse-exit
    park-exit paw arrow plain centre"""


def tutorial() -> Tutorial:
    [question] = [one for one in pack_questions("counting") if one["picture"] == "ball ball ball"]
    return Tutorial(
        edition={
            "name": "Tutorial",
            "goal": 1,
            "path": _PATH.split(),
            "arrow_to": 8,
            "supply": {"bone": 25, "diamond": 25, "heart": 25},
            "paw": {"question": 6, "park": 6},
            "door": {"bone": 2, "diamond": 2, "heart": 2},
            "questions": [question],
        },
        pieces=("beagle", "poodle"),
        steps=[
            Step("die 4"),
            *_roll(2, "goal"),
            *_roll(1, "bone"),
            *_roll(3, "roll-again"),
            Step("paw question"),
            Step("question 0"),
            Step(f"answer {question['answer']}", "question"),
            Step("take diamond", "reward"),
            *_roll(1, "rival"),
            *_roll(4, "heart-missing"),
            *_roll(2, "spare-bone"),
            Step("park", "park"),
            *_roll(2, "in-park"),
            Step("buy bone", "trade"),
            Step("door heart"),
            Step("redeem heart", "door"),
            *_roll(4, "complete"),
        ],
    )


def _roll(pips: int, topic: str) -> list[Step]:
    return [Step("roll", topic), Step(f"die {pips}")]
