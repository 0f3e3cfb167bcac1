"""Top Dog as the rest of Playmat sees it."""

from playmat.core.game import Game
from playmat.core.players import Pieces
from playmat.games.topdog import bots
from playmat.games.topdog.edition import model
from playmat.games.topdog.help import check_help, help_steps
from playmat.games.topdog.quiz import QUIZ
from playmat.games.topdog.reports import encoding, figures, remarks, text
from playmat.games.topdog.review import COACH
from playmat.games.topdog.rules import advice, moves, view
from playmat.games.topdog.rules.kinds import DOGS
from playmat.games.topdog.rules.state import TopDogState
from playmat.games.topdog.workshop import WORKSHOP

_TYPICAL_TURNS = {
    "standard": {2: 53, 3: 79, 4: 99, 5: 126, 6: 148},
    "quick": {2: 29, 3: 42, 4: 52, 5: 61, 6: 70},
    "lesson": {2: 28, 3: 40, 4: 50, 5: 61, 6: 73},
}


def _typical_turns(players: int, edition: str) -> int:
    return _TYPICAL_TURNS[edition][players]


TOP_DOG = Game[TopDogState, model.Edition](
    name="topdog",
    title="Top Dog",
    pieces=Pieces("dog", DOGS, required=False),
    drafts=frozenset({"offer", "give", "ask"}),
    phrases=("meet-in-park", "need-bone", "need-diamond", "need-heart", "on-my-way", "no-thanks"),
    seat_zero_begins=False,
    editions=model.BUILT_IN,
    load_edition=model.load_edition,
    restore_edition=model.check_edition,
    workshop=WORKSHOP,
    quiz=QUIZ,
    typical_turns=_typical_turns,
    check_help=check_help,
    help_steps=help_steps,
    begin=moves.begin,
    play=moves.play,
    why_not=advice.why_not,
    advice=advice.advice,
    is_out=TopDogState.is_out,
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
