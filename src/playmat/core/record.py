"""A record is a whole game as JSON: the players, the edition and every line, chance included."""

from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Self

import msgspec

from playmat.core.editions.loading import Edition
from playmat.core.errors import BadEdition, BadRecord, BadSetup, IllegalMove, quoted
from playmat.core.game import Game
from playmat.core.players import Player, seat_players
from playmat.core.playthrough import Playthrough
from playmat.core.state import LAST_ROUND, Json, State

FORMAT = 2
MAX_RECORD_BYTES = 20 * 2**20


@dataclass(frozen=True)
class Record:
    game: Game
    players: tuple[Player, ...]
    edition: Edition
    moves: Sequence[str] = ()

    @classmethod
    def of(cls, played: Playthrough) -> Self:
        return cls(played.game, played.players, played.edition, tuple(played.moves))

    def as_json(self) -> Json:
        return {
            "format": FORMAT,
            "game": self.game.name,
            "players": [self._player_json(player) for player in self.players],
            "edition": msgspec.json.decode(self.edition.json),
            "moves": list(self.moves),
        }

    def _player_json(self, player: Player) -> Json:
        written: Json = {"name": player.name}
        if player.piece:
            written[self.game.pieces.key] = player.piece
        if player.help:
            written["help"] = deepcopy(player.help)
        return written

    def _replaying(self) -> Iterator[Playthrough]:
        state = self.game.begin(self.players, self.edition)
        playthrough = Playthrough(self.game, self.players, self.edition, state, moves=[])
        yield playthrough
        for number, line in enumerate(self.moves, start=1):
            try:
                playthrough.replay(line)
            except IllegalMove:
                raise _impossible(number, line, playthrough.why_not(line)) from None
            yield playthrough

    def steps(self) -> Iterator[State]:
        """Yield the one state, before the first line and again after each. No chance is drawn."""
        return (playthrough.state for playthrough in self._replaying())

    def replay(self) -> Playthrough:
        """Play every line. The game has no dice, so chance may be next."""
        *_, playthrough = self._replaying()
        return playthrough

    def resume(self, dice: Random) -> Playthrough:
        """Play every line and any chance that is due, so that the game can go on."""
        playthrough = self.replay()
        playthrough.take_dice(dice)
        return playthrough

    def restore(self, dice: Random) -> Playthrough:
        """Resume from stored lines, which must include the chance that followed each move."""
        playthrough = self.resume(dice)
        if len(playthrough.moves) != len(self.moves):
            raise BadRecord("The stored lines stop where chance is due.")
        return playthrough


def new_record(game: Game, players: object, edition: Edition) -> Record:
    """Make a record with no lines. The players and their help are checked against the edition."""
    seated = seat_players(players, game.pieces)
    if len(seated) > edition.most_players:
        raise BadSetup(
            f"The edition {quoted(edition.name)} is for at most {edition.most_players} players, "
            f"not {len(seated)}."
        )
    checked = tuple(
        one if one.help is None else replace(one, help=game.check_help(one.help, edition))
        for one in seated
    )
    return Record(game, checked, game.edition_for(checked, edition))


def parse_record(data: object, games: Mapping[str, Game]) -> Record:
    if not isinstance(data, Mapping):
        raise BadRecord("This is not a record, which is an object with a game, players and moves.")
    version = _required(data, "format")
    _check_format(version)

    name = _required(data, "game")
    if not isinstance(name, str) or name not in games:
        message = f"The record's game is {quoted(name)}, not one of {', '.join(games)}."
        raise BadRecord(message, fault="unknown-game")
    game = games[name]

    for key in ("players", "moves"):
        if not isinstance(_required(data, key), list | tuple):
            raise BadRecord(f"The record's '{key}' must be a list.")
    edition = _read_edition(data, game, version)
    players = data["players"]
    if version == 1:
        _check_format_1(edition, data["moves"])
        players = [_without_help(player) for player in players]
    try:
        blank = new_record(game, players, edition)
    except BadSetup as error:
        raise BadRecord(f"The record's players are wrong. {error}", fault="players") from None
    if blank.edition.json != edition.json:
        raise BadRecord("The record's edition lacks a player's pack.", fault="edition")
    return replace(blank, moves=data["moves"])


def _check_format_1(edition: Edition, moves: Sequence[object]) -> None:
    if edition.needs_format_2:
        raise BadRecord("The record's edition needs format 2, not 1.", fault="edition")
    if LAST_ROUND in moves:
        raise _impossible(moves.index(LAST_ROUND) + 1, LAST_ROUND, "It needs format 2, not 1.")


def _impossible(number: int, line: object, reason: str) -> BadRecord:
    message = f"Move {number} of the record, {quoted(line)}, is impossible. {reason}"
    return BadRecord(message, fault="impossible-move", number=number, line=quoted(line))


def _without_help(player: object) -> object:
    """Drop a player's `help`, which in format 1 is anybody's own key and means nothing."""
    return {**player, "help": None} if isinstance(player, Mapping) else player


def _required(data: Mapping[str, Any], key: str) -> Any:
    if key not in data:
        raise BadRecord(f"The record has no '{key}'.")
    return data[key]


def _check_format(version: object) -> None:
    if type(version) is not int or version < 1:
        raise BadRecord(f"The record's format must be 1 or {FORMAT}, not {quoted(version)}.")
    if version > FORMAT:
        raise BadRecord(
            f"The record has format {quoted(version)}, from a later Playmat. "
            f"This one reads up to format {FORMAT}. Upgrade Playmat to open it.",
            fault="later-format",
        )


def _read_edition(data: Mapping[str, Any], game: Game, version: int) -> Edition:
    if game.editions.implied and (version == 1 or "edition" not in data):
        return game.editions.built_in(game.editions.implied)
    edition = _required(data, "edition")
    # Never a name, whose content may change, nor a path, which would let a record read files.
    if not isinstance(edition, Mapping):
        raise BadRecord("The record's 'edition' must be the whole edition, as an object.")
    try:
        return game.editions.check(edition)
    except BadEdition as error:
        message = f"The record's edition is wrong. {error.problems[0]}"
        raise BadRecord(message, fault="edition") from None
