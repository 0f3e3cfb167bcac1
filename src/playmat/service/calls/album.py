"""What the start page knows of a device's games, and taking one out of its album."""

from contextlib import suppress
from typing import Annotated

from msgspec import Meta, Struct

from playmat.core.state import Json
from playmat.service.calls.tables import Place, sum_up
from playmat.service.service import Caller, Service
from playmat.store.protocol import Unavailable
from playmat.tables.codes import device_of, read_code
from playmat.tables.refusals import Refusal
from playmat.tables.state.entry import entry_of

_SUMMARY_KEYS = ("game", "status", "marks", "only_bots", "next", "seats", "you")


class Remembered(Struct):
    tables: Annotated[list[Place], Meta(max_length=50)] = []
    # The stamp of the last listing that the device got. None asks for no listing.
    stamp: str | None = ""


class Removal(Struct):
    code: str
    # Whether the page has promised that the table is deleted for everybody.
    for_all: bool = False


async def remembered(service: Service, caller: Caller, body: Remembered) -> Json:
    """Sum up the device's tables, put them into its album, and list that.

    Only a token puts a table into an album, so an album lists nothing that its device didn't know.
    """
    service.limits.messages.spend(caller.address)
    summaries = await sum_up(service, caller, body.tables, _summary)
    answer: Json = {"tables": summaries}
    if service.albums is None or caller.album is None:
        return answer
    proven = [one.code.upper() for one in body.tables if one.token and summaries.get(one.code)]
    with suppress(Unavailable):  # The device has its own copy.
        if proven:
            await service.albums.store.add(caller.album, proven)
        if body.stamp is not None:
            scope = await service.albums.scope(caller.album, caller.is_owner)
            answer["album"] = await service.albums.listing(scope, body.stamp)
    return answer


async def _summary(service: Service, place: Place) -> Json | None:
    device = None if place.token is None else device_of(place.token)
    try:
        table = await service.tables.find(place.code)
        table.state.admit(device)
    except Refusal:
        return None
    if table.state.roster.class_code:  # Only its class knows who may see it, and leads to it.
        return None
    snapshot = table.snapshot(device)
    entry = entry_of(table.state) if table.state.is_over else None
    return {key: getattr(snapshot, key) for key in _SUMMARY_KEYS} | {"entry": entry}


async def remove(service: Service, caller: Caller, body: Removal) -> Json:
    """Delete a table for its host or the computer's owner, or else take it out of one album."""
    service.limits.messages.spend(caller.address)
    code = read_code(body.code)
    if code is None:
        raise Refusal("no-table")
    table = await service.tables.find_if_any(code) if caller.token or caller.is_owner else None
    roster = table.state.roster if table else None
    is_host = roster and caller.token and device_of(caller.token) == roster.host
    if (is_host or caller.is_owner) and not (roster and roster.class_code):
        await service.tables.delete(code)
    elif body.for_all and await service.tables.find_if_any(code):
        # The key is from before a restart, or the host has changed.
        raise Refusal("not-owner")
    elif service.albums and caller.album:
        await service.albums.store.hide(caller.album, code)
    return {}
