"""Every call's method, path and body. `/api` is public, and `/ui` may change in any release."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cached_property

from playmat.core.editions.loading import MAX_EDITION_BYTES
from playmat.core.record import MAX_RECORD_BYTES
from playmat.questions.limits import MAX_FILE_BYTES
from playmat.service.bodies import MAX_BODY, Language
from playmat.service.calls import (
    album,
    catalogue,
    classes,
    copies,
    playing,
    practice,
    replays,
    reports,
    seats,
    tables,
    tutorial,
    workshop,
)
from playmat.service.limits import CHANGE_BYTES, MOVE_BYTES
from playmat.tables.state.help import HelpRequest


@dataclass(frozen=True)
class Route:
    """Leads from a method and a path to a call.

    A path with a `{code}` gives its call a `Visit`, and a `{class_code}` a `ClassVisit`.
    Any other gives the service and the caller. The further arguments are the path's `{text}` or
    its numbers, the body and the query, where there are any.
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
    # Whether the call needs to know the browser's album.
    uses_album: bool = False
    # Whether the call opens a table or a class, which needs room in the store.
    opens: bool = False
    # About how many bytes any other POST stores, which count against its address.
    stores: int = CHANGE_BYTES

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", self.path))


API = "/api/tables/{code}"
UI = "/ui/tables/{code}"
CLASS_API = "/api/classes/{class_code}"
CLASS_UI = "/ui/classes/{class_code}"
SOCKET_PATH = f"{API}/live"

