"""The server's copies of a browser's question sets, boards and drafts, for when it loses its own.

A copy never changes: the page gives each change a new id, and removes the old one. The service
doesn't look into a copy, and the page checks what it gets back.
"""

import re
from typing import Annotated

from msgspec import Meta, Struct

from playmat.core.state import Json
from playmat.service.limits import CHANGE_BYTES
from playmat.service.service import Caller, Service
from playmat.store.album_protocol import Scope
from playmat.tables.refusals import Refusal

# Both are several times what a browser has room for.
MOST_BYTES = 16 * 2**20
MOST_COPIES = 10_000
MAX_COPY_BYTES = 4 * 2**20

_ID = r"^[\w.-]{1,64}\Z"
Ids = Annotated[list[Annotated[str, Meta(pattern=_ID)]], Meta(max_length=MOST_COPIES)]


class Inventory(Struct):
    kept: Ids = []
    removed: Ids = []


async def compare(service: Service, caller: Caller, body: Inventory) -> Json:
    """Drop what the browser has removed, send what it lacks, and name what the server lacks."""
    service.limits.messages.spend(caller.address)
    if service.albums is None or caller.album is None:
        return {"missing": [], "wanted": []}
    store = service.albums.store
    scope = await service.albums.scope(caller.album, caller.is_owner)
    stored = (await store.copy_sizes(scope)).keys()
    if stored:
        await store.renew_copies(scope, removed=stored & set(body.removed))
    missing = stored - {*body.kept, *body.removed}
    if missing:
        service.limits.uploads.spend(caller.address)
    return {
        "missing": await store.copies(scope, missing),
        "wanted": [copy_id for copy_id in body.kept if copy_id not in stored],
    }


async def add(service: Service, caller: Caller, copy_id: str, content: bytes) -> Json:
    service.limits.messages.spend(caller.address)
    if service.albums is None or caller.album is None:
        raise Refusal("not-found", "Copies need a Playmat server.")
    text = content.decode(errors="replace")
    if not re.match(_ID, copy_id) or "\0" in text:
        raise Refusal("bad-request", "This is no copy from the workshop.")
    sizes = await service.albums.store.copy_sizes(Scope(caller.album, everything=False))
    if len(sizes) >= MOST_COPIES or sum(sizes.values()) + len(content) > MOST_BYTES:
        raise Refusal("too-large", "The server keeps no more questions for this browser.")
    await service.limits.require_room()
    service.limits.copies.spend(caller.address, CHANGE_BYTES + len(content))
    await service.albums.store.add_copy(caller.album, copy_id, text)
    return {}
