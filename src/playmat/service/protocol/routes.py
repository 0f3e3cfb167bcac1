"""Every call's method, path and body. `/api` is public, and `/ui` may change in any release."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cached_property

from playmat.core.record import MAX_RECORD_BYTES
from playmat.questions.limits import MAX_FILE_BYTES
from playmat.service.bodies import MAX_BODY
from playmat.service.calls import catalogue, looking_back, playing, seats, tables, workshop
from playmat.tables.state.help import HelpRequest


@dataclass(frozen=True)
class Route:
    """A path with a `{code}` gives its call a `Visit`, and any other the service and the caller.

    The further arguments are the path's numbers, the body and the query, where there are any.
    """

    method: str
    path: str
    call: Callable[..., Awaitable[object]]
    # The shape of a JSON body, or `bytes` for a file.
    body: type | None = None
    query: type | None = None
    max_body: int = MAX_BODY
    status: int = 200
    # The call hands out a token, so it ignores one that is sent.
    anonymous: bool = False
    # Whether the table must first be compared with the store.
    fresh: bool = True

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", self.path))


API = "/api/tables/{code}"
UI = "/ui/tables/{code}"
SOCKET_PATH = f"{API}/live"

ROUTES = (
    # If the table is behind the store, storing the move finds that out.
    Route("POST", f"{API}/moves", playing.play, playing.Moves, fresh=False),
    Route("POST", f"{API}/preview", playing.preview, playing.Moves),
    Route("GET", API, playing.snapshot),
    Route("GET", f"{API}/setup", playing.setup),
    Route("GET", f"{API}/record", playing.record),
    Route("POST", f"{API}/join", seats.join, dict, anonymous=True),
    Route("POST", f"{API}/last-round", seats.call_last_round),
    Route("DELETE", API, tables.delete),
    Route("POST", "/api/tables", tables.open_table, tables.NewTable, status=201),
    Route("GET", "/healthz", tables.health),
    # The page's calls at a table.
    Route("DELETE", UI, tables.delete),
    Route("GET", f"{UI}/setup", playing.setup),
    Route("GET", f"{UI}/log", looking_back.log),
    Route("GET", f"{UI}/debrief", looking_back.table_debrief),
    Route("DELETE", UI + "/seats/{seat}", seats.open_seat),
    Route("POST", UI + "/seats/{seat}/bot", seats.seat_bot, seats.NewBot),
    Route("POST", UI + "/seats/{seat}/back", seats.take_back),
    Route("POST", UI + "/seats/{seat}/help", seats.give_help, HelpRequest),
    Route("POST", f"{UI}/claims", seats.make_claim, seats.NewClaim, anonymous=True),
    Route("POST", UI + "/claims/{claim}", seats.answer_claim, seats.Consent),
    Route("DELETE", UI + "/claims/{claim}", seats.withdraw_claim),
    Route("POST", f"{UI}/host", seats.replace_host, anonymous=True),
    Route("POST", f"{UI}/start", seats.start_early),
    Route("POST", f"{UI}/pace", seats.set_pace, seats.NewPace),
    Route("POST", f"{UI}/skip", seats.skip_to_scoring),
    Route("POST", f"{UI}/phrases", playing.say, playing.Phrase),
    Route("POST", f"{UI}/rematch", tables.rematch, tables.Rematch),
    # The start page and the workshop.
    Route("GET", "/ui/catalogue", catalogue.catalogue),
    Route("POST", "/ui/remembered", tables.remembered, tables.Places),
    Route("POST", "/ui/debrief", looking_back.uploaded_debrief, bytes, max_body=MAX_RECORD_BYTES),
    Route(
        "POST", "/ui/questions", workshop.questions, bytes, workshop.QuestionOptions, MAX_FILE_BYTES
    ),
    Route(
        "GET", "/ui/questions/template", workshop.questions_template, query=workshop.TemplateOptions
    ),
    Route(
        "POST",
        "/ui/edition",
        workshop.check_edition,
        bytes,
        workshop.EditionOptions,
        workshop.MAX_EDITION_BYTES,
    ),
    Route("GET", "/ui/edition/template", workshop.edition_template, query=workshop.EditionOptions),
)
