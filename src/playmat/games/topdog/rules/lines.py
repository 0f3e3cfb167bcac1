"""The lines of Top Dog's notation."""

from typing import Final

from playmat.core.quiz import MAX_CHOICES
from playmat.core.state import MAX_PLAYERS
from playmat.games.topdog.rules.kinds import PAW_CARDS, TOKENS


def _by_token(verb: str) -> dict[str, str]:
    return {token: f"{verb} {token}" for token in TOKENS}


TAKE: Final = _by_token("take")
CHOICE: Final = _by_token("choice")
REDEEM: Final = _by_token("redeem")
BUY: Final = _by_token("buy")
GIVE: Final = _by_token("give")
ASK: Final = _by_token("ask")
SWAP: Final = {
    paid: {got: f"swap {paid} {got}" for got in TOKENS if got != paid} for paid in TOKENS
}
STEAL: Final = tuple(f"steal {seat}" for seat in range(MAX_PLAYERS))
OFFER: Final = tuple(f"offer {seat}" for seat in range(MAX_PLAYERS))
ANSWER: Final = tuple(f"answer {index}" for index in range(MAX_CHOICES))
# What a judge says to a spoken answer. Agents never judge, so these are not among the decisions.
VERDICTS: Final = ("right", "wrong")

DIE: Final = tuple(f"die {pips}" for pips in range(1, 7))
PAW: Final = {card: f"paw {card}" for card in PAW_CARDS}
DOOR: Final = _by_token("door")

DECISIONS: Final = (
    *("roll", "park", "stay", "wait", "onward", "loop", "keep", "skip"),
    *("propose", "accept", "decline"),
    *(line for lines in (TAKE, CHOICE, REDEEM, BUY, GIVE, ASK) for line in lines.values()),
    *(line for lines in SWAP.values() for line in lines.values()),
    *STEAL,
    *OFFER,
    *ANSWER,
)

# The last word of a line: the token or card that it names, or its number.
NAMED: Final = {line: line.split()[-1] for line in (*DECISIONS, *PAW.values(), *DOOR.values())}
NUMBER: Final = {line: int(line.split()[-1]) for line in (*STEAL, *OFFER, *ANSWER, *DIE)}
VERB: Final = {line: line.split()[0] for line in DECISIONS}
