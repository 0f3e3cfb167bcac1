"""What every route needs: the server's parts, who is asking, and how to answer."""

from collections.abc import Callable
from dataclasses import dataclass

from starlette.requests import HTTPConnection
from starlette.responses import Response

from playmat.server.bodies import BodyReader
from playmat.server.far_away import tunnel_name
from playmat.server.network import Network
from playmat.server.settings import Settings
from playmat.server.tunnel import Tunnel
from playmat.service.limits import address_key
from playmat.service.protocol.router import Answer
from playmat.service.service import Caller, Service


@dataclass(frozen=True)
class Context:
    settings: Settings
    service: Service
    network: Network
    tunnel: Tunnel
    bodies: BodyReader
    # Starts answering on the home network.
    let_phones_in: Callable[[], None]


def context_of(connection: HTTPConnection) -> Context:
    context: Context = connection.scope["state"]["context"]
    return context


def caller_of(connection: HTTPConnection) -> Caller:
    token = None
    if (header := connection.headers.get("authorization")) is not None:
        scheme, _, rest = header.partition(" ")
        token = rest.strip() if scheme.lower() == "bearer" else ""  # No table has an empty token.
    if tunnel_name(connection.scope):
        # Cloudflare sets this header itself. The prefix keeps a guest's limits apart from home's.
        address = address_key(connection.headers.get("cf-connecting-ip", ""))
        return Caller(token, f"tunnel {address}", is_far_away=True)
    address = address_key(connection.client.host) if connection.client else ""
    is_owner = context_of(connection).network.has_key(connection.headers.get("x-playmat-key", ""))
    return Caller(token, address, is_owner)


def as_response(answer: Answer) -> Response:
    return Response(answer.content, answer.status, answer.headers)
