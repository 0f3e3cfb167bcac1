"""A hint, and a second try at a finished game."""

from functools import partial
from typing import Annotated

from msgspec import Meta, Struct

from playmat.core.state import Json
from playmat.service.service import Visit
from playmat.tables.codes import device_of, new_token
from playmat.tables.state import practice
from playmat.tables.state.moves import Play


class Retry(Struct):
    seat: int
    # How many of the game's lines to keep. With none, it begins with the same deal.
    lines: Annotated[int, Meta(ge=0)] = 0


class HintRequest(Struct):
    # Whether the player has agreed that the game becomes practice.
    agreed: bool = False
    # The lines that the player has put together, and not yet sent.
    draft: tuple[str, ...] = ()


async def hint(visit: Visit, body: HintRequest) -> Json:
    """Suggest a move, or None where players must answer for themselves.

    The game becomes practice, unless there is no hint or only one legal move.
    """
    state = visit.state
    practice.require_hints(state, visit.device)
    assert state.match is not None
    visit.service.limits.replays.spend(visit.caller.address)
    # A fork stays as it is while the table moves on, and unlike a copy needs no dice of its own.
    drafted = Play(visit.device, state.version, list(body.draft))
    position = drafted.preview(state) if body.draft else state.match.fork()
    position.state.events[:0] = state.match.state.events
    version, seat = state.version, position.seat(state.turn)
    analysis = state.game.require(state.game.analysis, "hints")
    found = await visit.service.tables.workers.bots(partial(analysis.hint, seat, body.draft))
    if found and (body.draft or len(seat.legal_moves()) > 1):
        if not (body.agreed or state.roster.marks):
            return {"version": version, "hint": None, "needs_agreement": True}
        await visit.table.submit(practice.MarkHinted())
    return {"version": version, "hint": found.as_json() if found else None}


async def retry(visit: Visit, body: Retry) -> Json:
    """Open a table that goes on from a position of this one."""
    service, state = visit.service, visit.state
    token = new_token()
    host = device_of(token)
    roster = practice.roster_for_retry(state, visit.device, body.seat, host)
    service.limits.tables.spend(visit.caller.address)
    find_opening = partial(practice.opening_for_retry, state, body.seat, body.lines)
    opening = await service.tables.workers.replays(find_opening)
    table = await service.tables.create(state.game, state.edition, roster, opening)
    table.audience.asked(host)
    return {"code": table.state.code, "token": token}
