"""Top Dog as the rest of Playmat sees it."""

from playmat.core.game import Game
from playmat.core.players import Pieces
from playmat.games.topdog import bots
from playmat.games.topdog.edition import model
from playmat.games.topdog.help import HELP
from playmat.games.topdog.quiz import QUIZ
from playmat.games.topdog.reports import encoding, figures, praises, text
from playmat.games.topdog.review import ANALYSIS, guidance_with_highlight
from playmat.games.topdog.rules import guidance, turn, view
from playmat.games.topdog.rules.kinds import DOGS
from playmat.games.topdog.rules.state import TopDogState
from playmat.games.topdog.tutorial import tutorial
from playmat.games.topdog.workshop import WORKSHOP

TOP_DOG = Game[TopDogState, model.Edition](
    name="topdog",
    title="Top Dog",
    pieces=Pieces("dog", DOGS, required=False),
    editions=model.EDITIONS,
    begin=turn.begin,
    play=turn.play,
    setup=view.setup,
    view=view.view,
    witness=view.witness,
    shows_secret=view.shows_secret,
    why_not=guidance.why_not,
    guidance=guidance_with_highlight,
    drafts=frozenset({"offer", "give", "ask"}),
    phrases=("meet-in-park", "need-bone", "need-diamond", "need-heart", "on-my-way", "no-thanks"),
    seat_zero_begins=False,
    brief_events=frozenset(
        {"opening-die", "die", "walk", "paw", "gain", "keep", "question", "onward", "exit", "stuck"}
    ),
    help=HELP,
    workshop=WORKSHOP,
    quiz=QUIZ,
    new_bot=bots.new_bot,
    figures=figures.figures,
    praises=praises.praises,
    analysis=ANALYSIS,
    text=text.TEXT,
    encoding=encoding.ENCODING,
    tutorial=tutorial,
)
