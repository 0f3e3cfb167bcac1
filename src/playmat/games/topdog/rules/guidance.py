"""Why a move can't be made now, and which legal moves would throw the game away."""

from playmat.core.game import name_the_options
from playmat.core.wording import say
from playmat.games.topdog.rules.kinds import LONGEST_ROLL, OFFERS_PER_TURN, SWAP_PRICE, TOKENS
from playmat.games.topdog.rules.lines import NAMED, VERB
from playmat.games.topdog.rules.state import Offer, TopDogState

_CARDS = ("choice", "steal", "redeem")
_TRADES = ("swap", "buy", "offer")
_ASK_THE_WARDEN = [line for line in VERB if VERB[line] in ("take", "choice", "redeem", "swap")]
_ONLY_IN_THE_PARK = dict.fromkeys(("stay", *_TRADES), "not-in-park")


def why_not(state: TopDogState, line: str) -> str:
    reasons = blocked(state)
    reason = reasons.get(line.partition(" ")[0]) or reasons.get(line)
    choices = name_the_options(state, line)
    return f"{say(f'topdog.blocked.{reason}')} {choices}" if reason else choices


def blocked(state: TopDogState) -> dict[str, str]:
    """Give the reason for each line, or first word, that fits this decision but isn't on offer."""
    if state.phase == "offer" and state.offer:
        return _blocked_in_offer(state, state.offer)
    run_out = {line: "run-out" for line in _ASK_THE_WARDEN if not state.warden[NAMED[line]]}
    return run_out | _blocked_verbs(state)


def _blocked_in_offer(state: TopDogState, offer: Offer) -> dict[str, str]:
    reasons = {"propose": "empty-offer"}
    for token in TOKENS:
        reasons[f"give {token}"] = "both-ways" if offer.ask[token] else "no-more-to-give"
        reasons[f"ask {token}"] = "both-ways" if offer.give[token] else "no-more-to-get"
    return {line: reason for line, reason in reasons.items() if line not in state.options}


def _blocked_verbs(state: TopDogState) -> dict[str, str]:
    if state.phase == "steal" and len(state.options) == 1:
        return {"steal": "no-bones"}
    if state.phase == "door" and len(state.options) == 1:
        return {"redeem": "run-out"}
    return _blocked_in_turn(state) if state.phase == "turn" else {}


def _blocked_in_turn(state: TopDogState) -> dict[str, str]:
    dog = state.dog
    if dog.place == "centre":
        return dict.fromkeys(("roll", "stay", *_CARDS, *_TRADES), "at-centre")
    reasons = {}
    if "park" not in state.options:
        lacks = "not-past-sign" if dog.park_cards else "no-card"
        reasons["park"] = lacks if dog.place == "path" else f"in-{dog.place}"
    offered = {VERB[option] for option in state.options}
    held = {"choice": dog.choice_cards, "steal": dog.steal_cards, "redeem": dog.door_cards}
    for verb in _CARDS:
        if verb not in offered:
            reasons[verb] = _card_reason(state, verb) if held[verb] else "no-card"
    if dog.place != "park":
        return reasons | _ONLY_IN_THE_PARK
    return reasons | {verb: _trade_reason(state, verb) for verb in _TRADES if verb not in offered}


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


def risky(state: TopDogState) -> dict[str, str]:
    """Give the reason for each legal line that can't be made good afterwards."""
    dog = state.dog
    if state.phase == "arrow" and not dog.park_cards:
        return {"onward": "no-way-back"}
    if state.phase != "turn":
        return {}
    if dog.place == "centre":
        return {"wait": "waits-for-good"}
    if state.round == state.last_round and any(VERB[line] in _CARDS for line in state.options):
        return {line: "last-turn" for line in ("roll", "park", "stay") if line in state.options}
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
