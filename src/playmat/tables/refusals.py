"""Saying no, in a way that both a program and a person can read."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import msgspec

from playmat.core.errors import PlaymatError
from playmat.core.wording import texts
from playmat.store.protocol import Unavailable

log = logging.getLogger("playmat")

# Reading a damaged row can raise any of these. SQLite lets a column hold a value of any type.
DAMAGE = (PlaymatError, msgspec.MsgspecError, TypeError, AttributeError)


class Refusal(PlaymatError):
    """`name` says which refusal it is, to programs and to the page, which translates it.

    Its message is the page's text for that name, unless one is given that tells a program more.
    """

    def __init__(self, name: str, message: str = "", **details: Any) -> None:
        # This fails at once for a name that the page couldn't translate.
        text = texts()[f"error.{name}"]
        super().__init__(message or text)
        self.name = name
        self.details = details

    def __reduce__(self) -> tuple[Any, ...]:
        """Let a refusal be pickled, so that it can come back from a worker's process."""
        return partial(Refusal, **self.details), (self.name, str(self))


def bad_token() -> Refusal:
    return Refusal("bad-token", "This device has no place at this table.")


def not_allowed(message: str) -> Refusal:
    return Refusal("not-allowed", message)


def not_started() -> Refusal:
    return Refusal("not-started", "Play hasn't begun: a seat is still open.")


def claim_is_gone() -> Refusal:
    return Refusal("not-found", "That request has been answered already.")


@contextmanager
def damage_refused(code: str, thing: str = "table") -> Iterator[None]:
    """Turn whatever a damaged row raises into one refusal, so that the rest plays on."""
    try:
        yield
    except Unavailable:
        raise
    except DAMAGE as error:
        # Only the kind of error is logged, since its message may quote a face-down card.
        kind = type(error).__name__
        log.error("%s %s is damaged (%s). The others are not affected.", thing.title(), code, kind)
        message = f"This {thing}'s saved state is damaged and can't be opened."
        raise Refusal("damaged-table", message) from None
