"""The ways into the engine: they turn what a caller wrote into checked objects."""

import os
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from playmat.core.bot import Bot, check_level
from playmat.core.editions.loading import EditionSource
from playmat.core.errors import BadRecord, BadSetup, quoted
from playmat.core.files import parse_json, read_text
from playmat.core.match import Match
from playmat.core.record import MAX_RECORD_BYTES, Record, new_record, parse_record
from playmat.core.review import review_seats
from playmat.games import GAMES, find_game

Players = int | Sequence[str | Mapping[str, Any]]
RecordSource = Mapping[str, Any] | str | os.PathLike[str]


def new_match(
    game: str, players: Players, seed: int | None = None, edition: EditionSource = None
) -> Match:
    """Start a game. `players` is a count, a list of names, or a list as in a record.

    >>> match = new_match("spion", ["Ada", "Ben"], seed=7, edition="junior")
    >>> match.turn, match.legal_moves()[:2]
    (0, ['look a1', 'look b1'])
    """
    return Match(blank_record(game, players, edition).resume(seeded(seed)))


def load_record(record: RecordSource, seed: int | None = None) -> Match:
    """Check every line of a record, given as a dict or a path, and return a match to play on.

    >>> match = new_match("spion", 2)
    >>> match.play("retire")
    >>> load_record(match.record()).turn
    1
    """
    return Match(read_record(record).resume(seeded(seed)))


def new_bot(game: str, level: str, seed: int | None = None, edition: EditionSource = None) -> Bot:
    """Make a bot for one seat of one match. It knows the questions of `edition`.

    >>> match = new_match("topdog", 2, seed=7)
    >>> new_bot("topdog", "casual").choose(match.seat(match.turn))
    'roll'
    """
    rules = find_game(game)
    check_level(level)
    return rules.new_bot(level, seeded(seed), rules.editions.load(edition))


def review(record: RecordSource, seat: int) -> list[dict[str, Any]]:
    """List that seat's poor decisions in a finished game, the costliest first.

    Each is judged by what the seat had witnessed by then, and never by how it turned out.
    Here the first player takes a card that she has never seen.

    >>> match = new_match("spion", 2, seed=7)
    >>> for line in ["capture", "take a1", "done", "retire", "retire"]:
    ...     match.play(line)
    >>> [fault["kind"] for fault in review(match.record(), seat=0) if fault["round"] == 1]
    ['took-unseen']
    """
    checked = read_record(record)
    seats = len(checked.players)
    if isinstance(seat, bool) or not hasattr(seat, "__index__") or seat not in range(seats):
        raise BadSetup(f"There is no seat {quoted(seat)}. The seats are 0 to {seats - 1}.")
    return review_seats(checked, [int(seat)])[0].faults


def blank_record(game: str, players: Players, edition: EditionSource = None) -> Record:
    rules = find_game(game)
    return new_record(rules, players, rules.editions.load(edition))


def read_record(source: RecordSource) -> Record:
    """Check a record's shape. Its lines are checked when they are replayed."""
    if isinstance(source, str | os.PathLike):
        return parse_record(read_record_json(source), GAMES)
    return parse_record(source, GAMES)


def read_record_json(path: str | os.PathLike[str]) -> Any:
    return parse_json(read_text(path, MAX_RECORD_BYTES, BadRecord), "The record", BadRecord)


def seeded(seed: int | None) -> Random:
    if seed is None:
        return Random()
    if not hasattr(seed, "__index__"):
        raise BadSetup(f"A seed is a whole number, not {quoted(seed)}.")
    # As text, because Random gives 7 and -7 the same stream.
    return Random(hex(seed))
