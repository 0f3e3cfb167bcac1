"""What the reader has to say about a file. The sentences are among the workshop's texts."""

from playmat.core.errors import PlaymatError
from playmat.core.wording import Message

# For these reasons a question is left out, while the others are played.
LEFT_OUT = (
    "hidden",
    "many-choices",
    "matching",
    "media",
    "no-fixed-answer",
    "other-kind",
    "several-answers",
)
_LONGEST_QUOTE = 60


def problem(code: str, row: int | None = None, **values: str | int) -> Message:
    """Name something that stops the file from being played."""
    return _message(f"workshop.problem.{code}", row, values)


def left_out(code: str, row: int, **values: str | int) -> Message:
    """Name a question that won't be asked."""
    return _message(f"workshop.left-out.{code}", row, values)


def note(code: str, row: int | None = None, **values: str | int) -> Message:
    """Name something that costs no question, but that a person might have meant otherwise."""
    return _message(f"workshop.note.{code}", row, values)


def _message(key: str, row: int | None, values: dict[str, str | int]) -> Message:
    for name, value in values.items():
        if isinstance(value, str):
            values[name] = " ".join(value.split())[:_LONGEST_QUOTE]
    return Message(key, values, row=row)


class BadQuestions(PlaymatError, ValueError):
    """The file can't be played. `problems` lists every reason."""

    def __init__(self, *problems: Message) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refusal(code: str, **values: str | int) -> BadQuestions:
    return BadQuestions(problem(code, None, **values))
