"""The one source of the highlighted button, the hint and the review's better move.

A line is a fault only by what it loses against the advised one, so following advice is never a
fault. The adviser knows no question, and answers none.
"""

from collections.abc import Sequence
from random import Random

from playmat.core.analysis import Hint
from playmat.core.seat import Seat
from playmat.core.state import Json
from playmat.games.topdog.bots import deals
from playmat.games.topdog.bots.family import FamilyBot, Skill, warden_trade
from playmat.games.topdog.bots.options import CLEAR, Options
from playmat.games.topdog.bots.situation import Situation
from playmat.games.topdog.rules.kinds import TOKENS
from playmat.games.topdog.rules.lines import VERB

# Passing over a token that the dog lacks is plain to see, and costs at least this.
PLAIN_TO_SEE = 0.3

_CAREFUL = Skill(recall=0.0, care=1.0, thrift=2.0, patience=0)
_REASONS = {
    "keep": "keep-card",
    "swap": "swap-spares",
    "buy": "try-the-door",
    "accept": "good-deal",
    "decline": "poor-deal",
    "offer": "both-gain",
}


class Adviser:
    """Says what to play at one decision, why, and what each other line would cost."""

    def __init__(self, seat: Seat) -> None:
        self.now = now = Situation(seat)
        bot = FamilyBot(_CAREFUL, Random(0), ())
        self._company = bot.company(now)
        self.options = Options(now, self._company)
        self.best = now.moves[0] if len(now.moves) == 1 else self.options.improve(bot.decide(now))

    def cost(self, line: str) -> float:
        """Count the turns that a line loses against the advised one, or 0 if it is no fault."""
        losses = self.options.losses
        lost = losses.get(line, 0.0) - losses.get(self.best, 0.0)
        if (lost > 0 or not self.now.me.keeps_cards) and self.options.passes_over_a_need(
            line, self.best
        ):
            return max(lost, PLAIN_TO_SEE)
        return lost if lost >= CLEAR else 0.0

    def is_open(self) -> bool:
        """Say whether the player may as well choose freely, so that nothing is highlighted."""
        now = self.now
        if now.phase == "offer":
            draft = deals.on_the_table(now)
            is_done = self.best == "propose" and deals.is_fair(now, draft)
            return not is_done and deals.even_deal(now.me, draft.partner) is None
        is_short_cut = self.best == "park" and not now.me.missing
        if len(now.moves) == 1 or is_short_cut or now.phase == "door":
            return False
        return not any(self.cost(line) for line in now.moves)

    def lines(self) -> list[str]:
        """List the advised line, and for an offer all the lines that put it together."""
        is_offer = VERB[self.best] == "offer"
        return self._company.lines() if is_offer and self._company else [self.best]

    def hint(self) -> Hint:
        reason, deal = self._reason(), self._company
        values: Json = {"missing": self.now.me.missing}
        if reason in ("both-gain", "meet-there", "wait-for-company") and deal:
            values["partner"] = deal.partner.seat
            values["give"] = dict(zip(TOKENS, deal.paid, strict=True))
            values["ask"] = dict(zip(TOKENS, deal.got, strict=True))
        if reason in ("park-next", "trade-there", "second-chance", "trade-again"):
            trade = warden_trade(self.now)
            values["then"] = ["park"] * (reason == "park-next") + ([trade] if trade else [])
        return Hint(self.lines(), reason, values)

    def _reason(self) -> str:
        now, me, verb = self.now, self.now.me, VERB[self.best]
        if now.phase == "offer":
            return "fair-terms"
        if verb in _REASONS:
            return _REASONS[verb]
        if verb == "roll":
            if len(now.moves) == 1:
                return "just-roll"
            if me.place == "park":
                return "done-trading"
            return "park-later" if "park" in now.moves else "cards-can-wait"
        if now.is_last_round and verb in ("choice", "steal", "redeem"):
            return "last-turn"
        if not self.options.is_race:
            return "most-tokens"
        if verb == "loop":
            return "set-not-full"
        if verb == "onward":
            return self._why_onward()
        if verb in ("park", "stay"):
            return self._why_the_park()
        return "slow-a-rival" if verb == "steal" else self._why_this_token()

    def _why_onward(self) -> str:
        now, me, outlook = self.now, self.now.me, self.options.outlook
        if not outlook.missing(me):
            return "cards-fill-set"
        ahead = min(me.space + now.view["steps_left"], now.board.centre)
        for chance, kinds in now.board.finds.get(now.board.path[ahead], []):
            if chance == 1 and any(not outlook.missing(me.given(kind)) for kind in kinds):
                return "token-ahead"
        if me.park_cards and any(me.spare):
            return "park-next"
        return "now-or-never" if self.options.is_now_or_never() else "worth-the-risk"

    def _why_the_park(self) -> str:
        me, deal = self.now.me, self._company
        can_trade = self.options.outlook.missing(me) > 0 and warden_trade(self.now) is not None
        if me.place == "centre":
            return "second-chance"
        if me.place == "park":
            if deal and (deal.partner.place == "park" or not self.now.view["has_transacted"]):
                return "wait-for-company"
            return "trade-again" if can_trade else "cards-first"
        if deal and deal.partner.place == "park":
            return "meet-there"
        if can_trade:
            return "trade-there"
        if me.missing:
            return "way-back" if me.space > self.now.board.exits["park"] else "jump-ahead"
        return "short-cut"

    def _why_this_token(self) -> str:
        now = self.now
        verb, token = self.best.split()
        if not now.me.lacking[TOKENS.index(token)]:
            return "spare-helps"
        if now.phase == "turn":
            return "card-now"
        on_offer = [kind for kind in now.kinds(verb) if now.me.lacking[kind]]
        return "hardest-to-get" if len(on_offer) > 1 else "still-lacking"


def hint(seat: Seat, _draft: Sequence[str] = ()) -> Hint | None:
    return Adviser(seat).hint() if is_advised(seat.legal_moves()[0]) else None


def highlight(seat: Seat) -> Hint | None:
    """Return the hint if the page should point it out unasked, because the choice isn't open."""
    moves = seat.legal_moves()
    if moves == ["roll"]:  # Most turns are no more than this, and need no thought.
        return Hint(moves, "just-roll")
    if not moves or not is_advised(moves[0]):
        return None
    adviser = Adviser(seat)
    return None if adviser.is_open() else adviser.hint()


def is_advised(line: str) -> bool:
    """Say whether a line belongs to a decision other than answering or judging a question."""
    return VERB.get(line, "answer") != "answer"
