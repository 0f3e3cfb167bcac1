"""The reviewer judges each of a seat's turns by what it knew as that turn began."""

from playmat.core.analysis import Decision, Fault, Findings
from playmat.core.seat import Seat
from playmat.games.spion.review import adviser, timing
from playmat.games.spion.review.captures import Capture
from playmat.games.spion.review.knowledge import WORTH_A_LOOK, Knowledge, Notebook
from playmat.games.spion.rules.board import ENEMY_AGENT_POINTS

# Waiting on is one fault, until it risks this many points more than when it was last faulted.
WORSE_WAIT = 1.5


class SpionReviewer:
    def __init__(self, seat: Seat) -> None:
        assert seat.number is not None
        self._seat = seat
        self._notebook = Notebook(seat.number, seat.setup())
        self._turn: tuple[Knowledge, Decision] | None = None
        self._faults: list[Fault] = []
        self._faulted_wait = 0.0

    def consider(self, decision: Decision) -> None:
        known, first = self._turn or (self._knowledge(), decision)
        if decision.line not in ("done", "retire"):
            self._turn = known, first
            return
        self._turn = None
        if first.line == "retire":
            self._retiring(known, first)
        elif first.line == "capture":
            taken = {known.dossier.card_on[space] for space in _spaces(decision, "take")}
            self._faults += Capture(known, taken).faults(first)
            self._faulted_wait = 0
        else:
            self._waiting(known, first)
            self._looking(known, first, _spaces(decision, "look"))

    def findings(self) -> Findings:
        return Findings(self._faults)

    def _knowledge(self) -> Knowledge:
        news = self._seat.history(self._notebook.events_read)
        return self._notebook.read(news, self._seat.view())

    def _retiring(self, known: Knowledge, first: Decision) -> None:
        found = known.position.found
        better = adviser.best_turn(known)
        if found:
            cost = ENEMY_AGENT_POINTS * len(found)
            values = {"spaces": known.spaces(found), "count": len(found)}
            forgot = not known.has_notes
            self._faults.append(Fault(first, "retired-with-agents", cost, better, values, forgot))
        if search := timing.cost_of_leaving_the_search(known):
            values = {"spaces": [], "count": max(1, round(known.position.hidden))}
            self._faults.append(Fault(first, "retired-early", search, better, values))

    def _waiting(self, known: Knowledge, first: Decision) -> None:
        cost = timing.cost_of_waiting(known)
        is_repeat = self._faulted_wait and cost < self._faulted_wait + WORSE_WAIT
        if not cost or (is_repeat and known.turns_to_come):
            return
        self._faulted_wait = cost
        found = known.position.found
        values = {"spaces": known.spaces(found), "count": len(found)}
        if known.turns_to_come:
            kind, values = "captured-late", {**values, "rival": timing.likeliest_thief(known)}
        else:
            kind = "missed-last-turn"
        self._faults.append(Fault(first, kind, cost, adviser.best_turn(known), values))

    def _looking(self, known: Knowledge, first: Decision, spaces: list[str]) -> None:
        cards = [known.dossier.card_on[space] for space in spaces]
        if not known.turns_to_come:
            return
        unseen = [
            card
            for card, chance in known.prospects.items()
            if chance >= WORTH_A_LOOK and card not in cards
        ]
        seen_before = [card for card in cards if card in known.dossier.kinds]
        instead = dict(zip(seen_before, unseen, strict=False))
        if not instead:
            return
        agents_missed = known.share * sum(known.prospects[card] for card in instead.values())
        looks = [f"look {known.dossier.space_of[instead.get(card, card)]}" for card in cards]
        values = {"spaces": known.spaces(instead), "count": len(instead)}
        better = adviser.best_turn(known) if timing.cost_of_waiting(known) else [*looks, "done"]
        cost = ENEMY_AGENT_POINTS * agents_missed
        forgot = not known.has_notes
        self._faults.append(Fault(first, "looked-again", cost, better, values, forgot))


def _spaces(last: Decision, verb: str) -> list[str]:
    """List the spaces that the turn's lines with that first word name."""
    return [line.split()[1] for line in last.earlier if line.startswith(verb)]
