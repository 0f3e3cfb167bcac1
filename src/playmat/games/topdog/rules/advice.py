"""Why a move can't be made now, and which legal moves would throw the game away."""

from playmat.core.game import Advice, name_the_options
from playmat.games.topdog.rules.kinds import OFFERS_PER_TURN, SWAP_PRICE, TOKENS
from playmat.games.topdog.rules.lines import NAMED, VERB
from playmat.games.topdog.rules.state import TopDogState

LONGEST_ROLL = 6

REASONS = {
    "no-card": "You have no such card.",
    "not-past-sign": "You haven't passed the park sign yet.",
    "in-doghouse": "You must roll your way out of the dog house first.",
    "in-park": "You are in the park already.",
    "at-centre": "At the centre you can only wait or go to the park.",
    "not-in-park": "That can only be done in the park.",
    "one-transaction": "You have made this turn's one transaction.",
    "run-out": "The Warden has run out of that token.",
    "no-bones": "No other dog has a bone.",
    "no-pair": "A swap takes two tokens of one kind.",
    "no-tokens": "That takes a token.",
    "no-door-cards": "There are no Doggy Door cards left.",
    "no-partner": "No other dog has begun a turn in the park.",
    "no-offers-left": f"A dog may make {OFFERS_PER_TURN} offers in a turn.",
    "empty-offer": "An offer must name a token.",
}

_CARDS = ("choice", "steal", "redeem")
_TRADES = ("swap", "buy", "offer")
_ONLY_IN_THE_PARK = dict.fromkeys(("stay", *_TRADES), "not-in-park")


def advice(state: TopDogState) -> Advice:
    return {"blocked": _blocked(state), "risky": _risky(state)}


def why_not(state: TopDogState, line: str) -> str:
    verb = line.partition(" ")[0]
    reason = _blocked(state).get(verb)
    token = NAMED.get(line, "")
    asks_warden = verb in ("take", "choice", "redeem", "swap") and state.warden.get(token) == 0
    if not reason and asks_warden:
        reason = "run-out"
    choices = name_the_options(state, line)
    return f"{REASONS[reason]} {choices}" if reason else choices


def _blocked(state: TopDogState) -> dict[str, str]:
    """Give the reason for each first word that belongs to this decision but isn't on offer."""
    if state.phase == "offer" and "propose" not in state.options:
        return {"propose": "empty-offer"}
    if state.phase == "steal" and len(state.options) == 1:
        return {"steal": "no-bones"}
    if state.phase == "door" and len(state.options) == 1:
        return {"redeem": "run-out"}
    return _blocked_in_turn(state) if state.phase == "turn" else {}


def _blocked_in_turn(state: TopDogState) -> dict[str, str]:
    dog = state.dog
    if dog.place == "centre":
        return dict.fromkeys(("roll", "stay", *_CARDS, *_TRADES), "at-centre")
    blocked = {}
    if "park" not in state.options:
        lacks = "not-past-sign" if dog.park_cards else "no-card"
        blocked["park"] = lacks if dog.place == "path" else f"in-{dog.place}"
    offered = {VERB[option] for option in state.options}
    held = {"choice": dog.choice_cards, "steal": dog.steal_cards, "redeem": dog.door_cards}
    for verb in _CARDS:
        if verb not in offered:
            blocked[verb] = _card_reason(state, verb) if held[verb] else "no-card"
    if dog.place != "park":
        return blocked | _ONLY_IN_THE_PARK
    return blocked | {verb: _trade_reason(state, verb) for verb in _TRADES if verb not in offered}


def _card_reason(state: TopDogState, verb: str) -> str:
    if state.has_transacted:
        return "one-transaction"
    return "no-bones" if verb == "steal" else "run-out"


def _trade_reason(state: TopDogState, verb: str) -> str:
    if state.has_transacted:
        return "one-transaction"
    most = max(state.dog.tokens.values())
    if verb == "swap":
        return "run-out" if most >= SWAP_PRICE else "no-pair"
    if verb == "buy":
        return "no-door-cards" if most else "no-tokens"
    if state.offers_made == OFFERS_PER_TURN:
        return "no-offers-left"
    has_partner = any(dog.settled and dog is not state.dog for dog in state.dogs)
    return "no-tokens" if has_partner else "no-partner"


def _risky(state: TopDogState) -> dict[str, str]:
    dog = state.dog
    if state.phase == "arrow" and not dog.park_cards:
        return {"onward": "no-way-back"}
    if state.phase != "turn":
        return {}
    if dog.place == "centre":
        return {"wait": "waits-for-good"}
    if _may_reach_centre(state) and _completing_card(state):
        return {"roll": "unplayed-card"}
    return {}


def _may_reach_centre(state: TopDogState) -> bool:
    dog = state.dog
    edition = state.edition
    space = dog.space if dog.place == "path" else edition.landmarks[f"{dog.place}-exit"]
    return edition.centre - space <= LONGEST_ROLL


def _completing_card(state: TopDogState) -> bool:
    """Say whether a kept card that can be played now gives the one token that the dog lacks."""
    goal = state.edition.goal
    lacking = [token for token in TOKENS for _ in range(goal - state.dog.tokens[token])]
    if len(lacking) != 1:
        return False
    token = lacking[0]
    if token == "bone" and any(option.startswith("steal ") for option in state.options):
        return True
    return f"choice {token}" in state.options or f"redeem {token}" in state.options
