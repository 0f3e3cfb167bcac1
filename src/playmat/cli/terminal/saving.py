"""A terminal game and its file: an ordinary record, whose bots have `bot` or `bot_class`."""

import json
import os
import shlex
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from platformdirs import user_data_path

from playmat.api import read_record, read_record_json, seeded
from playmat.core.bot import LEVELS
from playmat.core.errors import BadSetup, PlaymatError, quoted
from playmat.core.playthrough import Playthrough
from playmat.core.record import Record, new_record
from playmat.core.state import Json
from playmat.games import find_game
from playmat.lab.entrants import Entrant, make_entrant
from playmat.lab.plan import read_help

OWN_SETUP = "A resumed game has its own players, bots, edition and help. Leave those out."


@dataclass
class SavedGame:
    match: Playthrough
    # The record as it was read, so that keys which others added are written back.
    written: Json
    file: Path
    # By seat.
    bots: dict[int, Entrant]

    def __post_init__(self) -> None:
        self._last_seen = self._on_disk()

    def _on_disk(self) -> bytes | None:
        try:
            return self.file.read_bytes() if self.file.is_file() else None
        except OSError:
            return None

    def _raise_format(self) -> None:
        """Turn a record of format 1 into one of format 2, where `edition` and `help` count."""
        record = Record.of(self.match).as_json()
        self.written.update(format=record["format"], edition=record["edition"])
        for player in self.written["players"]:
            if isinstance(player, dict):
                player.pop("help", None)

    def save(self) -> None:
        """Replace the file in one step, so that a crash leaves the old record or the new."""
        if self._on_disk() not in (None, self._last_seen):
            raise PlaymatError(
                f"{quoted(str(self.file))} has changed, perhaps in another terminal, so this move "
                "was not saved over it. Use --resume to go on from what it holds."
            )
        if self.written["format"] == 1:
            self._raise_format()
        text = json.dumps({**self.written, "moves": self.match.moves}, ensure_ascii=False, indent=1)
        draft = self.file.with_name(f".{self.file.name}.new")
        try:
            self.file.parent.mkdir(parents=True, exist_ok=True)
            with draft.open("w", encoding="utf-8") as file:
                file.write(text + "\n")
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self.file)
            self._last_seen = self._on_disk()
        except OSError as error:
            message = f"The game can't be saved as {quoted(str(self.file))}: {error.strerror}."
            raise PlaymatError(message) from None


def begin(
    game: str,
    people: list[str] | None,
    bots: list[str] | None,
    edition: str | None,
    helped: list[str],
    seed: int | None,
    file: Path | None,
) -> SavedGame:
    if people is None:
        people = ["Player"]
    if bots is None:
        bots = ["casual"] if len(people) == 1 else []
    entrants = dict(enumerate(map(make_entrant, bots), start=len(people)))
    rules = find_game(game)
    loaded = rules.editions.load(edition)
    if entrants:
        rules.check_bots(loaded)
    names = [*people, *(entrant.player_name for entrant in entrants.values())]
    helps = [asked.on(rules, loaded) for asked in read_help(helped, names, rules, loaded, "player")]
    players = [{"name": name, "help": given} for name, given in zip(names, helps, strict=True)]
    record = new_record(rules, players, loaded)
    written = record.as_json()
    for seat, entrant in entrants.items():
        written["players"][seat]["bot_class" if entrant.maker else "bot"] = entrant.name
    if file is None:
        name = f"{game}-{datetime.now():%Y%m%d-%H%M%S}-{os.getpid()}.json"
        file = user_data_path("playmat", appauthor=False) / "records" / name
    return SavedGame(record.resume(seeded(seed)), written, _unused(file), entrants)


def resume(
    game: str, source: Path, bots: list[str], seed: int | None, file: Path | None
) -> SavedGame:
    written = read_record_json(source)
    record = read_record(written)
    if record.game.name != game:
        raise BadSetup(f"That record is a game of {record.game.name}, not of {quoted(game)}.")
    target = source if file is None or file == source else _unused(file)
    return SavedGame(record.resume(seeded(seed)), written, target, _bots_in(written, bots))


def _bots_in(written: Json, named_again: list[str]) -> dict[int, Entrant]:
    """Make a record's bots. It may be anybody's, so a class loads only if the command names it."""
    players = [player if isinstance(player, dict) else {} for player in written["players"]]
    bots = {seat: one["bot"] for seat, one in enumerate(players) if one.get("bot") in LEVELS}
    own = {seat: str(one["bot_class"]) for seat, one in enumerate(players) if "bot_class" in one}
    if named_again and not own:
        raise BadSetup(OWN_SETUP)
    if list(own.values()) != named_again:
        raise BadSetup(
            "This game has a bot of somebody's own, and a record can't make Playmat run code. "
            f"To load it, add --bots {shlex.quote(','.join(own.values()))}"
        )
    return {seat: make_entrant(name) for seat, name in (bots | own).items()}


def _unused(file: Path) -> Path:
    if os.path.lexists(file):  # Unlike Path.exists, it leaves a bad path to `save` to explain.
        raise BadSetup(
            f"{quoted(str(file))} exists. Use --resume to go on with it, or another name."
        )
    return file
