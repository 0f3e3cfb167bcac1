"""Rough estimates in turns, from the board's average rates. They hold for a set of any size."""

from math import fsum, inf

from playmat.core.state import MAX_ROUNDS
from playmat.games.topdog.bots.board import BONE, GROUPS, KINDS, MEAN_ROLL, Tokens
from playmat.games.topdog.bots.situation import Dog, Situation
from playmat.games.topdog.rules.kinds import PAW_CARDS, SWAP_PRICE

# Bots mean to be at the centre by this round. The rest is a margin for bad dice.
HOME_BY_ROUND = MAX_ROUNDS * 3 // 4


def turns_home(dog: Dog) -> float:
    return (dog.board.centre - dog.space) / MEAN_ROLL


def has_time(now: Situation, turns: float = 0) -> bool:
    """Say whether there is time for that many turns, and then for the way to the centre."""
    board = now.board
    return now.round + turns + (board.centre - board.arrow) / MEAN_ROLL <= HOME_BY_ROUND


def obtainable(now: Situation) -> Tokens:
    """Count the tokens of each kind that looping could still bring."""
    board = now.board
    left = [count if board.rates[kind,] else 0 for kind, count in enumerate(now.warden)]
    if "steal-bone" in board.circuit or ("paw" in board.circuit and board.paw["steal"]):
        left[BONE] += now.bones_to_steal
    return tuple(left)


def turns_to_gather(now: Situation, lacking: Tokens) -> float:
    """Estimate the turns that a dog needs if it only loops. The slowest kinds set the pace."""
    if any(need > left for need, left in zip(lacking, obtainable(now), strict=True)):
        return inf
    needs = {group: sum(lacking[kind] for kind in group) for group in GROUPS}
    return max(need / now.board.rates[group] if need else 0 for group, need in needs.items())


def turns_to_trade_for(now: Situation, dog: Dog, wanted: tuple[int, ...]) -> float:
    """Estimate the turns if a dog gathers the other kinds, and spare tokens to trade for these."""
    board, lacking = now.board, dog.lacking
    if any(lacking[kind] > now.warden[kind] for kind in wanted):
        return inf
    price = sum(lacking[kind] * (1 if board.door_cards[kind] else SWAP_PRICE) for kind in wanted)
    others = tuple(0 if kind in wanted else lacking[kind] for kind in KINDS)
    to_find = sum(others) + max(price - sum(dog.spare), 0)
    if to_find > sum(left for kind, left in enumerate(obtainable(now)) if kind not in wanted):
        return inf
    finding = to_find / board.rates[KINDS] if to_find else 0
    return max(finding, turns_to_gather(now, others)) + 1 + sum(lacking[kind] for kind in wanted)


def turns_to_complete(now: Situation, dog: Dog) -> float:
    """Estimate the turns until a dog has a full set, by the quicker of looping and trading."""
    board = now.board
    gathering = turns_to_gather(now, dog.lacking)
    if dog.park_cards or dog.place == "park":
        wait_for_card = 0.0
    elif "paw" in board.circuit and now.in_paw_deck("park"):
        draws = sum(map(now.in_paw_deck, PAW_CARDS)) / now.in_paw_deck("park")
        wait_for_card = draws * len(board.circuit) / board.circuit.count("paw")
    else:
        return gathering
    trading = min(turns_to_trade_for(now, dog, wanted) for wanted in GROUPS)
    return min(gathering, max(trading, wait_for_card))


def turns_in_park(now: Situation) -> float:
    """Estimate the turns that swapping and buying take to fill the set from the spare tokens."""
    me, door_cards = now.me, now.board.door_cards
    if any(need > left for need, left in zip(me.lacking, now.warden, strict=True)):
        return inf
    swaps = min(me.pairs, me.missing, sum(me.spare) - me.missing)
    # Swaps go to the kinds that the Doggy Door shows least.
    lacking = [kind for kind in KINDS for _ in range(me.lacking[kind])]
    to_buy = sorted(door_cards[kind] for kind in lacking)[swaps:]
    if swaps < 0 or 0 in to_buy:
        return inf
    return swaps + fsum(sum(door_cards) / cards for cards in to_buy)


def can_complete(now: Situation) -> bool:
    """Say whether a full set is in reach. If not, the dog can only play for the most tokens."""
    me = now.me
    # Looping nearly always will do, and the trades take far longer to weigh.
    if not me.missing or has_time(now, turns_to_gather(now, me.lacking)):
        return True
    return has_time(now, turns_to_complete(now, me))


def scarcest(dog: Dog, kinds: list[int]) -> int:
    """Pick the kind that a dog would wait longest for, or else one that makes a pair."""
    lacking, spare, rates = dog.lacking, dog.spare, dog.board.rates
    if wanted := [kind for kind in kinds if lacking[kind]]:
        return max(wanted, key=lambda kind: lacking[kind] / (rates[kind,] or 1e-6))
    if not dog.missing:
        return min(kinds)  # A bone, if there is one: it may be stolen.
    return max(kinds, key=lambda kind: spare[kind] % SWAP_PRICE)
