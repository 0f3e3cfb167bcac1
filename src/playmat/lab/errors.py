"""What can go wrong in a simulation."""

from playmat.core.errors import PlaymatError


class SimulationFailed(PlaymatError):
    """The games could not be played."""


class BotFault(PlaymatError):
    """What a bot did wrong, as a sentence that begins with "It". The caller says who and where."""


class BotFailed(PlaymatError):
    """A bot raised an error or chose an illegal move. `seed` is that game's own."""

    def __init__(self, message: str, seed: int) -> None:
        super().__init__(message, seed)
        self.message = message
        self.seed = seed

    def __str__(self) -> str:
        return self.message
