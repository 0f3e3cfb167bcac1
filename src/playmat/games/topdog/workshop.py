"""What Top Dog offers to people who make a board or questions of their own."""

from playmat.core.editions.workshop import Workshop
from playmat.core.wording import counted
from playmat.games.topdog.edition.checks import KEYS
from playmat.games.topdog.edition.design import findings
from playmat.games.topdog.edition.export import as_toml
from playmat.games.topdog.edition.model import Edition
from playmat.games.topdog.reports.figures import feel


def _describe(edition: Edition) -> str:
    questions = counted(len(edition.questions), "question")
    return f"{len(edition.path)} spaces, a goal of {edition.goal} and {questions}"


WORKSHOP = Workshop(
    keys=KEYS,
    export=as_toml,
    describe=_describe,
    findings=findings,
    feel=feel,
    endings={
        "normal": "workshop.ending.normal",
        "most-tokens": "workshop.ending.most-tokens",
        "limit": "workshop.ending.limit",
    },
)
