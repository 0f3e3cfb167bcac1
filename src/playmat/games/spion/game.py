"""Spion as the rest of Playmat sees it."""

from playmat.core.game import Game
from playmat.core.players import Pieces
from playmat.games.spion import bots
from playmat.games.spion.edition import model
from playmat.games.spion.help import HELP
from playmat.games.spion.reports import encoding, figures, praises, text
from playmat.games.spion.review import ANALYSIS
from playmat.games.spion.rules import guidance, moves, view
from playmat.games.spion.rules.board import COLOURS
from playmat.games.spion.rules.state import SpionState
from playmat.games.spion.tutorial import tutorial
from playmat.games.spion.workshop import WORKSHOP

SPION = Game[SpionState, model.Edition](
    name="spion",
    title="Schnapp den Spion",
    pieces=Pieces("colour", COLOURS, required=True),
    editions=model.EDITIONS,
    begin=moves.begin,
    play=moves.play,
    setup=view.setup,
    view=view.view,
    witness=view.witness,
    shows_secret=view.shows_secret,
    face_up=view.face_up,
    forget=view.forget,
    why_not=guidance.why_not,
    guidance=guidance.guidance,
    drafts=frozenset({"capture", "take", "lift", "drop"}),
    help=HELP,
    workshop=WORKSHOP,
    new_bot=bots.new_bot,
    figures=figures.figures,
    praises=praises.praises,
    analysis=ANALYSIS,
    text=text.TEXT,
    encoding=encoding.ENCODING,
    tutorial=tutorial,
)
