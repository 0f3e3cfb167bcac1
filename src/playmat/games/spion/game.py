"""Spion as the rest of Playmat sees it."""

from playmat.core.game import Game
from playmat.core.players import Pieces
from playmat.games.spion import bots
from playmat.games.spion.edition import model
from playmat.games.spion.help import check_help, help_steps
from playmat.games.spion.reports import encoding, figures, remarks, text
from playmat.games.spion.review import COACH
from playmat.games.spion.rules import advice, moves, view
from playmat.games.spion.rules.board import COLOURS
from playmat.games.spion.rules.state import SpionState
from playmat.games.spion.workshop import WORKSHOP

_TYPICAL_TURNS = {
    "standard": {2: 48, 3: 61, 4: 72, 5: 83, 6: 88},
    "junior": {2: 21, 3: 30, 4: 39},
}


def _typical_turns(players: int, edition: str) -> int:
    """More players than the edition seats get the figure for its most."""
    turns = _TYPICAL_TURNS[edition]
    return turns[min(players, max(turns))]


SPION = Game[SpionState, model.Edition](
    name="spion",
    title="Schnapp den Spion",
    pieces=Pieces("colour", COLOURS, required=True),
    drafts=frozenset({"capture", "take", "lift", "drop"}),
    seat_zero_begins=True,
    editions=model.BUILT_IN,
    load_edition=model.load_edition,
    restore_edition=model.check_edition,
    edition_optional=True,
    workshop=WORKSHOP,
    typical_turns=_typical_turns,
    check_help=check_help,
    help_steps=help_steps,
    begin=moves.begin,
    play=moves.play,
    why_not=advice.why_not,
    advice=advice.advice,
    is_out=SpionState.is_out,
    setup=view.setup,
    view=view.view,
    reveal=view.reveal,
    witness=view.witness,
    log=view.log,
    shows_secret=view.shows_secret,
    new_bot=bots.new_bot,
    figures=figures.figures,
    remarks=remarks.remarks,
    coach=COACH,
    text=text.TEXT,
    encoding=encoding.ENCODING,
)
