"""What the answers add up to: for the teacher, and for each pupil."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from itertools import pairwise

from msgspec import Struct

from playmat.classes.reports.answers import Results
from playmat.core.pictures import with_picture
from playmat.core.quiz import Answer, Question
from playmat.core.state import Json
from playmat.core.wording import ENGLISH
from playmat.tables.refusals import Refusal

# A game asks each pupil about this many questions, so all of the hardest come up.
MAX_HARDEST = 12

# A question's text, choices, answer and pictures. Its index differs from one edition to the next.
Key = tuple[str, tuple[str, ...], int, str | None, tuple[str, ...]]
# One pupil's answers to one question, the first one first.
Tries = list[Answer]


class WrongAnswer(Struct):
    given: str
    count: int
    picture: str | None = None


class QuestionRow(Struct):
    text: str
    answer: str
    picture: str | None
    answer_picture: str | None
    # These two count answers.
    asked: int
    missed: int
    wrong: list[WrongAnswer]
    # These count pupils: who met it, who missed it at first, who met it after a miss, and who
    # was right that time.
    pupils: int
    pupils_missed: int
    retried: int
    learned: int


# Each question with its pupils' tries, the hardest first.
Ranking = list[tuple[QuestionRow, dict[str, Tries]]]


class Try(Struct):
    given: str
    right: bool


class Cell(Struct):
    # Its place among the report's questions.
    question: int
    tries: list[Try]
    next_time: bool | None


class PupilRow(Struct):
    name: str
    asked: int
    right: int
    answers: list[Cell]


class Report(Struct):
    name: str
    finished: bool
    lost_tables: int
    # How many questions a game with the hardest ones would have.
    hardest: int
    # The hardest first.
    questions: list[QuestionRow]
    pupils: list[PupilRow]


def report(results: Results, language: str = ENGLISH) -> Report:
    ranked = _ranked(results, language)
    cells: dict[str, list[Cell]] = {name: [] for name in sorted(results.pupils, key=str.casefold)}
    for place, (_, by_pupil) in enumerate(ranked):
        for name, tries in by_pupil.items():
            shown = [Try(given(answer, language), answer.right) for answer in tries]
            cells[name].append(Cell(place, shown, _next_time(tries)))
    return Report(
        name=results.name,
        finished=results.finished,
        lost_tables=results.lost_tables,
        hardest=len(_hardest(ranked)),
        questions=[row for row, _ in ranked],
        pupils=[_pupil_row(name, own) for name, own in cells.items()],
    )


def hardest(results: Results, questions: Sequence[Question]) -> tuple[int, ...]:
    """Return the indexes that the hardest of the missed questions have among these."""
    indexes = {(one.pack, _key(one)): index for index, one in enumerate(questions)}
    found = sorted(indexes[missed] for missed in _hardest(_ranked(results, ENGLISH)))
    if not found:
        raise Refusal("nothing-missed")
    return tuple(found)


def _hardest(ranked: Ranking) -> list[tuple[str | None, Key]]:
    """List each deck's hardest questions, so that pupils with a pack practise their own."""
    by_deck: dict[str | None, dict[Key, None]] = defaultdict(dict)
    for _, by_pupil in ranked:
        for question in (one.question for own in by_pupil.values() for one in own if not one.right):
            by_deck[question.pack][_key(question)] = None
    return [(pack, key) for pack, keys in by_deck.items() for key in list(keys)[:MAX_HARDEST]]


def missed_by(results: Results, name: str) -> Json:
    """Return one pupil's missed questions with their right answers."""
    own = [answer for pupil, answer in results.answers if pupil == name]
    by_question: dict[Key, Tries] = defaultdict(list)
    for answer in own:
        by_question[_key(answer.question)].append(answer)
    missed = [tries for tries in by_question.values() if not all(one.right for one in tries)]
    return {"name": name, "asked": len(own), "missed": list(map(_missed_question, missed))}


def given(answer: Answer, language: str = ENGLISH) -> str:
    """Word the choice that was picked. A spoken answer has no text."""
    return "" if answer.choice is None else _choice(answer.question, answer.choice, language)


def _choice(question: Question, index: int, language: str) -> str:
    _, choices = _wording(question, language)
    return with_picture(choices[index], _picture(question, index), language)


def _wording(question: Question, language: str) -> tuple[str, tuple[str, ...]]:
    return question.translations.get(language, (question.text, question.choices))


def _picture(question: Question, choice: int | None) -> str | None:
    return question.pictures[choice] if question.pictures and choice is not None else None


def _key(question: Question) -> Key:
    return question.text, question.choices, question.answer, question.picture, question.pictures


def _ranked(results: Results, language: str) -> Ranking:
    asked: dict[Key, dict[str, Tries]] = defaultdict(lambda: defaultdict(list))
    for name, answer in results.answers:
        asked[_key(answer.question)][name].append(answer)
    rows = [(_question_row(by_pupil.values(), language), by_pupil) for by_pupil in asked.values()]
    return sorted(rows, key=lambda pair: _hardness(pair[0]), reverse=True)


def _hardness(row: QuestionRow) -> tuple[float, int]:
    """Rank a question by the share of pupils who missed it at first.

    Two imagined right answers keep one pupil's slip from outranking half the class's.
    """
    return row.pupils_missed / (row.pupils + 2), row.missed


def _question_row(by_pupil: Collection[Tries], language: str) -> QuestionRow:
    answers = [answer for tries in by_pupil for answer in tries]
    question = answers[0].question
    text, _ = _wording(question, language)
    wrong = Counter(
        (given(one, language), _picture(question, one.choice)) for one in answers if not one.right
    )
    next_times = Counter(map(_next_time, by_pupil))
    return QuestionRow(
        text=text,
        answer=_choice(question, question.answer, language),
        picture=question.picture,
        answer_picture=_picture(question, question.answer),
        asked=len(answers),
        missed=wrong.total(),
        wrong=[WrongAnswer(words, count, shown) for (words, shown), count in wrong.most_common()],
        pupils=len(by_pupil),
        pupils_missed=sum(not tries[0].right for tries in by_pupil),
        retried=next_times[True] + next_times[False],
        learned=next_times[True],
    )


def _pupil_row(name: str, cells: list[Cell]) -> PupilRow:
    tries = [one for cell in cells for one in cell.tries]
    return PupilRow(name, len(tries), sum(one.right for one in tries), cells)


def _next_time(tries: Tries) -> bool | None:
    """Say whether the answer after the first wrong one was right, or None if there is none."""
    pairs = pairwise(tries)
    return next((later.right for earlier, later in pairs if not earlier.right), None)


def _missed_question(tries: Tries) -> Json:
    question = tries[0].question
    last_miss = next(answer for answer in reversed(tries) if not answer.right)
    return {
        "text": question.text,
        "answer": question.choices[question.answer],
        "picture": question.picture,
        "answer_picture": _picture(question, question.answer),
        "given": given(last_miss),
        "learned": tries[-1].right,
        "languages": question.languages,
        "translations": {
            language: {"text": text, "answer": choices[question.answer]}
            for language, (text, choices) in question.translations.items()
        },
    }
