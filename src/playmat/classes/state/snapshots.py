"""What a device is told about a class. The teacher's is safe to project: no answers, no scores."""

import math
from collections.abc import Collection

from playmat.classes.state.classroom import Classroom
from playmat.classes.state.grouping import next_groups
from playmat.classes.state.joining import namesakes
from playmat.classes.state.register import Claim, Device, Register, Sitting, head_count
from playmat.classes.state.rosters import PupilsById
from playmat.core.state import MIN_PLAYERS, Json


def role_of(classroom: Classroom, key: str | None) -> str:
    register = classroom.register
    if key == register.teacher:
        return "teacher"
    if register.device_with(key):
        return "pupil"
    return "claimant" if register.claim_with(key) else "visitor"


def heading(classroom: Classroom, key: str | None) -> Json:
    """Return what every role is told. Visitors and claimants get no more, so it names nobody."""
    return {
        "code": classroom.code,
        "game": classroom.game.name,
        "name": classroom.edition.name,
        "status": classroom.status,
        "role": role_of(classroom, key),
        "open": classroom.takes_pupils,
    }


def for_pupils(classroom: Classroom, device: Device) -> Json:
    register = classroom.register
    table = device.table if device.table in classroom.tables else None
    group = next((one.group for one in register.sittings if one.code == table), None)
    return {"names": device.names, "group": group, "table": table}


def for_teacher(classroom: Classroom, away: Collection[int], slow: Collection[str]) -> Json:
    """Show the teacher's page. `away` has devices' ids, and `slow` the codes of idle tables."""
    register, seconds = classroom.register, classroom.time_left
    pupils = register.pupils_by_id()
    return {
        "table_size": register.table_size,
        "opened_at": register.opened_at,
        "questions": len(classroom.quiz.questions(classroom.edition)),
        "help_steps": classroom.game.help_steps(classroom.edition),
        "last_round": classroom.status == "playing" and not classroom.open_sittings(),
        "seconds_left": math.ceil(seconds) if seconds else None,
        "devices": [
            {
                "id": device.id,
                "away": device.id in away,
                "group": device.group,
                "pupils": [
                    {"id": pupil.id, "name": pupil.name, "help": pupil.help, "pack": pupil.pack}
                    for pupil in device.pupils
                ],
            }
            for device in register.devices
        ],
        "groups": [
            {
                "group": number,
                "devices": [device.id for device in group],
                "bot": head_count(group) < MIN_PLAYERS,
            }
            for number, group in next_groups(classroom).items()
        ],
        "waiting": [device.id for device in register.devices if device.table is None],
        "tables": [
            _table(classroom, sitting, pupils, away, is_slow=sitting.code in slow)
            for sitting in register.current_sittings()
            if sitting.code in classroom.tables
        ],
        "claims": [_claim(register, claim, away) for claim in register.claims],
    }


def _claim(register: Register, claim: Claim, away: Collection[int]) -> Json:
    """Give each of the claim's names with the ids of the pupils who it may be."""
    names = [
        {"name": name, "pupils": [pupil.id for pupil in namesakes(register, name, away)]}
        for name in claim.names
    ]
    return {"id": claim.id, "names": names}


def _table(
    classroom: Classroom, sitting: Sitting, pupils: PupilsById, away: Collection[int], is_slow: bool
) -> Json:
    table, quiz = classroom.tables[sitting.code], classroom.quiz
    assert table.match
    state = table.match.state
    players = table.shown_players()
    here = {pupil.id for pupil in classroom.register.pupils_at(sitting)}
    seats = [
        {
            "name": player.name,
            "piece": player.piece,
            "pupil": pupil if pupil in here else None,
            "away": pupil in here and pupils[pupil][1].id in away,
            "stand_in": chair.stand_in is not None,
        }
        for pupil, player, chair in zip(sitting.pupils, players, table.roster.chairs, strict=True)
    ]
    is_stuck = False
    if table.turn is not None and not table.level_to_move:
        is_stuck = is_slow or bool(seats[table.turn]["away"])
    return {
        "group": sitting.group,
        "code": sitting.code,
        "status": table.status,
        "round": state.round,
        "progress": round(quiz.progress(state), 2),
        "answered": len(quiz.answers(state, table.match.moves)),
        "last_round": table.is_last_round_called,
        "turn": table.turn,
        "stuck": is_stuck,
        "seats": seats,
    }
