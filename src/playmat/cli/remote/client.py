"""Makes one table's HTTP calls, and repeats them while the connection is lost."""

import json
import re
import time
from collections.abc import Callable
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from playmat.core.errors import BadSetup, PlaymatError, quoted
from playmat.core.state import Json

SECONDS_FOR_AN_ANSWER = 10
SECONDS_BETWEEN_TRIES = 0.5
MINUTES_OF_PATIENCE = 10

_LINK = re.compile(r"(?P<server>https?://[^?#\s]+)/t/(?P<code>\w+)/?([?#].*)?", re.ASCII | re.I)


class Refused(PlaymatError):
    """Playmat's server has said no. `error` is the refusal's short name."""

    def __init__(self, error: str, message: str) -> None:
        super().__init__(message)
        self.error = error


class Unreachable(PlaymatError):
    """There is no answer now, but there may be one later."""


class TableClient:
    def __init__(self, link: str, report: Callable[[str], None]) -> None:
        """Read the link. `report` is told when the connection is lost, and when it is back."""
        link = link.strip()
        parts = _LINK.fullmatch(link if "://" in link else f"http://{link}")
        if not parts:
            raise BadSetup(
                f"{quoted(link)} is not a table's link, which looks like "
                "http://192.168.1.20:8765/t/K7M2PD."
            )
        self._server, self._code = parts["server"], parts["code"]
        self._report = report
        self.token: str | None = None

    def call(self, method: str, path: str = "", body: Json | None = None, api: str = "api") -> Json:
        """Make a call once. `path` is what follows the table's own."""
        url = f"{self._server}/{api}/tables/{self._code}{path}"
        content = None if body is None else json.dumps(body).encode()
        try:
            request = Request(url, content, {"Content-Type": "application/json"}, method=method)
            if self.token:
                request.add_unredirected_header("Authorization", f"Bearer {self.token}")
            with urlopen(request, timeout=SECONDS_FOR_AN_ANSWER) as response:
                answer: Json = json.load(response)
        except HTTPError as error:
            with error:
                raise self._refusal(error) from None
        except (OSError, HTTPException, ValueError) as error:
            raise self._unreachable(getattr(error, "reason", error)) from None
        return answer

    def insist(self, method: str, path: str = "", body: Json | None = None) -> Json:
        """Make a call that is safe to repeat, until the server answers."""
        deadline = None
        while True:
            try:
                answer = self.call(method, path, body)
            except Unreachable as error:
                if deadline is None:
                    deadline = time.monotonic() + 60 * MINUTES_OF_PATIENCE
                    self._report(f"{error} Trying again for {MINUTES_OF_PATIENCE} minutes.")
                if time.monotonic() > deadline:
                    raise
                time.sleep(SECONDS_BETWEEN_TRIES)
            else:
                if deadline is not None:
                    self._report("The connection is back.")
                return answer

    def _refusal(self, error: HTTPError) -> PlaymatError:
        try:
            body = json.load(error)
            name, message = str(body["error"]), str(body["message"])
        except (OSError, HTTPException, ValueError, KeyError, TypeError):
            # Somebody else has answered, such as a proxy whose server is down.
            return self._unreachable(f"HTTP status {error.code}")
        if name in ("too-many", "too-slow", "not-stored"):
            return Unreachable(message)
        return Refused(name, message)

    def _unreachable(self, cause: object) -> Unreachable:
        return Unreachable(f"No Playmat server answers at {self._server} ({cause}).")
