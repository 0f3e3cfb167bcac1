"""Questions or a board of one's own. Nothing is stored, since the device keeps them."""

from collections.abc import Callable
from functools import partial

from msgspec import Raw, Struct, ValidationError, convert
from msgspec.json import encode

from playmat.api import new_match
from playmat.core.errors import BadEdition, PlaymatError
from playmat.core.files import decode_text, parse_json
from playmat.core.game import Game
from playmat.core.state import MIN_PLAYERS
from playmat.games import QUIZ_GAME, find_game
from playmat.lab.verdict import verdict
from playmat.questions.locales import LOCALES
from playmat.questions.options import Options
from playmat.questions.reader import read_questions
from playmat.questions.template import MEDIA_TYPE, template
from playmat.service.bodies import Download, Language
from playmat.service.service import Caller, Service
from playmat.tables.refusals import Refusal


class QuestionOptions(Struct):
    options: str = "{}"  # The reader's options, as JSON.


class EditionOptions(Struct):
    game: str = QUIZ_GAME.name


async def questions(
    service: Service, caller: Caller, content: bytes, options: QuestionOptions
) -> object:
    """Read a file of questions. Its problems are no refusal: the page asks for their list."""
    service.limits.uploads.spend(caller.address)
    try:
        chosen = convert(parse_json(options.options, "The query", PlaymatError), Options)
    except ValidationError as error:
        raise Refusal("bad-request", f"The options are malformed: {error}.") from None
    return await service.tables.workers.uploads(partial(read_questions, content, chosen))


async def questions_template(_service: Service, _caller: Caller, options: Language) -> Download:
    """Give the template, in English if the page's language has none."""
    return Download(template(options.language if options.language in LOCALES else "en"), MEDIA_TYPE)


async def check_edition(
    service: Service, caller: Caller, content: bytes, options: EditionOptions
) -> Raw:
    """Read an edition and let bots play it. They stop when this call is cancelled."""
    service.limits.uploads.spend(caller.address)
    game = find_game(options.game)
    is_wanted = True
    try:
        return await service.tables.workers.edition_checks(
            lambda: _check(game, content, stop=lambda: not is_wanted)
        )
    finally:
        is_wanted = False


async def edition_template(service: Service, caller: Caller, options: EditionOptions) -> Download:
    service.limits.uploads.spend(caller.address)
    game = find_game(options.game)
    export = game.require(game.workshop, "workshop").export
    text = await service.tables.workers.files(lambda: export(game.editions.load(None)))
    return Download(text.encode(), "application/toml")


def _check(game: Game, content: bytes, stop: Callable[[], bool]) -> Raw:
    try:
        own = game.editions.parse(decode_text(content, BadEdition))
    except BadEdition as error:
        details = {"problems": error.problems, "mistakes": error.mistakes or None}
        raise Refusal("bad-edition", str(error), **details) from None
    setup = new_match(game.name, MIN_PLAYERS, edition=own).seat(None).setup()
    judged = verdict(own, stop=stop)
    return Raw(encode({"edition": Raw(own.json), "setup": setup, "verdict": judged}))
