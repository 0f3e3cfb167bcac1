"""Two family board games, and the engine that plays them.

The names in `__all__` and the three adapters in `playmat.adapters` are the whole public surface.
"""

from playmat.api import load_record, new_bot, new_match, review
from playmat.core.bot import Bot
from playmat.core.errors import BadEdition, BadRecord, BadSetup, IllegalMove, PlaymatError
from playmat.core.match import Match
from playmat.core.seat import Seat
from playmat.core.state import Result

__version__ = "0.3.0"

__all__ = [
    "BadEdition",
    "BadRecord",
    "BadSetup",
    "Bot",
    "IllegalMove",
    "Match",
    "PlaymatError",
    "Result",
    "Seat",
    "load_record",
    "new_bot",
    "new_match",
    "review",
]
