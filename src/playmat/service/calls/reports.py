"""What was answered at a table or in a class. A single table's report needs no class."""

from typing import Any

from msgspec import Raw
from msgspec.json import encode

from playmat.classes.reports import report
from playmat.classes.reports.answers import Results, class_results, table_results
from playmat.core.pictures import with_picture
from playmat.core.quiz import Quiz
from playmat.core.state import Json
from playmat.questions.template import MEDIA_TYPE
from playmat.service.bodies import Download, Language
from playmat.service.calls.tables import open_next_table
from playmat.service.service import ClassVisit, Service, Visit
from playmat.tables.refusals import Refusal, not_allowed, not_started
from playmat.tables.state import checks


async def class_answers(visit: ClassVisit) -> Json:
    answers = [
        {
            "pupil": name,
            "question": with_picture(one.question.text, one.question.picture),
            "given": report.given(one),
            "right": one.right,
        }
        for name, one in (await results_of_class(visit)).answers
    ]
    return {"answers": answers}


async def class_report(visit: ClassVisit, options: Language) -> Raw:
    return await _report(visit.service, await results_of_class(visit), options)


async def class_spreadsheet(visit: ClassVisit, options: Language) -> Download:
    return await _spreadsheet(visit.service, await results_of_class(visit), options)


async def results_of_class(visit: ClassVisit) -> Results:
    visit.require_teacher()
    visit.service.limits.reports.spend(visit.key)
    return await class_results(visit.service.tables, visit.state.edition.name, visit.state.register)


async def table_report(visit: Visit, options: Language) -> Raw:
    return await _report(visit.service, await _results_for_host(visit), options)


async def table_spreadsheet(visit: Visit, options: Language) -> Download:
    return await _spreadsheet(visit.service, await _results_for_host(visit), options)


async def play_hardest(visit: Visit) -> Json:
    """Open a table for the same players, with the questions that they found hardest."""
    state = visit.state
    checks.refuse_in_class(state)
    results, quiz = await _results_for_host(visit), _quiz(visit)
    only = report.hardest(results, quiz.askable(state.edition))
    edition = await visit.service.tables.workers.editions(
        lambda: quiz.with_practice(quiz.with_only(state.edition, only))
    )
    known = await visit.service.tables.find_if_any(state.roster.next)
    if known and known.state.edition.json == edition.json and not known.state.is_over:
        return {"code": known.state.code}  # A second tap must not leave the guests behind.
    return await open_next_table(visit, state.roster, edition, replacing=state.roster.next)


async def missed(visit: Visit) -> Json:
    """Tell a device what its own players missed. Those answers have been shown already."""
    if visit.in_class:
        return {"players": await _missed_in_class(visit.in_class, visit.state.code)}
    seats = visit.state.roster.seats_of(visit.device)
    if not seats:
        return {"players": []}
    results, players = await _results(visit), visit.state.shown_players()
    own = [{"seat": seat, **report.missed_by(results, players[seat].name)} for seat in seats]
    return {"players": own}


async def _missed_in_class(visit: ClassVisit, table: str) -> list[Json]:
    """List what the device's pupils missed in all their games, with their seats at this table."""
    register = visit.state.register
    device = register.device_with(visit.key)
    if device is None:
        return []
    visit.service.limits.reports.spend(visit.key)
    results = await class_results(visit.service.tables, visit.state.edition.name, register, device)
    sitting = next(sitting for sitting in register.sittings if sitting.code == table)
    seats = {pupil: seat for seat, pupil in enumerate(sitting.pupils)}
    return [
        {"seat": seats.get(pupil.id), **report.missed_by(results, pupil.name)}
        for pupil in device.pupils
    ]


async def _results_for_host(visit: Visit) -> Results:
    if visit.device != visit.state.roster.host:
        raise not_allowed("Only the host gets the report.")
    return await _results(visit)


async def _results(visit: Visit) -> Results:
    _quiz(visit)
    if visit.state.match is None:
        raise not_started()
    visit.service.limits.reports.spend(visit.device)
    return await table_results(visit.service.tables, visit.state.code)


def _quiz(visit: Visit) -> Quiz[Any, Any]:
    if visit.state.game.quiz is None:
        raise Refusal("no-questions")
    return visit.state.game.quiz


async def _report(service: Service, results: Results, options: Language) -> Raw:
    def write() -> bytes:
        return encode(report.report(results, options.language))

    return Raw(await service.tables.workers.replays(write))


async def _spreadsheet(service: Service, results: Results, options: Language) -> Download:
    def write() -> bytes:
        # Its library is large, and in the browser is fetched only when it is needed.
        from playmat.classes.reports.spreadsheet import spreadsheet

        return spreadsheet(report.report(results, options.language), options.language)

    return Download(await service.tables.workers.files(write), MEDIA_TYPE)
