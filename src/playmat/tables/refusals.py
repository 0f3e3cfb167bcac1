"""Saying no, in a way that both a program and a person can read."""

from functools import partial
from typing import Any

from playmat.core.errors import PlaymatError
from playmat.core.wording import say


class Refusal(PlaymatError):
    """`name` says which refusal it is, to programs and to the page, which translates it.

    Its message is the page's text for that name, unless one is given that tells a program more.
    """

    def __init__(self, name: str, message: str = "", **details: Any) -> None:
        super().__init__(message or say(f"error.{name}"))
        self.name = name
        self.details = details

    def __reduce__(self) -> tuple[Any, ...]:
        """Let a refusal be pickled, so that it can come back from a worker's process."""
        return partial(Refusal, **self.details), (self.name, str(self))


def no_table() -> Refusal:
    return Refusal("no-table")


def bad_token() -> Refusal:
    return Refusal("bad-token", "This device has no place at this table.")


def not_allowed(message: str) -> Refusal:
    return Refusal("not-allowed", message)


def not_started() -> Refusal:
    return Refusal("not-started", "Play hasn't begun: a seat is still open.")


def not_over() -> Refusal:
    return Refusal("not-over")


def claim_is_gone() -> Refusal:
    return Refusal("not-found", "That request has been answered already.")
