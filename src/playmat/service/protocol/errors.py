"""How an error is sent: its name, its sentence and its HTTP status."""

from playmat.core.errors import BadEdition, BadRecord, BadSetup, IllegalMove, PlaymatError
from playmat.core.state import Json
from playmat.store.protocol import Unavailable
from playmat.tables.refusals import Refusal

_NAMES_BY_STATUS = {
    403: "bad-token not-your-turn not-allowed not-owner bad-host bad-origin",
    404: "no-table no-class not-found",
    405: "bad-method",
    408: "too-slow",
    413: "too-large",
    422: "bad-request bad-name bad-setup bad-edition bad-record illegal-move",
    429: "too-many address-full",
    431: "headers-too-large",
    500: "server-fault",
    503: "not-stored damaged-table",
    507: "server-full",
}
_STATUSES = {name: status for status, names in _NAMES_BY_STATUS.items() for name in names.split()}
# Every other refusal says that the table's present state doesn't allow the call.
_CONFLICT = 409
_ENGINE_NAMES = {IllegalMove: "illegal-move", BadSetup: "bad-setup", BadRecord: "bad-record"}


def describe(error: PlaymatError) -> tuple[int, Json]:
    """Return an error's status and body."""
    refusal = _as_refusal(error)
    body = {"error": refusal.name, "message": str(refusal), **refusal.details}
    return _STATUSES.get(refusal.name, _CONFLICT), body


def _as_refusal(error: PlaymatError) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, Unavailable):
        return Refusal("not-stored", f"{error} Nothing can be saved now. Try again shortly.")
    if isinstance(error, BadEdition):
        return Refusal("bad-edition", str(error), problems=error.problems)
    return Refusal(_ENGINE_NAMES.get(type(error), "bad-request"), str(error))
