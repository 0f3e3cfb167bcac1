"""Answers a request that came by HTTP or as a worker's message, and gives errors their status."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from msgspec.json import encode

from playmat.core.errors import BadEdition, BadRecord, BadSetup, IllegalMove, PlaymatError
from playmat.core.state import Json
from playmat.service.bodies import Download, convert, decode, too_large
from playmat.service.limits import TABLE_BYTES
from playmat.service.protocol.routes import ROUTES, Route
from playmat.service.service import Caller, Service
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


@dataclass(frozen=True)
class Request:
    method: str
    # It begins with a slash, and has no base path or query.
    path: str
    caller: Caller = field(default_factory=Caller)
    body: bytes = b""
    query: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Answer:
    status: int
    headers: dict[str, str]
    content: bytes


async def answer(service: Service, request: Request) -> Answer:
    """Carry out the request. A refusal is an answer too."""
    try:
        route, parameters = find_route(request.method, request.path)
        return encoded(await _call(service, route, parameters, request), route.status)
    except PlaymatError as error:
        return refused(error)


def find_route(method: str, path: str) -> tuple[Route, dict[str, str]]:
    """Return the route and the values in its path."""
    other_methods = []
    for route in ROUTES:
        if found := route.pattern.fullmatch(path):
            if route.method == method:
                return route, found.groupdict()
            other_methods.append(route.method)
    raise bad_method(", ".join(other_methods)) if other_methods else not_found()


def not_found() -> Refusal:
    return Refusal("not-found", "There is nothing at this address.")


def bad_method(allowed: str) -> Refusal:
    return Refusal("bad-method", "This address takes another method.", allow=allowed)


async def _call(
    service: Service, route: Route, parameters: dict[str, str], request: Request
) -> object:
    if len(request.body) > route.max_body:
        raise too_large(route.max_body)
    caller = replace(request.caller, token=None) if route.anonymous else request.caller
    arguments: list[object] = [service, caller]
    if code := parameters.pop("code", None):
        arguments = [await service.visit(caller, code, route.fresh)]
    elif code := parameters.pop("class_code", None):
        arguments = [await service.visit_class(caller, code)]
    elif text := parameters.pop("text", None):
        arguments.append(text)
    arguments += map(_number, parameters.values())
    if route.body:
        arguments.append(request.body if route.body is bytes else decode(request.body, route.body))
    if route.query:
        arguments.append(convert(dict(request.query), route.query))
    if route.opens:
        await service.limits.require_room()
        service.limits.opened.spend(caller.address, TABLE_BYTES + len(request.body))
    elif route.method == "POST" and route.stores:
        service.limits.changes.spend(caller.address, route.stores)
    return await route.call(*arguments)


def _number(written: str) -> int:
    """Read a number in a path. Anything else becomes -1, which no seat or claim has."""
    return int(written) if written.isdecimal() and len(written) < 10 else -1


def encoded(result: object, status: int = 200) -> Answer:
    headers = {"cache-control": "no-store", "content-type": "application/json"}
    if not isinstance(result, Download):
        return Answer(status, headers, encode(result))
    # The page's link names the file, in its own language.
    headers |= {"content-type": result.media_type, "content-disposition": "attachment"}
    return Answer(status, headers, result.content)


def refused(error: PlaymatError) -> Answer:
    status, body = describe(error)
    refusal = encoded(body, status)
    for key in body.keys() & {"retry_after", "allow"}:
        refusal.headers[key.replace("_", "-")] = str(body[key])
    return refusal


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
