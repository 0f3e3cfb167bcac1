"""Turns whatever a damaged row raises into one refusal, so that the rest plays on."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

from playmat.core.errors import PlaymatError
from playmat.store.protocol import Unavailable
from playmat.tables.refusals import Refusal

log = logging.getLogger("playmat")

# Reading a damaged row can raise any of these. SQLite lets a column hold a value of any type.
DAMAGE = (PlaymatError, msgspec.MsgspecError, TypeError, AttributeError)


@contextmanager
def damage_refused(code: str, thing: str = "table") -> Iterator[None]:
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
