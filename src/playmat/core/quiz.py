"""The limits on questions, and what a game that asks them offers to classes and reports."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, Protocol, TypeVar

from playmat.core.state import Json

MIN_CHOICES = 2
MAX_CHOICES = 4
# An edition that a release stored may have more, and still opens.
MAX_QUESTIONS = 2000

S = TypeVar("S")
E = TypeVar("E")


class Question(Protocol):
    @property
    def text(self) -> str: ...

    @property
    def choices(self) -> tuple[str, ...]: ...

    @property
    def answer(self) -> int:
        """The index of the right choice."""

    @property
    def translations(self) -> Mapping[str, tuple[str, tuple[str, ...]]]:
        """The text and the choices, by language."""

    @property
    def languages(self) -> Mapping[str, str] | None:
        """The language of the "text" and of the "choices"."""

    @property
    def picture(self) -> str | None: ...

    @property
    def pictures(self) -> tuple[str, ...]:
        """One for each choice, or none at all."""

    @property
    def pack(self) -> str | None:
        """The pack in whose deck it lies. None is the ordinary deck."""


class Answer(NamedTuple):
    seat: int
    question: Question
    # None if the answer was spoken.
    choice: int | None
    right: bool
    # Where in the game's moves it was settled, and by which seat: the one asked, or a judge.
    line: int
    decided_by: int


@dataclass(frozen=True, kw_only=True)
class Quiz(Generic[S, E]):
    questions: Callable[[E], Sequence[Question]]
    # A pack's questions, by its name.
    pack: Callable[[str], Sequence[Question]]
    # An edition's questions, and after them those of every pack that a player could add.
    askable: Callable[[E], Sequence[Question]]
    # The answers given so far, from a state and the lines that led to it.
    answers: Callable[[S, Sequence[str]], list[Answer]]
    # Puts a name and a list of questions on an edition's board.
    with_questions: Callable[[E, str, list[Json]], E]
    # The edition in which a missed question comes back to whoever missed it.
    with_practice: Callable[[E], E]
    # The edition with only these of the askable questions. A deck with none of them stays whole.
    with_only: Callable[[E, Collection[int]], E]
    # How far a game has come, from 0 to 1. It tells nothing of anybody's score.
    progress: Callable[[S], float]