ROUTES = (
    # If the table is behind the store, storing the move finds that out.
    Route("POST", f"{API}/moves", playing.play, playing.Moves, fresh=False, stores=MOVE_BYTES),
    Route("POST", f"{API}/preview", playing.preview, playing.Moves, stores=0),
    Route("GET", API, playing.snapshot),
    Route("GET", f"{API}/setup", playing.setup),
    Route("GET", f"{API}/history", playing.history, query=playing.HistoryStart),
    Route("GET", f"{API}/record", playing.record),
    Route("POST", f"{API}/join", seats.join, dict, anonymous=True),
    Route("POST", f"{API}/last-round", seats.call_last_round),
    Route("DELETE", API, tables.delete),
    Route("POST", "/api/tables", tables.open_table, tables.NewTable, status=201, opens=True),
    Route("GET", "/healthz", tables.health),
    # The page's calls at a table.
    Route("GET", f"{UI}/log", replays.log),
    Route("GET", f"{UI}/replay", replays.table_replay),
    Route("DELETE", UI + "/seats/{seat}", seats.open_seat),
    Route("POST", UI + "/seats/{seat}/bot", seats.seat_bot, seats.NewBot),
    Route("POST", UI + "/seats/{seat}/back", seats.take_back),
    Route("POST", UI + "/seats/{seat}/help", seats.give_help, HelpRequest),
    Route("POST", UI + "/seats/{seat}/pre-reader", seats.set_pre_reader, seats.PreReader),
    Route("POST", f"{UI}/claims", seats.make_claim, seats.NewClaim, anonymous=True),
    Route("POST", UI + "/claims/{claim}", seats.answer_claim, seats.Consent),
    Route("DELETE", UI + "/claims/{claim}", seats.withdraw_claim),
    Route("POST", f"{UI}/host", seats.replace_host, anonymous=True),
    Route("POST", f"{UI}/start", seats.start, seats.Start),
    Route("POST", f"{UI}/pace", seats.set_pace, seats.NewPace),
    Route("POST", f"{UI}/skip", seats.skip_to_scoring),
    Route("POST", f"{UI}/phrases", playing.say, playing.Phrase),
    Route("POST", f"{UI}/rematch", tables.rematch, tables.Rematch, opens=True),
    Route("POST", f"{UI}/hint", practice.hint, practice.HintRequest),
    Route("POST", f"{UI}/retry", practice.retry, practice.Retry, status=201, opens=True),
    Route("GET", f"{UI}/report", reports.table_report, query=Language),
    Route("GET", f"{UI}/report.xlsx", reports.table_spreadsheet, query=Language),
    Route("GET", f"{UI}/missed", reports.missed),
    Route("POST", f"{UI}/hardest", reports.play_hardest, opens=True),
    # A class.
    Route("POST", "/api/classes", classes.open_class, classes.NewClass, status=201, opens=True),
    Route("GET", CLASS_API, classes.places),
    Route("POST", f"{CLASS_API}/join", classes.join, classes.NewPupils, anonymous=True),
    Route("POST", f"{CLASS_API}/start", classes.start, opens=True),
    Route("POST", f"{CLASS_API}/last-round", classes.call_last_round),
    Route("GET", f"{CLASS_API}/report", reports.class_answers),
    # The page's calls in a class.
    Route("POST", "/ui/classes/remembered", classes.remembered, classes.Places),
    Route("GET", CLASS_UI, classes.snapshot),
    Route("GET", "/ui/classes", classes.all_classes),
    Route("GET", "/ui/classes/{text}/unattended", classes.unattended_snapshot),
    Route("DELETE", "/ui/classes/{text}", classes.delete),
    Route("POST", f"{CLASS_UI}/teacher", classes.replace_teacher, anonymous=True),
    Route("POST", f"{CLASS_UI}/pupils", classes.join_or_return, classes.NewPupils, anonymous=True),
    Route("POST", f"{CLASS_UI}/leave", classes.leave),
    Route("POST", CLASS_UI + "/claims/{claim}", classes.answer_claim, classes.ClaimAnswer),
    Route("POST", CLASS_UI + "/pupils/{pupil}/merge", classes.merge_pupils, classes.OtherEntry),
    Route("POST", CLASS_UI + "/pupils/{pupil}", classes.change_pupil, classes.PupilChanges),
    Route("DELETE", CLASS_UI + "/pupils/{pupil}", classes.remove_pupil),
    Route("POST", CLASS_UI + "/pupils/{pupil}/bot", classes.seat_stand_in),
    Route("DELETE", CLASS_UI + "/pupils/{pupil}/bot", classes.end_stand_in),
    Route("POST", CLASS_UI + "/devices/{device}", classes.move_device, classes.NewGroup),
    Route("POST", f"{CLASS_UI}/groups", classes.regroup, classes.Grouping),
    Route("POST", f"{CLASS_UI}/time", classes.set_time, classes.TimeLimit),
    Route("POST", f"{CLASS_UI}/again", classes.play_again, classes.AnotherGame, opens=True),
    Route("GET", f"{CLASS_UI}/report", reports.class_report, query=Language),
    Route("GET", f"{CLASS_UI}/report.xlsx", reports.class_spreadsheet, query=Language),
    # The start page and the workshop.
    Route("GET", "/ui/codes/{text}", classes.look_up),
    Route("GET", "/ui/catalogue", catalogue.catalogue),
    Route("GET", "/ui/tutorials/{text}", tutorial.tutorial),
    Route("POST", "/ui/remembered", album.remembered, album.Remembered, stores=0, uses_album=True),
    Route("POST", "/ui/album/remove", album.remove, album.Removal, uses_album=True),
    Route("POST", "/ui/copies", copies.compare, copies.Inventory, stores=0, uses_album=True),
    Route(
        "POST",
        "/ui/copies/{text}",
        copies.add,
        bytes,
        max_body=copies.MAX_COPY_BYTES,
        stores=0,
        uses_album=True,
    ),
    Route("POST", "/ui/replay", replays.uploaded_replay, bytes, max_body=MAX_RECORD_BYTES),
    Route(
        "POST", "/ui/questions", workshop.questions, bytes, workshop.QuestionOptions, MAX_FILE_BYTES
    ),
    Route("GET", "/ui/questions/template", workshop.questions_template, query=Language),
    Route(
        "POST",
        "/ui/edition",
        workshop.check_edition,
        bytes,
        workshop.EditionOptions,
        MAX_EDITION_BYTES,
    ),
    Route("GET", "/ui/edition/template", workshop.edition_template, query=workshop.EditionOptions),
)
