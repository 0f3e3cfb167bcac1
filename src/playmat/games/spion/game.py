"""Spion as the rest of Playmat sees it."""

from playmat.core.errors import BadEdition
from playmat.core.game import EditionSource, Game
from playmat.core.players import Pieces
from playmat.games.spion import bots
from playmat.games.spion.reports import encoding, figures, remarks, text
from playmat.games.spion.rules import advice, moves, view
from playmat.games.spion.rules.board import COLOURS
from playmat.games.spion.rules.state import SpionState


def _no_edition(source: EditionSource) -> None:
    if source is not None:
        raise BadEdition("Schnapp den Spion has no editions.")


def _typical_turns(players: int, _edition: str | None) -> int:
    return {2: 48, 3: 61, 4: 72, 5: 83, 6: 88}[players]


SPION = Game[SpionState, None](
    name="spion",
    title="Schnapp den Spion",
    pieces=Pieces("colour", COLOURS, required=True),
    drafts=frozenset({"capture", "take", "lift", "drop"}),
    seat_zero_begins=True,
    load_edition=_no_edition,
    typical_turns=_typical_turns,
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
    text=text.TEXT,
    encoding=encoding.ENCODING,
)
