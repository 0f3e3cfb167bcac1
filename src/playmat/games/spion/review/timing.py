"""When to spend a capture card, in expected points.

An agent that waits for its capture may be found by a rival. The more capture cards a seat has, the
shorter the wait: with n cards, `EXPOSURE / n` of its future finds are lost, and with none, all. The
model is rough, so only a clear difference is a fault, and never what the expert would do itself.
"""

from playmat.games.spion.review.knowledge import Knowledge
from playmat.games.spion.rules.board import ENEMY_AGENT_POINTS

EXPOSURE = 0.5
# Waiting mostly just puts a capture off, so it saves only this part of a capture card.
SAVED_BY_WAITING = 0.25
# One choice is clearly better than the other if it is worth this many times as much, and more.
CLEAR_RATIO = 1.5
CLEAR_POINTS = 0.5
# With fewer agents than this to find, giving up the search is a matter of taste.
FEW_AGENTS = 0.4


def cost_of_capturing(known: Knowledge) -> float:
    """Estimate what capturing now loses against looking on, or 0 if that isn't clear."""
    position = known.position
    if known.opening != "look" or known.agents_to_find < FEW_AGENTS or _risk_of_waiting(known):
        return 0
    exposure = _exposure(known, known.me.capture_cards)
    contested = sum(position.loss(card, position.ever) for card in position.found)
    secured = contested + (len(position.found) - contested) * exposure
    return _clear_difference(_worth_of_card(known), ENEMY_AGENT_POINTS * secured)


def cost_of_waiting(known: Knowledge) -> float:
    """Estimate what one more turn without a capture loses, or 0 if that isn't clear."""
    return _risk_of_waiting(known) if known.opening == "capture" else 0


def _risk_of_waiting(known: Knowledge) -> float:
    position = known.position
    if not known.turns_to_come:
        return ENEMY_AGENT_POINTS * len(position.found)
    at_risk = sum(position.loss(card, position.now) for card in position.found)
    return _clear_difference(ENEMY_AGENT_POINTS * at_risk, SAVED_BY_WAITING * _worth_of_card(known))


def cost_of_leaving_the_search(known: Knowledge) -> float:
    if known.opening == "retire" or known.position.is_won() or known.agents_to_find < FEW_AGENTS:
        return 0
    return _worth_of_search(known, known.me.capture_cards)


def likeliest_thief(known: Knowledge) -> int | None:
    """Name the rival who is most likely to take the agents found, if any has seen one."""
    position = known.position
    threats = {
        rival.seat: position.now[rival.seat] * position.odds.wanted(shared, rival)
        for rival in position.rivals
        if (shared := rival.leads & position.found)
    }
    thieves = [seat for seat, threat in threats.items() if threat]
    return max(thieves, key=lambda seat: threats[seat], default=None)


def _exposure(known: Knowledge, capture_cards: int) -> float:
    if not capture_cards:
        return 1
    return EXPOSURE / capture_cards if known.position.rivals else 0


def _worth_of_search(known: Knowledge, capture_cards: int) -> float:
    return ENEMY_AGENT_POINTS * known.agents_to_find * (1 - _exposure(known, capture_cards))


def _worth_of_card(known: Knowledge) -> float:
    cards = known.me.capture_cards
    return _worth_of_search(known, cards) - _worth_of_search(known, cards - 1)


def _clear_difference(lost: float, gained: float) -> float:
    return lost - gained if lost > CLEAR_RATIO * gained + CLEAR_POINTS else 0
