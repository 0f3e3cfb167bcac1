"""The answers that people gave, read from the store so that no table has to wake up for it."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from playmat.classes.state.register import Device, Register
from playmat.core.quiz import Answer
from playmat.store.protocol import Change
from playmat.tables.live.registry import TableRegistry
from playmat.tables.refusals import Refusal, damage_refused
from playmat.tables.state.roster import Roster
from playmat.tables.state.table import Table


class Results(NamedTuple):
    # The name of the questions.
    name: str
    # No two are equal.
    pupils: list[str]
    # Each with its pupil's name. A pupil's answers are in the order in which they were given.
    answers: list[tuple[str, Answer]]
    finished: bool
    # How many tables are deleted or damaged, and their answers with them.
    lost_tables: int = 0


async def table_results(tables: TableRegistry, code: str) -> Results:
    table, answers = await _read_table(tables, code)
    names = [player.name for player in table.shown_players()]
    people = [name for name, chair in zip(names, table.roster.chairs, strict=True) if not chair.bot]
    # A pupil who was removed from a class has left answers at what is now a bot's seat.
    named = [(names[answer.seat], answer) for answer in answers if names[answer.seat] in people]
    return Results(table.edition.name, people, named, table.is_over)


async def class_results(
    tables: TableRegistry, name: str, register: Register, only: Device | None = None
) -> Results:
    """Read the answers from all of a class's games: everybody's, or one device's pupils'."""
    pupils = only.pupils if only else [pupil for pupil, _ in register.pupils()]
    names: dict[int | None, str] = {number: one.name for one in pupils for number in one.ids}
    current = {device.table for device in register.devices}
    named, finished, lost = [], bool(register.sittings), 0
    for sitting in register.sittings:
        if only and names.keys().isdisjoint(sitting.pupils):
            continue
        try:
            table, answers = await _read_table(tables, sitting.code)
        except Refusal:
            lost += 1
            continue
        finished &= table.is_over or sitting.code not in current
        seated = ((sitting.pupils[answer.seat], answer) for answer in answers)
        named += [(names[pupil], answer) for pupil, answer in seated if pupil in names]
    return Results(name, [pupil.name for pupil in pupils], named, finished, lost)


async def _read_table(tables: TableRegistry, code: str) -> tuple[Table, list[Answer]]:
    stored = await tables.stored_table(code)
    with damage_refused(code):
        table = await tables.blank_table_for(code, stored)
        return table, await tables.workers.replays(lambda: _replay(table, stored.changes))


def _replay(table: Table, changes: Sequence[Change]) -> list[Answer]:
    """Return the answers in which no bot had a part, as a stand-in or as the judge."""
    table.apply(table.read(changes))
    assert table.match and table.game.quiz
    # A stored roster holds from the line after its own change's lines.
    rosters: list[Roster] = []
    first_lines, lines = [], 0
    for change in changes:
        lines += change.lines.count("\n") + 1 if change.lines else 0
        if change.roster:
            first_lines.append(lines if rosters else 0)
            rosters.append(msgspec.json.decode(change.roster, type=Roster))

    def is_by_people(answer: Answer) -> bool:
        chairs = rosters[bisect_right(first_lines, answer.line) - 1].chairs
        return not (chairs[answer.seat].level or chairs[answer.decided_by].level)

    return list(filter(is_by_people, table.game.quiz.answers(table.match.state, table.match.moves)))
