"""Opening a class, joining it, and running it."""

from collections.abc import Collection
from contextlib import suppress
from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from playmat.classes.reports.report import hardest
from playmat.classes.state import games, joining, pupils, snapshots
from playmat.classes.state.classroom import Classroom, Command
from playmat.classes.state.register import DEFAULT_TABLE_SIZE, MAX_SITTINGS, head_count
from playmat.classes.state.rosters import SetStandIn
from playmat.core.state import MAX_PLAYERS, MIN_PLAYERS, Json
from playmat.games import QUIZ_GAME
from playmat.service.bodies import RetryKey
from playmat.service.calls.reports import results_of_class
from playmat.service.calls.tables import Place, sum_up
from playmat.service.service import Caller, ClassVisit, Service
from playmat.tables.codes import device_of, new_token, read_code, token_for
from playmat.tables.refusals import Refusal
from playmat.tables.state.roster import MAX_TIME_LIMIT

TableSize = Annotated[int, Meta(ge=MIN_PLAYERS, le=MAX_PLAYERS)]
GroupNumber = Annotated[int, Meta(ge=1, le=MAX_SITTINGS)]


class NewClass(Struct):
    edition: str | Json
    table_size: TableSize | None = None


class NewPupils(Struct):
    names: Annotated[list[str], Meta(min_length=1, max_length=MAX_PLAYERS)]
    retry_key: RetryKey | None = None


class ClaimAnswer(Struct):
    # For each name the pupil who it is, or null for a new one. Null refuses the claim.
    pupils: list[int | None] | None


class OtherEntry(Struct):
    pupil: int


class PupilChanges(Struct):
    name: str | None = None
    help: int | None = None
    device: int | None = None
    pack: str | UnsetType | None = UNSET


class NewGroup(Struct):
    group: GroupNumber | None


class Grouping(Struct):
    table_size: TableSize | None = None
    shuffle: bool = False


class TimeLimit(Struct):
    minutes: Annotated[float, Meta(gt=0, le=MAX_TIME_LIMIT)] | None


class AnotherGame(Struct):
    group: GroupNumber | None = None
    hardest: bool = False
    interrupt: bool = False


class Places(Struct):
    classes: Annotated[list[Place], Meta(max_length=50)]


async def open_class(service: Service, caller: Caller, body: NewClass) -> Json:
    game, quiz = QUIZ_GAME, QUIZ_GAME.quiz
    assert quiz
    classes = service.require_classes()
    service.limits.tables.spend(caller.address)
    chosen = await service.tables.editions.requested(game, body.edition)
    edition = await service.tables.workers.editions(lambda: quiz.with_practice(chosen))
    token = new_token()
    size = min(body.table_size or DEFAULT_TABLE_SIZE, edition.most_players)
    opened = await classes.create(game, edition, device_of(token), size)
    return {"code": opened.state.code, "token": token}


async def look_up(service: Service, caller: Caller, code: str) -> Json:
    """Say what a typed code stands for."""
    if service.classes and not caller.is_far_away:
        service.limits.wrong_codes.check(caller.address)
        service.limits.messages.spend(caller.address)
        with suppress(Refusal):  # If it is no table's code either, it counts as a wrong one.
            return {"kind": "class", "code": (await service.classes.find(code)).state.code}
    visit = await service.visit(caller, code)
    return {"kind": "table", "code": visit.state.code}


async def remembered(service: Service, caller: Caller, body: Places) -> Json:
    return {"classes": await sum_up(service, caller, body.classes, _summary)}


async def _summary(service: Service, place: Place) -> Json | None:
    try:
        state = (await service.require_classes().find(place.code)).state
    except Refusal:
        return None
    key = None if place.token is None else device_of(place.token)
    return _in_brief(state, key) if state.register.has_member(key) else None


async def all_classes(service: Service, caller: Caller) -> Json:
    """List every class for the computer's owner. A damaged one has only its code.

    Anybody else gets an empty list, since a browser's key may be that of an earlier start.
    """
    classes = service.require_classes()
    codes = await classes.store.codes() if caller.is_owner else []
    summaries: dict[str, Json | None] = dict.fromkeys(codes)
    for code in summaries:
        with suppress(Refusal):
            summaries[code] = _in_brief((await classes.find(code)).state, None)
    return {"classes": summaries}


def _in_brief(state: Classroom, key: str | None) -> Json:
    return {
        "role": snapshots.role_of(state, key),
        "name": state.edition.name,
        "pupils": head_count(state.register.devices),
        "opened_at": state.register.opened_at,
    }


async def places(visit: ClassVisit) -> Json:
    """Tell a pupils' device its table, and the teacher everybody's."""
    register, tables = visit.state.register, visit.state.tables
    if device := register.device_with(visit.key):
        return {"table": device.table if device.table in tables else None}
    visit.require_member()
    return {
        "tables": [
            {"code": sitting.code, "names": [pupil.name for pupil in register.pupils_at(sitting)]}
            for sitting in register.current_sittings()
            if sitting.code in tables
        ]
    }


