"""Finds every mistake in an edition at once, each with its place and a way to mend it."""

from collections.abc import Mapping
from typing import Any

from playmat.core.editions.checks import Mistakes, check_keys, check_number, mistake
from playmat.core.errors import quoted
from playmat.core.wording import Message
from playmat.games.spion.rules.board import (
    COLOURS,
    ENEMY_AGENT_POINTS,
    FILES,
    GRID,
    OWN_AGENT_POINTS,
    RANKS,
    TRAIL_POINTS,
)

RANGES = {
    "columns": (3, len(FILES)),
    "rows": (3, len(RANKS)),
    "colours": (2, len(COLOURS)),
    "agents": (1, len(GRID)),
    "trails": (1, len(GRID)),
    "capture_cards": (1, 5),
}
REQUIRED = ("name", *RANGES)
_OPTIONAL = ("format", "gaps")
KEYS = REQUIRED + _OPTIONAL


def spaces_of(columns: int, rows: int) -> list[str]:
    """List a board's spaces in dealing order, its gaps included."""
    return [file + rank for rank in RANKS[:rows] for file in FILES[:columns]]


def find_mistakes(data: Mapping[str, Any]) -> Mistakes:
    yield from check_keys("edition", data, REQUIRED, _OPTIONAL)
    # What depends on a wrong number isn't checked, so that one slip gets one message.
    sound = set()
    for key, (low, high) in RANGES.items():
        if key in data:
            wrong = list(check_number(key, data[key], low, high))
            yield from wrong
            if not wrong:
                sound.add(key)
    has_size = {"columns", "rows"} <= sound
    board = spaces_of(data["columns"], data["rows"]) if has_size else list(GRID)
    gaps = data.get("gaps", [])
    wrong_gaps = list(_gaps(gaps, board))
    yield from wrong_gaps
    if {"colours", "agents", "trails"} <= sound:
        spaces = len(board) - len(gaps) if has_size and not wrong_gaps else None
        yield from _cards(data["colours"], data["agents"], data["trails"], spaces)


def _gaps(gaps: object, board: list[str]) -> Mistakes:
    if not isinstance(gaps, list | tuple):
        yield mistake("gaps", "no-list", example='["c3"]', value=quoted(gaps))
        return
    for index, gap in enumerate(gaps[: len(GRID) + 1]):
        if not isinstance(gap, str) or gap not in board:
            yield _mistake(f"gaps[{index}]", "off-board", value=quoted(gap), last=board[-1])
        elif gap in gaps[:index]:
            yield _mistake(f"gaps[{index}]", "gap-twice", value=quoted(gap))


def _cards(colours: int, agents: int, trails: int, spaces: int | None) -> Mistakes:
    each = agents + trails
    if spaces is not None and colours * each != spaces:
        counts = {"cards": colours * each, "colours": colours, "each": each, "spaces": spaces}
        yield _mistake("edition", "cards-dont-fit", **counts)
    for_agents = agents * ((colours - 1) * ENEMY_AGENT_POINTS + OWN_AGENT_POINTS)
    points = for_agents + trails * colours * TRAIL_POINTS
    if points >= 0:
        yield _mistake("edition", "taking-all-pays", points=points)


def _mistake(place: str, code: str, **values: str | int) -> Message:
    return Message(f"spion.mistake.{code}", values, place)
