"""The last round. Only a full set at the centre or the most tokens can still win."""

from playmat.games.topdog.bots import deals
from playmat.games.topdog.bots.board import BONE, KINDS
from playmat.games.topdog.bots.situation import Situation
from playmat.games.topdog.rules.kinds import SWAP_PRICE, TOKENS
from playmat.games.topdog.rules.lines import CHOICE, REDEEM, STEAL, SWAP, TAKE


def choose(now: Situation) -> str | None:
    """Return the line to play, or None where the last round changes nothing."""
    match now.phase:
        case "turn":
            ending = "wait" if now.me.place == "centre" else "roll"
            return _completing_swap(now) or _card(now) or ending
        case "choice" if kinds := now.kinds("take"):
            return TAKE[TOKENS[max(kinds, key=now.me.lacking.__getitem__)]]
        case "steal" | "steal-bone":
            return _theft(now)
        case "reply":
            deal = deals.on_the_table(now)
            return "accept" if sum(deal.got) > sum(deal.paid) else "decline"
    return None


def _theft(now: Situation) -> str:
    return STEAL[max(now.rivals_to("steal"), key=lambda dog: dog.score).seat]


def _card(now: Situation) -> str | None:
    """Play a kept card, which is worth nothing at the end. A theft counts twice, so it is first."""
    plays = [(BONE, _theft(now))] if now.rivals_to("steal") else []
    plays += [(kind, REDEEM[TOKENS[kind]]) for kind in now.kinds("redeem")]
    plays += [(kind, CHOICE[TOKENS[kind]]) for kind in now.kinds("choice")]
    if not plays:
        return None
    return max(plays, key=lambda play: _can_finish_with(now, play[0]))[1]


def _completing_swap(now: Situation) -> str | None:
    """Swap only if the dog is behind and could then roll home, since a swap costs a token."""
    me = now.me
    if me.score > max(dog.score for dog in now.rivals):
        return None
    for got in KINDS:
        for paid in KINDS:
            line = SWAP[TOKENS[paid]].get(TOKENS[got])
            if line in now.moves and me.spare[paid] >= SWAP_PRICE and _can_finish_with(now, got):
                return line
    return None


def _can_finish_with(now: Situation, kind: int) -> bool:
    me = now.me
    return me.missing == me.lacking[kind] == 1 and me.fewest_turns <= 1
