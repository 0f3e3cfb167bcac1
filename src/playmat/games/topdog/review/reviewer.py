"""Judges each of a dog's decisions by the turns that it was likely to cost. Questions aren't."""

from playmat.core.coach import Decision, Fault, Findings, Praise
from playmat.core.seat import Seat
from playmat.core.state import Json
from playmat.games.topdog.bots import deals, prospects
from playmat.games.topdog.bots.situation import Situation
from playmat.games.topdog.review.luck import luck_of_faces
from playmat.games.topdog.review.options import CARD_VERBS, TRADE_VERBS, Losses, Options
from playmat.games.topdog.rules.kinds import TOKENS
from playmat.games.topdog.rules.lines import VERB

# The estimates are rough, so a smaller loss of turns is no fault.
CLEAR = 0.6
# Passing over a token that the dog lacks is plain to see, and counts as at least this.
PLAIN_TO_SEE = 0.3
# Where only the number of tokens counts, each is taken to be worth a turn.
TURNS_A_TOKEN = 1.0

# By the first word of a line that was well chosen, the rarest skill first.
_PRAISE = {
    **dict.fromkeys((*TRADE_VERBS, "propose", "accept", "decline"), "good-trade"),
    "park": "good-park",
    **dict.fromkeys(("take", "choice"), "good-token"),
    "onward": "good-onward",
    "loop": "good-loop",
}
_RANKS = list(dict.fromkeys(_PRAISE.values()))


class TopDogReviewer:
    def __init__(self, seat: Seat) -> None:
        self._seat = seat
        self._faults: list[Fault] = []
        self._praise: list[tuple[float, Praise]] = []
        # For each roll, the luck of each face.
        self._rolls: list[list[float]] = []
        # The `offer` line of the offer that is being put together.
        self._offer: Decision | None = None

    def consider(self, decision: Decision) -> None:
        line = decision.line
        verb = VERB.get(line)
        if verb == "offer":
            self._offer = decision
        if verb in (None, "answer", "offer", "give", "ask"):
            return
        now = Situation(self._seat, self._seat.legal_moves())
        options = Options(now)
        if line == "roll":
            self._rolls.append(luck_of_faces(options))
        is_race = _is_race(now)
        if line == "propose":
            assert self._offer is not None
            decision, deal = self._offer, deals.on_the_table(now)
            losses = options.deal(deal, line, "roll") if is_race else _by_count(deal, line, "roll")
        elif is_race:
            losses = options.of(line)
        else:
            losses = _for_most_tokens(now, line)
        if len(losses) > 1:
            self._judge(now, decision, line, losses)

    def findings(self) -> Findings:
        ranked = sorted(self._praise, key=lambda one: (_RANKS.index(one[1].kind), -one[0]))
        dice = [
            event["pips"]
            for event in self._seat.history()
            if event["type"] == "die" and event["seat"] == self._seat.number
        ]
        luck = sum(faces[pips - 1] for faces, pips in zip(self._rolls, dice, strict=True))
        faults = sorted(self._faults, key=lambda fault: -fault.cost)
        return Findings(faults, [*(one for _, one in ranked), Praise("kept-going")], luck)

    def _judge(self, now: Situation, decision: Decision, line: str, losses: Losses) -> None:
        # Among equals the plainest line wins, which is the one listed first.
        best = min(losses, key=lambda option: round(losses[option], 6))
        cost = losses[line] - losses[best]
        values = _values(now, line, best)
        if cost > 0 and _passes_over_a_need(now, line, best):
            cost = max(cost, PLAIN_TO_SEE)
        elif cost < CLEAR:
            margin = max(losses.values()) - losses[line]
            if line == best and margin >= CLEAR and (kind := _PRAISE.get(VERB[line])):
                self._praise.append((margin, Praise(kind, decision, values)))
            return
        self._faults.append(Fault(decision, _kind(now, line, best), cost, [best], values))


def _is_race(now: Situation) -> bool:
    """Whether the dog plays for a full set, and not for the most tokens."""
    wins_by_waiting = all(dog.place == "waiting" and dog.score < now.me.score for dog in now.rivals)
    if now.view["last_round"] or wins_by_waiting:
        return False
    return prospects.has_time(now, now.board.circuit_turns) and prospects.can_complete(now)


def _for_most_tokens(now: Situation, line: str) -> Losses:
    if now.phase == "reply":
        return _by_count(deals.on_the_table(now), "accept", "decline")
    gives_up = line == "skip" or (now.is_last_round and line in ("roll", "stay", "park", "keep"))
    gains = [move for move in now.moves if VERB[move] in (*CARD_VERBS, "take")]
    return {gains[0]: 0, line: TURNS_A_TOKEN} if gives_up and gains else {}


def _by_count(deal: deals.Deal, yes: str, no: str) -> Losses:
    return {no: 0, yes: TURNS_A_TOKEN * max(sum(deal.paid) - sum(deal.got), 0)}


def _token_of(line: str) -> str | None:
    """The token that a line gets."""
    if VERB[line] == "steal":
        return "bone"
    return line.split()[-1] if VERB[line] in ("take", "choice", "redeem", "swap") else None


def _passes_over_a_need(now: Situation, line: str, best: str) -> bool:
    if line != "skip" and VERB[line] not in ("take", "choice"):
        return False
    lacking = [token for token, count in zip(TOKENS, now.me.lacking, strict=True) if count]
    return _token_of(best) in lacking and _token_of(line) not in lacking


def _kind(now: Situation, line: str, best: str) -> str:
    verb = VERB[line]
    if verb in ("take", "choice"):
        return "spare-token" if _passes_over_a_need(now, line, best) else "wrong-token"
    if verb in (*TRADE_VERBS, "propose", "accept"):
        return "poor-trade"
    by_line = {
        "skip": "no-theft",
        "onward": "went-onward",
        "loop": "needless-loop",
        "wait": "gave-up",
        "decline": "missed-trade",
    }
    if line in by_line:
        return by_line[line]
    if VERB[best] in (*CARD_VERBS, "take"):
        return "kept-card"
    if VERB[best] in TRADE_VERBS:
        return "missed-trade"
    if line == "roll":
        return "missed-park" if best == "park" else "left-park"
    return "needless-park" if line == "park" else "idled-in-park"


def _values(now: Situation, line: str, best: str) -> Json:
    return {
        "played": line,
        "token": _token_of(line),
        "wanted": _token_of(best),
        "missing": now.me.missing,
    }
