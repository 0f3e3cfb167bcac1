"""Tables with the same edition share one copy of it, in memory and in the store."""

import hashlib
from collections.abc import Mapping
from typing import Any
from weakref import WeakValueDictionary

import msgspec

from playmat.core.editions.loading import Edition
from playmat.core.errors import BadEdition, quoted
from playmat.core.game import Game
from playmat.core.wording import listed
from playmat.store.protocol import Store, StoredEdition
from playmat.tables.live.workers import Runner


def as_stored(edition: Edition) -> StoredEdition:
    """Name a whole edition by its hash, so that a table outlives a change to a built-in one."""
    return StoredEdition(_id_of(edition.json), edition.json.decode())


def _id_of(json: bytes) -> str:
    return hashlib.sha256(json).hexdigest()


class Editions:
    def __init__(self, store: Store, run: Runner) -> None:
        self._run = run
        self._store = store
        self._in_use: WeakValueDictionary[str, Edition] = WeakValueDictionary()

    async def requested(self, game: Game, source: str | Mapping[str, Any] | None) -> Edition:
        """Load a built-in name or a whole edition. A path would let a request read our files."""
        if isinstance(source, str) and source not in game.editions.names:
            raise BadEdition(
                f"There is no built-in edition {quoted(source)}. "
                f"Choose {listed(game.editions.names, 'or')}, or send a whole edition as an object."
            )
        if isinstance(source, Mapping):
            edition = await self._run(lambda: game.editions.load(source))
        else:
            edition = game.editions.load(source)
        return self._in_use.setdefault(as_stored(edition).id, edition)

    async def stored(self, game: Game, edition_id: str | None) -> Edition:
        if edition_id is None:
            if game.editions.implied:  # The table is older than its game's editions.
                return game.editions.built_in(game.editions.implied)
            raise BadEdition("The table has no edition.")
        if edition := self._in_use.get(edition_id):
            return edition
        json = (await self._store.edition(edition_id) or "").encode()
        # One that is damaged but still valid would be handed to new tables as well.
        if _id_of(json) != edition_id:
            raise BadEdition("The stored edition is damaged.")
        written = msgspec.json.decode(json, type=dict)
        edition = await self._run(lambda: game.editions.check(written))
        return self._in_use.setdefault(edition_id, edition)
