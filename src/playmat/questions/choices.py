"""Gives each question its choices: borrowed where it has none, and mixed."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from playmat.core.state import Json
from playmat.questions.borrowing import Lender
from playmat.questions.entries import Entry
from playmat.questions.order import fixed_order, refers_to_others


@dataclass(frozen=True)
class Question:
    row: int
    text: str
    choices: list[str]
    answer: int
    borrowed: bool  # Whether its wrong choices are other rows' answers.
    ordered: bool  # Whether a choice names others by their letters.
    also: str  # Further right answers, which it never borrows.
    easy: bool
    languages: dict[str, str]

    def data(self) -> Json:
        """Give the question as an edition holds it."""
        data = {"text": self.text, "choices": self.choices, "answer": self.answer}
        extras = {"easy": self.easy, "languages": self.languages}
        return data | {key: value for key, value in extras.items() if value}


def make_questions(entries: list[Entry], languages: dict[str, str]) -> list[Question]:
    """Make the questions. One with nothing to borrow is left with a single choice."""
    # Seeded by the words alone, so the same questions mix alike however they were saved.
    random = Random(ascii([(entry.text, entry.answer) for entry in entries]))
    lender = Lender(entries)
    written = [_written_choices(entry, lender) for entry in entries]
    # A choice such as "All of the above" comes last, and the others are mixed.
    mixed = [
        [one for one in choices if not refers_to_others(one)] or choices for choices in written
    ]
    counts = Counter(
        len(free) for one, free in zip(entries, mixed, strict=True) if one.answer in free
    )
    places = {size: _even_places(size, count, random) for size, count in counts.items()}

    questions = []
    for entry, all_choices, free in zip(entries, written, mixed, strict=True):
        choices = sorted(one for one in free if one != entry.answer)
        random.shuffle(choices)
        if entry.answer in free:
            choices.insert(places[len(free)].pop(), entry.answer)
        choices += [one for one in all_choices if one not in free]
        fixed = fixed_order(all_choices) if entry.wrong else None
        question = Question(
            row=entry.row,
            text=entry.text,
            choices=fixed or choices,
            answer=(fixed or choices).index(entry.answer),
            borrowed=not entry.wrong and not lender.opposite(entry.answer),
            ordered=fixed is not None,
            also=entry.also,
            easy=entry.easy,
            languages=languages,
        )
        questions.append(question)
    return questions


def _written_choices(entry: Entry, lender: Lender) -> list[str]:
    """List the choices before mixing. A true or false statement gets its answer's opposite."""
    if entry.wrong:
        return [*entry.wrong[: entry.place], entry.answer, *entry.wrong[entry.place :]]
    opposite = lender.opposite(entry.answer)
    return [entry.answer, opposite] if opposite else [entry.answer, *lender.lend(entry)]


def _even_places(size: int, count: int, random: Random) -> list[int]:
    """Give each place about equally often, since plain luck may favour one in a short list."""
    first = random.randrange(size)
    return random.sample([(first + step) % size for step in range(count)], count)
