"""Gives each question its choices: borrowed where it has none, and mixed."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from random import Random

from playmat.core.state import Json
from playmat.questions.entries import MAX_WRONG, Entry


@dataclass(frozen=True)
class Question:
    row: int
    text: str
    choices: list[str]
    answer: int
    borrowed: bool  # Whether its wrong choices are other rows' answers.
    easy: bool
    languages: dict[str, str]

    def data(self) -> Json:
        """Give the question as an edition holds it."""
        data = {"text": self.text, "choices": self.choices, "answer": self.answer}
        extras = {"easy": self.easy, "languages": self.languages}
        return data | {key: value for key, value in extras.items() if value}


def make_questions(entries: list[Entry], languages: dict[str, str]) -> list[Question]:
    """A question with nothing to borrow is left with a single choice."""
    # Seeded by the words alone, so the same questions mix alike however they were saved.
    random = Random(ascii([(entry.text, entry.answer, entry.wrong) for entry in entries]))
    lender = _Lender(entries, random)
    filled = [replace(entry, wrong=entry.wrong or lender.lend(entry)) for entry in entries]
    counts = Counter(len(entry.wrong) + 1 for entry in filled)
    places = {size: _even_places(size, count, random) for size, count in counts.items()}

    questions = []
    for written, entry in zip(entries, filled, strict=True):
        choices = random.sample(entry.wrong, len(entry.wrong))
        place = places[len(choices) + 1].pop()
        choices.insert(place, entry.answer)
        borrowed = not written.wrong
        questions.append(
            Question(entry.row, entry.text, choices, place, borrowed, entry.easy, languages)
        )
    return questions


def _even_places(size: int, count: int, random: Random) -> list[int]:
    """Each place about equally often, since plain luck may favour one in a short list."""
    first = random.randrange(size)
    return random.sample([(first + step) % size for step in range(count)], count)


class _Lender:
    def __init__(self, entries: list[Entry], random: Random) -> None:
        self._random = random
        self._answers = {_key(entry.answer): entry.answer for entry in entries}
        self._by_kind: dict[bool, list[str]] = {True: [], False: []}
        for key in self._answers:
            self._by_kind[_is_number(key)].append(key)
        # A word may be listed twice with two meanings, and then neither is wrong.
        self._right: defaultdict[str, set[str]] = defaultdict(set)
        for entry in entries:
            self._right[_key(entry.text)].add(_key(entry.answer))

    def lend(self, entry: Entry) -> tuple[str, ...]:
        """Numbers for a number and words for a word, where there are any: else it stands out."""
        right = self._right[_key(entry.text)]
        kind = _is_number(entry.answer)
        for keys in (self._by_kind[kind], self._by_kind[not kind]):
            drawn = self._random.sample(keys, min(len(keys), MAX_WRONG + len(right)))
            if wrong := [self._answers[key] for key in drawn if key not in right]:
                return tuple(wrong[:MAX_WRONG])
        return ()


def _key(text: str) -> str:
    return " ".join(text.lower().split())


def _is_number(answer: str) -> bool:
    return any(map(str.isdigit, answer[:2]))
