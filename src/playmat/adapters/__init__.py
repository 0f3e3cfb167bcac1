"""The engine as Gymnasium, PettingZoo and OpenSpiel expect it. Each module needs its extra."""

from playmat.core.errors import PlaymatError


class MissingExtra(PlaymatError, ImportError):
    def __init__(self, extra: str) -> None:
        super().__init__(
            f"This adapter needs the extra '{extra}'. "
            f'In Playmat\'s folder, run: pip install ".[{extra}]"'
        )
