"""Judges each of a dog's decisions by what the adviser says that it cost. Questions aren't."""

from playmat.core.analysis import Decision, Fault, Findings
from playmat.core.seat import Seat
from playmat.core.state import Json
from playmat.games.topdog.bots.options import CARD_VERBS, TRADE_VERBS, token_of
from playmat.games.topdog.review.adviser import Adviser, is_advised
from playmat.games.topdog.review.luck import luck_of_faces
from playmat.games.topdog.rules.lines import VERB

# By the first word of a poor line, where that says it all.
_FAULTS = {
    **dict.fromkeys((*TRADE_VERBS, "offer", "accept"), "poor-trade"),
    "skip": "no-theft",
    "onward": "went-onward",
    "loop": "needless-loop",
    "wait": "gave-up",
    "decline": "missed-trade",
}


class TopDogReviewer:
    def __init__(self, seat: Seat) -> None:
        self._seat = seat
        self._faults: list[Fault] = []
        # For each roll, the luck of each face.
        self._rolls: list[list[float]] = []
        # The start of the offer that is being put together, which is judged by its terms.
        self._offer: tuple[Decision, Adviser] | None = None

    def consider(self, decision: Decision) -> None:
        line = decision.line
        if not is_advised(line) or VERB[line] in ("give", "ask"):
            return
        adviser = Adviser(self._seat)
        if line == "roll":
            self._rolls.append(luck_of_faces(adviser.options))
        if VERB[line] == "offer":
            self._offer = decision, adviser
        elif line == "propose" and self._offer:
            self._judge(*self._offer, adviser.cost(line))
        else:
            self._judge(decision, adviser, adviser.cost(line))

    def findings(self) -> Findings:
        """List the faults in the order of play, so that a turn's better move mends its first."""
        dice = [
            event["pips"]
            for event in self._seat.history()
            if event["type"] == "die" and event["seat"] == self._seat.number
        ]
        luck = sum(faces[pips - 1] for faces, pips in zip(self._rolls, dice, strict=True))
        return Findings(self._faults, luck)

    def _judge(self, decision: Decision, adviser: Adviser, cost: float) -> None:
        if not cost:
            return
        line = decision.line
        values: Json = {
            "played": line,
            "token": token_of(line),
            "wanted": token_of(adviser.best),
            "missing": adviser.now.me.missing,
            "hint": adviser.hint().as_json(),
        }
        self._faults.append(Fault(decision, _kind(adviser, line), cost, adviser.lines(), values))


def _kind(adviser: Adviser, line: str) -> str:
    verb, advised = VERB[line], VERB[adviser.best]
    if verb in _FAULTS:
        return _FAULTS[verb]
    if verb in ("take", "choice") and advised == verb:
        is_spare = adviser.options.passes_over_a_need(line, adviser.best)
        return "spare-token" if is_spare else "wrong-token"
    if advised in (*TRADE_VERBS, "offer"):
        return "missed-trade"
    if verb in CARD_VERBS:
        return "early-card"
    # If another way to end the turn would have done as well, the card was not the fault.
    endings = [other for other in ("roll", "park", "stay") if other in adviser.now.moves]
    if advised in (*CARD_VERBS, "take") and all(adviser.cost(other) for other in endings):
        return "kept-card"
    if line == "roll":
        return "left-park" if "stay" in endings else "missed-park"
    return "needless-park" if line == "park" else "idled-in-park"
