"""The bots that a command can be given: Playmat's levels, and classes of one's own."""

import inspect
import sys
import sysconfig
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module, invalidate_caches
from pathlib import Path

from playmat.api import new_bot
from playmat.core.bot import LEVELS, Bot
from playmat.core.editions.loading import Edition
from playmat.core.errors import BadSetup, quoted
from playmat.core.players import MAX_NAME
from playmat.core.seat import Seat
from playmat.core.wording import listed
from playmat.lab.errors import BotFault

BotMaker = Callable[..., Bot]

_LONGEST_CAUSE = 300
_LIBRARIES = (
    str(Path(__file__).parents[1]),
    sysconfig.get_path("stdlib"),
    sysconfig.get_path("purelib"),
)


@dataclass(frozen=True)
class Entrant:
    name: str
    # A built-in level has no maker.
    maker: BotMaker | None = None
    takes_seed: bool = False

    @property
    def player_name(self) -> str:
        """What it is called at a table."""
        if self.maker is None:
            return f"{self.name.title()} bot"
        return self.name.rpartition(":")[2][:MAX_NAME]

    def new_bot(self, game: str, seed: int, edition: Edition | None) -> Bot:
        if self.maker is None:
            return new_bot(game, self.name, seed, edition)
        try:
            return self.maker(seed=seed) if self.takes_seed else self.maker()
        except (Exception, SystemExit) as error:
            raise BotFault(f"It could not be made: {describe_error(error)}") from error


def ask_bot(bot: Bot, seat: Seat) -> str:
    """Return the bot's line, which may be illegal. Whatever else goes wrong is a BotFault."""
    try:
        line: object = bot.choose(seat)
    except (Exception, SystemExit) as error:
        raise BotFault(f"It raised {describe_error(error)}") from error
    if not isinstance(line, str):
        raise BotFault(f"It chose an illegal move: {type(line).__name__} is not a line.")
    return line


def make_entrant(bot: str | BotMaker) -> Entrant:
    """Make an entrant from a level, from `module:Class`, or from the class itself."""
    if not isinstance(bot, str):
        return _own_entrant(getattr(bot, "func", bot).__name__, bot)
    if bot.lower() in LEVELS:
        return Entrant(bot.lower())
    module, _, name = bot.partition(":")
    if not module or not name:
        raise BadSetup(
            f"There is no bot level {quoted(bot)}. "
            f"Choose {listed(LEVELS, 'or')}, or name a bot of your own as module:Class."
        )
    return _own_entrant(bot, _find_class(module, name))


def _find_class(module_name: str, name: str) -> BotMaker:
    if not all(part.isidentifier() for part in module_name.replace("-", "_").split(".")):
        raise BadSetup(
            f"{quoted(module_name)} is not the name of a module. "
            "For the class Bot in the file bots/mine.py, write bots.mine:Bot."
        )
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))
    invalidate_caches()
    module_name = module_name.removesuffix(".py")
    try:
        module = import_module(module_name)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{module_name}.".startswith(
            f"{error.name}."
        ):
            raise BadSetup(
                f"There is no module {quoted(module_name)} in the current folder or installed."
            ) from None
        raise BadSetup(
            f"{quoted(module_name)} can't be imported: {describe_error(error)}"
        ) from error
    found: BotMaker | None = getattr(module, name, None)
    if not callable(found):
        raise BadSetup(f"The module {quoted(module_name)} has no class {quoted(name)}.")
    return found


def _own_entrant(name: str, maker: BotMaker) -> Entrant:
    if isinstance(maker, type) and not hasattr(maker, "choose"):
        raise BadSetup(f"{name} is not a bot: it has no method choose(self, seat).")
    try:
        signature = inspect.signature(maker)
    except ValueError:  # A class written in C may have no signature.
        return Entrant(name, maker)
    takes_seed = "seed" in signature.parameters
    try:
        signature.bind(**({"seed": 0} if takes_seed else {}))
    except TypeError as error:
        raise BadSetup(f"{name} must take no arguments, or only seed: {error}.") from None
    return Entrant(name, maker, takes_seed)


def describe_error(error: BaseException) -> str:
    """Put an error in somebody's code on one line, with the last place in that code."""
    cause = " ".join(f"{type(error).__name__}: {error}".split()).removesuffix(":")
    cause = cause[:_LONGEST_CAUSE]
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        file = Path(frame.filename)
        if file.suffix == ".py" and not any(map(file.is_relative_to, _LIBRARIES)):
            return f"{cause} ({file.name}, line {frame.lineno})"
    return cause
