"""What a simulation is to play. A game's seed alone decides its seating, dice and bots."""

import pickle
import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple

import msgspec

from playmat.core.appearance import appearance
from playmat.core.editions.loading import Edition, EditionSource
from playmat.core.errors import BadSetup, quoted
from playmat.core.game import Game
from playmat.core.help import with_pack
from playmat.core.state import MAX_PLAYERS, MIN_PLAYERS, Json
from playmat.core.wording import listed
from playmat.games import find_game
from playmat.lab.entrants import BotMaker, Entrant, describe_error, make_entrant

MAX_GAMES = 10**12
MAX_SEED = 2**128
# The step between two games' seeds is so large that runs with nearby seeds share no game.
# It is one more than a multiple of every number of players, so that the seats turn by one.
SEED_STEP = 6_000_000_000_001
_BATCHES = 100
_LARGEST_BATCH = 100


class AskedHelp(NamedTuple):
    step: int = 0
    pack: str | None = None

    def on(self, game: Game, edition: Edition) -> Json | None:
        """Write it as a record has it. What a step gives may depend on the edition."""
        return with_pack(game.help_steps(edition)[self.step] if self.step else None, self.pack)


@dataclass(frozen=True)
class Plan:
    game_name: str
    entrants: tuple[Entrant, ...]
    games: int
    seed: int
    # The edition travels as JSON, so that a worker can tell that it has seen it before.
    edition_json: bytes
    # A second edition, on which each seed is played again.
    against_json: bytes | None = None
    # Each entrant's help, which follows the bot from seat to seat.
    asked_help: tuple[AskedHelp, ...] = ()

    @property
    def against(self) -> "Plan | None":
        """The plan of the same games on the second edition."""
        if self.against_json is None:
            return None
        return replace(self, edition_json=self.against_json, against_json=None)

    @property
    def game(self) -> Game:
        return find_game(self.game_name)

    @property
    def edition(self) -> Edition:
        return _edition(self.game_name, self.edition_json)

    @property
    def helps(self) -> list[Json | None]:
        helps = [asked.on(self.game, self.edition) for asked in self.asked_help]
        return helps or [None] * len(self.entrants)

    @property
    def has_own_bots(self) -> bool:
        return any(entrant.maker for entrant in self.entrants)

    def pickled(self) -> bytes:
        try:
            return pickle.dumps(self)
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            raise BadSetup(
                f"A bot can't be sent to another process: {describe_error(error)}\n"
                "Define it at the top level of its module, or use --jobs 1."
            ) from None

    def seed_of(self, number: int) -> int:
        """Return a game's seed. A run that is given this seed begins with that game."""
        return self.seed + number * SEED_STEP

    def batches(self) -> Iterator[range]:
        size = min(max(self.games // _BATCHES, 1), _LARGEST_BATCH)
        for start in range(0, self.games, size):
            yield range(start, min(start + size, self.games))


def make_plan(
    game: str,
    bots: Sequence[str | BotMaker],
    games: int,
    seed: int | None = None,
    edition: EditionSource = None,
    against: EditionSource = None,
    help_for: Sequence[str] = (),
) -> Plan:
    """Check what was asked for. With no seed, the operating system gives one."""
    rules = find_game(game)
    loaded = rules.editions.load(edition)
    second = None if against is None else rules.editions.load(against)
    rules.check_bots(loaded)
    rules.check_bots(second or loaded)
    if not MIN_PLAYERS <= len(bots) <= MAX_PLAYERS:
        raise BadSetup(
            f"A game has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {len(bots)}. "
            "Name a bot for each, as in expert,casual."
        )
    if not 1 <= games <= MAX_GAMES:
        raise BadSetup(f"The number of games is 1 to {MAX_GAMES:,}, not {quoted(games)}.")
    if seed is None:
        seed = secrets.randbelow(10**9)
    if abs(seed) > MAX_SEED:
        raise BadSetup("The seed is too large. The limit is 2 to the power of 128.")
    entrants = tuple(map(make_entrant, bots))
    names = [entrant.name for entrant in entrants]
    return Plan(
        game,
        entrants,
        games,
        seed,
        loaded.json,
        second.json if second else None,
        read_help(help_for, names, rules, loaded, who="bot"),
    )


def read_help(
    help_for: Sequence[str], names: Sequence[str], game: Game, edition: Edition, who: str
) -> tuple[AskedHelp, ...]:
    """Read each one's help. It is a name or a place, and a step or a pack, as in casual=2."""
    most = len(game.help_steps(edition)) - 1
    steps: dict[int, str] = {}
    packs: dict[int, str] = {}
    for asked in help_for:
        name, _, step = (part.strip() for part in asked.rpartition("="))
        if not name or step not in (*map(str, range(most + 1)), *game.packs):
            message = f"Write help as NAME=STEP, from 1 to {most}, not {quoted(asked)}."
            if game.packs:
                message += f" In place of a step, a pack is {listed(game.packs, 'or')}."
            raise BadSetup(message)
        named = [
            index
            for index, one in enumerate(names)
            if appearance(name) in (appearance(one), str(index + 1))
        ]
        if len(named) != 1:
            raise BadSetup(
                f"{'More than one' if named else 'No'} {who} is called {quoted(name)}. "
                f"Give the place in the list, from 1 to {len(names)}, as in 1={step}."
            )
        given = packs if step in game.packs else steps
        if named[0] in given:
            raise BadSetup(f"Help for {quoted(names[named[0]])} is given more than once.")
        given[named[0]] = step
    return tuple(AskedHelp(int(steps.get(one, 0)), packs.get(one)) for one in range(len(names)))


def seating(seed: int, players: int) -> list[int]:
    """List the entrant in each seat."""
    return [(seat + seed) % players for seat in range(players)]


def bot_seed(seed: int, seat: int | None) -> int:
    """Hash the game's seed, so that a bot learns nothing of the deal. NumPy takes only 32 bits."""
    return int.from_bytes(blake2b(f"{seed} {seat}".encode(), digest_size=4).digest())


@lru_cache(maxsize=2)
def _edition(game: str, json: bytes) -> Edition:
    return find_game(game).editions.load(msgspec.json.decode(json))
