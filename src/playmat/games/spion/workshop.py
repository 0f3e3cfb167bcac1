"""What Spion offers to people who make a board of their own."""

from playmat.core.editions.toml import toml_text
from playmat.core.editions.workshop import SampleGames, Workshop, first_player_findings
from playmat.core.wording import Message, counted
from playmat.games.spion.edition.checks import KEYS
from playmat.games.spion.edition.model import Edition

_TOML = """\
# An edition of Schnapp den Spion: its board and cards. What follows a # is a comment.
# Edit it, then let Playmat find mistakes and try it out:  playmat edition check FILE

name = {name}

# The board has 3 to 8 columns, from a on, and 3 to 8 rows, from 1 on.
columns = {edition.columns}
rows = {edition.rows}
# The spaces that never hold a card.
gaps = [{gaps}]

# 2 to 6 colours, which is also the most players.
colours = {edition.colours}
# The cards of each colour, at least 1 of both. All the cards must fill the board exactly,
# and taking them all must score below 0.
agents = {edition.agents}
trails = {edition.trails}

# How often each player may capture: 1 to 5.
capture_cards = {edition.capture_cards}
"""

_FEWEST_ROUNDS = 5
_MOST_ROUNDS = 40


def _export(edition: Edition) -> str:
    gaps = ", ".join(map(toml_text, edition.gaps))
    return _TOML.format(edition=edition, name=toml_text(edition.name), gaps=gaps)


def _describe(edition: Edition) -> str:
    captures = counted(edition.capture_cards, "capture card")
    return f"{len(edition.spaces)} cards in {edition.colours} colours, and {captures} each"


def _findings(_edition: Edition, sample: SampleGames) -> list[Message]:
    found = []
    rounds = sample.median_rounds
    if rounds < _FEWEST_ROUNDS:
        found.append(Message("spion.finding.too-short", {"rounds": rounds}))
    elif rounds > _MOST_ROUNDS:
        found.append(Message("spion.finding.too-long", {"rounds": rounds}))
    return found + first_player_findings(sample)


WORKSHOP = Workshop(
    keys=KEYS,
    export=_export,
    describe=_describe,
    findings=_findings,
    endings={"normal": "spion.sample.played-out", "limit": "workshop.ending.limit"},
)
