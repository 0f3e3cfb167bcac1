"""A record is a whole game as JSON: the players, the edition and every line, chance included."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Self

import msgspec

from playmat.core.errors import BadEdition, BadRecord, BadSetup, IllegalMove, quoted
from playmat.core.game import Edition, Game
from playmat.core.players import Player, seat_players
from playmat.core.playthrough import Playthrough
from playmat.core.state import Json, State

FORMAT = 1
MAX_RECORD_BYTES = 20 * 2**20


@dataclass(frozen=True)
class Record:
    game: Game
    players: tuple[Player, ...]
    edition: Edition | None
    moves: Sequence[str] = ()

    @classmethod
    def of(cls, played: Playthrough) -> Self:
        return cls(played.game, played.players, played.edition, tuple(played.moves))

    def as_json(self) -> Json:
        record: Json = {
            "format": FORMAT,
            "game": self.game.name,
            "players": [self._player_json(player) for player in self.players],
        }
        if self.edition:
            record["edition"] = msgspec.json.decode(self.edition.json)
        record["moves"] = list(self.moves)
        return record

    def _player_json(self, player: Player) -> Json:
        if player.piece is None:
            return {"name": player.name}
        return {"name": player.name, self.game.pieces.key: player.piece}

    def _replaying(self) -> Iterator[Playthrough]:
        playthrough = Playthrough(self.game, self.players, self.edition)
        yield playthrough
        for number, line in enumerate(self.moves, start=1):
            try:
                playthrough.replay(line)
            except IllegalMove:
                reason = playthrough.why_not(line)
                raise BadRecord(
                    f"Move {number} of the record, {quoted(line)}, is impossible. {reason}",
                    fault="impossible-move",
                    number=number,
                    line=quoted(line),
                ) from None
            yield playthrough

    def steps(self) -> Iterator[State]:
        """The one state, before the first line and again after each. No chance is drawn."""
        return (playthrough.state for playthrough in self._replaying())

    def replay(self) -> Playthrough:
        """The game after its last line. It has no dice, so chance may be next."""
        *_, playthrough = self._replaying()
        return playthrough

    def resume(self, dice: Random) -> Playthrough:
        """The game after its last line and any chance that is due, ready to be played on."""
        playthrough = self.replay()
        playthrough.dice = dice
        playthrough.draw_chance()
        return playthrough

    def restore(self, dice: Random) -> Playthrough:
        """Like `resume`, for stored lines. Those include the chance that followed each move."""
        playthrough = self.resume(dice)
        if len(playthrough.moves) != len(self.moves):
            raise BadRecord("The stored lines stop where chance is due.")
        return playthrough


def parse_record(data: object, games: Mapping[str, Game]) -> Record:
    if not isinstance(data, Mapping):
        raise BadRecord("This is not a record, which is an object with a game, players and moves.")
    _check_format(_required(data, "format"))

    name = _required(data, "game")
    if not isinstance(name, str) or name not in games:
        message = f"The record's game is {quoted(name)}, not one of {', '.join(games)}."
        raise BadRecord(message, fault="unknown-game")
    game = games[name]

    for key in ("players", "moves"):
        if not isinstance(_required(data, key), list | tuple):
            raise BadRecord(f"The record's '{key}' must be a list.")
    try:
        players = seat_players(data["players"], game.pieces)
    except BadSetup as error:
        raise BadRecord(f"The record's players are wrong. {error}", fault="players") from None
    return Record(game, players, _read_edition(data, game), data["moves"])


def _required(data: Mapping[str, Any], key: str) -> Any:
    if key not in data:
        raise BadRecord(f"The record has no '{key}'.")
    return data[key]


def _check_format(version: object) -> None:
    if type(version) is not int or version < 1:
        raise BadRecord(f"The record's format must be {FORMAT}, not {quoted(version)}.")
    if version > FORMAT:
        raise BadRecord(
            f"The record has format {quoted(version)}, from a later Playmat. "
            f"This one reads format {FORMAT}. Upgrade Playmat to open it.",
            fault="later-format",
        )


def _read_edition(data: Mapping[str, Any], game: Game) -> Edition | None:
    if not game.editions:
        return None
    edition = _required(data, "edition")
    # Never a name, whose content may change, nor a path, which would let a record read files.
    if not isinstance(edition, Mapping):
        raise BadRecord("The record's 'edition' must be the whole edition, as an object.")
    try:
        return game.load_edition(edition)
    except BadEdition as error:
        message = f"The record's edition is wrong. {error.problems[0]}"
        raise BadRecord(message, fault="edition") from None
