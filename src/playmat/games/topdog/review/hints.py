"""Suggests the expert's move, and says why. It knows no question, and answers none."""

from random import Random

from playmat.core.coach import Hint
from playmat.core.seat import Seat
from playmat.games.topdog.bots import deals, prospects
from playmat.games.topdog.bots.expert import ExpertBot
from playmat.games.topdog.bots.family import Skill
from playmat.games.topdog.bots.outlook import Outlook
from playmat.games.topdog.bots.situation import Situation
from playmat.games.topdog.rules.kinds import TOKENS
from playmat.games.topdog.rules.lines import NUMBER, VERB

_CAREFUL = Skill(recall=0, care=1, park_blindness=0)
_REASONS = {
    "keep": "keep-card",
    "stay": "trade-again",
    "wait": "most-tokens",
    "swap": "swap-spares",
    "buy": "try-the-door",
    "accept": "good-deal",
    "decline": "poor-deal",
    **dict.fromkeys(("offer", "give", "ask", "propose"), "both-gain"),
}


def hint(seat: Seat) -> Hint | None:
    now = Situation(seat, seat.legal_moves())
    if now.phase in ("question", "judge"):
        return None
    line = ExpertBot(_CAREFUL, Random(0), knowledge=()).choose(seat)
    values: dict[str, object] = {"missing": now.me.missing}
    if VERB[line] == "offer" and (deal := deals.even_deal(now.me, now.dogs[NUMBER[line]])):
        values["give"] = dict(zip(TOKENS, deal.paid, strict=True))
        values["ask"] = dict(zip(TOKENS, deal.got, strict=True))
    return Hint([line], _reason(now, line), values)


def _reason(now: Situation, line: str) -> str:
    me, verb = now.me, VERB[line]
    if verb in _REASONS:
        return _REASONS[verb]
    if verb == "roll":
        if len(now.moves) == 1:
            return "just-roll"
        if me.place == "park":
            return "done-trading"
        return "park-later" if "park" in now.moves else "cards-can-wait"
    if now.is_last_round or not prospects.can_complete(now):
        return "most-tokens"
    lacks_more = Outlook(now).missing(me) > 0
    match verb:
        case "loop":
            return "set-not-full"
        case "onward":
            return "worth-the-risk" if lacks_more else "cards-fill-set"
        case "park":
            if me.place == "centre":
                return "second-chance"
            return "trade-there" if lacks_more and any(me.spare) else "short-cut"
        case "steal":
            return "slow-a-rival"
    return _why_this_token(now, line)


def _why_this_token(now: Situation, line: str) -> str:
    me = now.me
    verb, token = line.split()
    if not me.lacking[TOKENS.index(token)]:
        return "spare-helps"
    if now.phase == "turn":
        return "card-now"
    on_offer = [kind for kind in now.kinds(verb) if me.lacking[kind]]
    return "hardest-to-get" if len(on_offer) > 1 else "still-lacking"
