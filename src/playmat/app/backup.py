"""Checks a backup before the page brings it back, so that nothing damaged gets into storage."""

import hashlib
from functools import cache
from random import SystemRandom
from typing import Any

import msgspec
from msgspec import Struct

from playmat.core.editions.loading import Edition
from playmat.core.errors import PlaymatError
from playmat.core.files import decode_text
from playmat.core.game import Game
from playmat.games import find_game
from playmat.store.protocol import Change
from playmat.tables.codes import read_code
from playmat.tables.refusals import DAMAGE, Refusal
from playmat.tables.state.table import Table

FORMAT = "playmat-backup"
VERSION = 1


class Heading(Struct):
    format: str
    version: int


class SavedTable(Struct):
    code: str
    game: str
    edition: str | None
    changes: list[Change]


class SavedEdition(Struct):
    id: str
    json: str


class Backup(Struct):
    # Tokens, settings, own questions and boards. The page knows their shapes, and checks them.
    remembered: dict[str, Any]
    tables: list[SavedTable]
    editions: list[SavedEdition]


class CheckedBackup(Backup):
    # How many tables were left out because they can't be played.
    damaged: int


def read_backup(content: bytes) -> CheckedBackup:
    backup = _parse(content)
    editions = {
        edition.id: edition
        for edition in backup.editions
        if hashlib.sha256(edition.json.encode()).hexdigest() == edition.id
    }

    @cache
    def restore_edition(game: Game, edition_id: str | None) -> Edition:
        if edition_id not in editions:
            raise PlaymatError("The edition is missing.")
        return game.editions.check(msgspec.json.decode(editions[edition_id].json, type=dict))

    def can_be_played(table: SavedTable) -> bool:
        revisions = [change.revision for change in table.changes]
        is_whole = revisions and revisions == list(range(len(revisions)))
        if not is_whole or read_code(table.code) != table.code:
            return False
        try:
            game = find_game(table.game)
            edition = restore_edition(game, table.edition)
            Table(table.code, game, edition, SystemRandom).read(table.changes)
        except DAMAGE:
            return False
        return True

    tables = list(filter(can_be_played, backup.tables))
    damaged = len(backup.tables) - len(tables)
    return CheckedBackup(backup.remembered, tables, list(editions.values()), damaged)


def _parse(content: bytes) -> Backup:
    try:
        text = decode_text(content, PlaymatError)
        heading = msgspec.json.decode(text, type=Heading)
        if heading.format == FORMAT and heading.version <= VERSION:
            return msgspec.json.decode(text, type=Backup)
    except (PlaymatError, msgspec.MsgspecError, RecursionError):
        heading = None
    if heading and heading.format == FORMAT:
        raise Refusal("later-backup")
    raise Refusal("bad-backup")
