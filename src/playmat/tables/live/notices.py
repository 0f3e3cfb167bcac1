"""What servers on one database tell each other. Nothing depends on a notice arriving."""

import itertools
import secrets
from collections.abc import Callable

import msgspec
from msgspec import Struct

from playmat.store.protocol import Store


class Changed(Struct, tag="changed"):
    """The table has a new revision, or with None is gone. The store says the rest."""

    code: str
    revision: int | None


class Present(Struct, tag="present"):
    code: str
    seconds: dict[str, float]
    # The sender has just loaded the table, and wants to know who is at the other servers.
    asks: bool


class Said(Struct, tag="said"):
    code: str
    seat: int
    phrase: str


Notice = Changed | Present | Said
_decoder = msgspec.json.Decoder(tuple[str, int, Notice])


class Notices:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.are_carried = store.carries_notices
        self._server = secrets.token_hex(6)
        # PostgreSQL delivers equal notices of one transaction only once, so each gets a number.
        self._numbers = itertools.count()
        self._listeners: list[Callable[[str, Notice], None]] = []

    def send(self, notice: Notice) -> None:
        if self.are_carried:
            payload = msgspec.json.encode((self._server, next(self._numbers), notice))
            self._store.notify(payload.decode())

    def listen(self, hear: Callable[[str, Notice], None]) -> None:
        """Call `hear` with each notice of another server, and that server's id."""
        if not self._listeners:
            self._store.listen(self._read)
        self._listeners.append(hear)

    def _read(self, payload: str) -> None:
        try:
            server, _, notice = _decoder.decode(payload)
        except msgspec.MsgspecError:
            return  # A later Playmat may have more to say.
        if server != self._server:
            for hear in self._listeners:
                hear(server, notice)