async def snapshot(visit: ClassVisit) -> Json:
    return visit.live.snapshot(visit.key)


async def unattended_snapshot(service: Service, caller: Caller, code: str) -> Json:
    """Answer a page that nobody has touched for long, without counting anybody as being there."""
    return await snapshot(await service.visit_class(caller, code, attended=False))


async def join(visit: ClassVisit, body: NewPupils) -> Json:
    """Add new pupils. A program knows that they are new, so the teacher isn't asked."""
    return await _join(visit, body, away=())


async def join_or_return(visit: ClassVisit, body: NewPupils) -> Json:
    return await _join(visit, body, visit.live.away())


async def _join(visit: ClassVisit, body: NewPupils, away: Collection[int]) -> Json:
    visit.service.limits.seats.spend(visit.caller.address)
    token = token_for(visit.state.code, body.retry_key)
    await visit.live.submit(joining.Join(device_of(token), body.names, away))
    await visit.live.saw(device_of(token))
    return {"token": token}


async def leave(visit: ClassVisit) -> Json:
    await visit.live.submit(joining.Leave(visit.key))
    return {}


async def answer_claim(visit: ClassVisit, claim: int, body: ClaimAnswer) -> Json:
    return await _manage(visit, joining.AnswerClaim(claim, body.pupils))


async def replace_teacher(visit: ClassVisit) -> Json:
    """Make the computer's owner the teacher, whose browser has lost its token."""
    if not visit.caller.is_owner:
        raise Refusal("not-owner")
    token = new_token()
    await visit.live.submit(joining.ReplaceTeacher(device_of(token)))
    return {"token": token}


async def change_pupil(visit: ClassVisit, pupil: int, body: PupilChanges) -> Json:
    change = pupils.ChangePupil(pupil, body.name, body.help, body.device, body.pack)
    return await _manage(visit, change)


async def remove_pupil(visit: ClassVisit, pupil: int) -> Json:
    return await _manage(visit, pupils.RemovePupil(pupil))


async def merge_pupils(visit: ClassVisit, pupil: int, body: OtherEntry) -> Json:
    return await _manage(visit, pupils.MergePupils(pupil, body.pupil, visit.live.away()))


async def move_device(visit: ClassVisit, device: int, body: NewGroup) -> Json:
    return await _manage(visit, pupils.MoveDevice(device, body.group))


async def regroup(visit: ClassVisit, body: Grouping) -> Json:
    return await _manage(visit, pupils.Regroup(body.table_size, body.shuffle))


async def start(visit: ClassVisit) -> Json:
    return await _manage(visit, games.Start())


async def call_last_round(visit: ClassVisit) -> Json:
    return await _manage(visit, games.CallLastRound())


async def set_time(visit: ClassVisit, body: TimeLimit) -> Json:
    return await _manage(visit, games.SetTime(body.minutes))


async def play_again(visit: ClassVisit, body: AnotherGame) -> Json:
    only = None
    if body.hardest:
        questions = visit.state.quiz.askable(visit.state.edition)
        only = hardest(await results_of_class(visit), questions)
    visit.require_teacher()
    visit.service.limits.tables.spend(visit.caller.address)
    return await _manage(visit, games.PlayAgain(body.group, only, body.interrupt))


async def seat_stand_in(visit: ClassVisit, pupil: int) -> Json:
    return await _set_stand_in(visit, pupil, wanted=True)


async def end_stand_in(visit: ClassVisit, pupil: int) -> Json:
    return await _set_stand_in(visit, pupil, wanted=False)


async def _set_stand_in(visit: ClassVisit, pupil: int, wanted: bool) -> Json:
    _count_change(visit)
    _, device = visit.state.register.find_pupil(pupil)
    for sitting in visit.state.running_sittings():
        if sitting.code == device.table and pupil in sitting.pupils:
            command = SetStandIn(sitting.pupils.index(pupil), wanted)
            await visit.live.tables[sitting.code].submit(command)
            return visit.live.snapshot(visit.key)
    raise Refusal("game-over", "That pupil isn't in a game.")


async def delete(service: Service, caller: Caller, code: str) -> Json:
    """Delete a class for its teacher, or any for the computer's owner, even a damaged one."""
    if not caller.is_owner:
        (await service.visit_class(caller, code)).require_teacher()
    await service.require_classes().delete(read_code(code) or "")
    return {}


async def _manage(visit: ClassVisit, command: Command) -> Json:
    _count_change(visit)
    await visit.live.submit(command)
    return visit.live.snapshot(visit.key)


def _count_change(visit: ClassVisit) -> None:
    visit.require_teacher()
    visit.service.limits.class_changes.spend(visit.key)
