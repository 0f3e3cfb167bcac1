"""Top Dog's questions and answers, for classes and reports."""

from collections.abc import Collection, Sequence
from operator import attrgetter

from playmat.core.errors import BadEdition, quoted
from playmat.core.quiz import Answer, Quiz
from playmat.core.state import Json
from playmat.games.topdog.edition.model import (
    Edition,
    Question,
    check_edition,
    questions_of_pack,
    with_packs,
)
from playmat.games.topdog.edition.packs import PACKS
from playmat.games.topdog.rules import events
from playmat.games.topdog.rules.lines import ANSWER, VERDICTS
from playmat.games.topdog.rules.state import TopDogState

_SETTLING_LINES = frozenset((*ANSWER, *VERDICTS))


def _answers(state: TopDogState, moves: Sequence[str]) -> list[Answer]:
    given = [event for event in state.events if isinstance(event, events.Answer)]
    lines = [number for number, line in enumerate(moves) if line in _SETTLING_LINES]
    judge_offset = 1 if state.edition.spoken else 0
    return [
        Answer(
            seat=event.seat,
            question=state.edition.questions[event.index],
            choice=event.choice,
            right=event.right,
            line=line,
            decided_by=(event.seat - judge_offset) % len(state.dogs),
        )
        for event, line in zip(given, lines, strict=True)
    ]


def _with_questions(board: Edition, name: str, questions: list[Json]) -> Edition:
    if not board.paw["question"]:
        raise BadEdition(f"{quoted(board.name)} has no question cards. Raise its paw.question.")
    return check_edition({**board.data(), "name": name, "questions": questions, "practice": True})


def _with_practice(edition: Edition) -> Edition:
    return edition if edition.practice else check_edition({**edition.data(), "practice": True})


def _askable(edition: Edition) -> Sequence[Question]:
    return with_packs(edition, frozenset(PACKS)).questions


def _with_only(edition: Edition, indexes: Collection[int]) -> Edition:
    whole = with_packs(edition, frozenset(PACKS))
    untouched = edition.decks.keys() - {whole.questions[index].pack for index in indexes}
    data = whole.data()
    questions = [
        written
        for index, written in enumerate(data["questions"])
        if index in indexes or written.get("pack") in untouched
    ]
    return check_edition({**data, "questions": questions})


def _progress(state: TopDogState) -> float:
    if state.result:
        return 1
    return max(dog.space for dog in state.dogs) / state.edition.centre


QUIZ = Quiz[TopDogState, Edition](
    questions=attrgetter("questions"),
    pack=questions_of_pack,
    askable=_askable,
    answers=_answers,
    with_questions=_with_questions,
    with_practice=_with_practice,
    with_only=_with_only,
    progress=_progress,
)
