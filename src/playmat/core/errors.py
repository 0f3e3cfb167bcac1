"""Playmat's errors. Each message is a sentence that can be shown to a person."""

import reprlib

from playmat.core.wording import Message


class PlaymatError(Exception):
    """The base of every error that Playmat raises."""


class IllegalMove(PlaymatError, ValueError):
    """The line is not among the legal moves."""


class BadSetup(PlaymatError, ValueError):
    """No such game, level or seat, or players who can't sit down together."""


class BadRecord(PlaymatError, ValueError):
    """The record can't be read, or holds an impossible line.

    `fault` names some kinds, and `values` fill the gaps, for a page that has words of its own.
    """

    def __init__(self, *args: object, fault: str | None = None, **values: object) -> None:
        super().__init__(*args)
        self.fault = fault
        self.values = values


class BadEdition(PlaymatError, ValueError):
    """The edition can't be played. `problems` lists every mistake."""

    def __init__(self, *problems: str | Message) -> None:
        super().__init__(*problems)
        self.problems = tuple(map(str, problems))
        # The page words these in its own language.
        self.mistakes = [problem for problem in problems if isinstance(problem, Message)]

    def __str__(self) -> str:
        return "\n".join(self.problems)


_brief = reprlib.Repr()
_brief.maxstring = _brief.maxother = 60
_brief.maxlevel = 2


def quoted(value: object) -> str:
    """Quote somebody's value for a message: short, and with control characters escaped."""
    try:
        return _brief.repr(value)
    except ValueError:  # Python refuses to print an integer of thousands of digits.
        return "a huge number"
