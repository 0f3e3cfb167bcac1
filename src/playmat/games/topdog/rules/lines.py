"""The lines of Top Dog's notation."""

from playmat.core.quiz import MAX_CHOICES
from playmat.core.state import MAX_PLAYERS
from playmat.games.topdog.rules.kinds import PAW_CARDS, TOKENS


def _by_token(verb: str) -> dict[str, str]:
    return {token: f"{verb} {token}" for token in TOKENS}


TAKE = _by_token("take")
CHOICE = _by_token("choice")
REDEEM = _by_token("redeem")
BUY = _by_token("buy")
GIVE = _by_token("give")
ASK = _by_token("ask")
SWAP = {paid: {got: f"swap {paid} {got}" for got in TOKENS if got != paid} for paid in TOKENS}
STEAL = tuple(f"steal {seat}" for seat in range(MAX_PLAYERS))
OFFER = tuple(f"offer {seat}" for seat in range(MAX_PLAYERS))
ANSWER = tuple(f"answer {index}" for index in range(MAX_CHOICES))
# What a judge says to a spoken answer. Agents never judge, so these are not among the decisions.
VERDICTS = ("right", "wrong")

DIE = tuple(f"die {pips}" for pips in range(1, 7))
PAW = {card: f"paw {card}" for card in PAW_CARDS}
DOOR = _by_token("door")

DECISIONS = (
    *("roll", "park", "stay", "wait", "onward", "loop", "keep", "skip"),
    *("propose", "accept", "decline"),
    *(line for lines in (TAKE, CHOICE, REDEEM, BUY, GIVE, ASK) for line in lines.values()),
    *(line for lines in SWAP.values() for line in lines.values()),
    *STEAL,
    *OFFER,
    *ANSWER,
)

# The last word of a line: the token or card that it names, or its number.
NAMED = {line: line.split()[-1] for line in (*DECISIONS, *PAW.values(), *DOOR.values())}
NUMBER = {line: int(line.split()[-1]) for line in (*STEAL, *OFFER, *ANSWER, *DIE)}
VERB = {line: line.split()[0] for line in DECISIONS}
