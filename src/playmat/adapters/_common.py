"""What the adapters do alike."""

from playmat.core.errors import BadSetup, PlaymatError, quoted
from playmat.core.game import Game
from playmat.core.match import Match
from playmat.core.state import Result
from playmat.core.text import unstyled

RENDER_MODES = ("ansi", "human")


class MissingExtra(PlaymatError, ImportError):
    def __init__(self, extra: str) -> None:
        super().__init__(
            f"This adapter needs the extra '{extra}'. "
            f'In Playmat\'s folder, run: pip install ".[{extra}]"'
        )


def returns(result: Result) -> list[float]:
    """Zero-sum: a sole winner gets 1, and the winners of a tie split what the others lose."""
    players = len(result.scores)
    shares = [(seat in result.winners) / len(result.winners) for seat in range(players)]
    return [(share * players - 1) / (players - 1) for share in shares]


def check_render_mode(mode: str | None) -> None:
    if mode is not None and mode not in RENDER_MODES:
        raise BadSetup(f"The render mode is 'ansi' or 'human', not {quoted(mode)}.")


def render(game: Game, match: Match, names: list[str], mode: str | None) -> str | None:
    """Draw the table as a spectator sees it. "ansi" returns the text, and "human" prints it."""
    if mode is None:
        return None
    seat = match.seat(None)
    text = unstyled(game.text.draw(seat.setup(), seat.view(), names))
    if mode == "ansi":
        return text
    print(text)
    return None
