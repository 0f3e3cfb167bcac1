"""Top Dog with questions or a board of one's own. Nothing is stored: the device keeps them."""

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from playmat.api import new_match
from playmat.core.errors import BadEdition
from playmat.core.files import decode_text
from playmat.core.state import MIN_PLAYERS
from playmat.games.topdog.edition import model as editions
from playmat.games.topdog.edition.export import as_toml
from playmat.games.topdog.edition.mistakes import EditionMistakes
from playmat.lab.verdict import verdict
from playmat.questions.limits import MAX_FILE_BYTES
from playmat.questions.locales import LOCALES
from playmat.questions.reader import read_questions
from playmat.questions.template import MEDIA_TYPE, template
from playmat.server.context import heavy
from playmat.server.messages import answer, read_body
from playmat.tables.refusals import Refusal


async def questions(request: Request) -> Response:
    """A sheet with problems is no refusal: listing them is what the page asks for."""
    content = await read_body(request, MAX_FILE_BYTES)
    query = request.query_params
    options = (_language(request), query.get("sheet"), "skip-first-row" in query)
    return answer(await heavy(request, read_questions, content, *options))


async def questions_template(request: Request) -> Response:
    return _download(template(_language(request)), MEDIA_TYPE)


async def edition(request: Request) -> Response:
    content = await read_body(request, editions.MAX_FILE_BYTES)
    return answer(await heavy(request, _try_out, content))


async def edition_template(request: Request) -> Response:
    text = await heavy(request, as_toml, editions.load_edition(None))
    return _download(text.encode(), "application/toml")


def _try_out(content: bytes) -> bytes:
    try:
        own = editions.parse_edition(decode_text(content, BadEdition))
    except EditionMistakes as error:
        details = {"problems": error.problems, "mistakes": error.mistakes}
        raise Refusal(422, "bad-edition", str(error), **details) from None
    setup = new_match("topdog", MIN_PLAYERS, edition=own).seat(None).setup()
    tried = {"edition": msgspec.Raw(own.json), "setup": setup, "verdict": verdict(own)}
    return msgspec.json.encode(tried)


def _language(request: Request) -> str:
    """The page may speak a language in which we can't show numbers."""
    language = request.query_params.get("language", "")
    return language if language in LOCALES else "en"


def _download(content: bytes, media_type: str) -> Response:
    """The page's link names the file, in its own language."""
    headers = {"cache-control": "no-store", "content-disposition": "attachment"}
    return Response(content, headers=headers, media_type=media_type)


routes = [
    Route("/ui/questions", questions, methods=["POST"]),
    Route("/ui/questions/template", questions_template),
    Route("/ui/edition", edition, methods=["POST"]),
    Route("/ui/edition/template", edition_template),
]
