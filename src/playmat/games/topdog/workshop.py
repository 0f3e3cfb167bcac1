"""What Top Dog offers to people who make a board or questions of their own."""

from playmat.core.editions.workshop import Workshop
from playmat.core.errors import BadEdition, quoted
from playmat.core.state import Json
from playmat.core.wording import counted
from playmat.games.topdog.edition.checks import KEYS
from playmat.games.topdog.edition.design import findings
from playmat.games.topdog.edition.export import as_toml
from playmat.games.topdog.edition.model import Edition, check_edition, parse_edition


def _describe(edition: Edition) -> str:
    questions = counted(len(edition.questions), "question")
    return f"{len(edition.path)} spaces, a goal of {edition.goal} and {questions}"


def _with_questions(board: Edition, name: str, questions: list[Json]) -> Edition:
    if not board.paw["question"]:
        raise BadEdition(f"{quoted(board.name)} has no question cards. Raise its paw.question.")
    return check_edition({**board.data(), "name": name, "questions": questions})


def _for_bots(edition: Edition) -> Edition:
    return check_edition({**edition.data(), "spoken": False}) if edition.spoken else edition


WORKSHOP = Workshop(
    edition_type=Edition,
    keys=KEYS,
    parse=parse_edition,
    export=as_toml,
    describe=_describe,
    findings=findings,
    endings={
        "normal": "won with a full set",
        "most-tokens": "won on tokens, with every dog waiting",
        "limit": "stopped by the round limit",
    },
    with_questions=_with_questions,
    for_bots=_for_bots,
)
