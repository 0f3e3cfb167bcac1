"""The review judges a capture by the cards that it took and left."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from playmat.core.analysis import Decision, Fault
from playmat.core.state import Json
from playmat.games.spion.bots.catch import WORTH_A_GAMBLE
from playmat.games.spion.review import adviser, timing
from playmat.games.spion.review.knowledge import Knowledge
from playmat.games.spion.rules.board import ENEMY_AGENT_POINTS

# The chance that an agent which is left for a later capture is never caught: with rivals about
# who haven't seen it, and with no rival left.
LOST_AMONG_RIVALS = 0.5
LOST_ALONE = 0.25
# A gamble that loses fewer points than this on average is an even bet.
EVEN_BET = 0.15
# A capture with nothing to catch wastes at least this many points.
EMPTY_CAPTURE = 0.5


@dataclass
class Mistake:
    kind: str
    cost: float
    is_slip_of_memory: bool
    values: Json = field(default_factory=dict)


class Capture:
    def __init__(self, known: Knowledge, taken: set[int]) -> None:
        self._known = known
        self._position = position = known.position
        self._taken = taken
        self._caught = self._taken & position.found
        self._left = position.found - self._taken
        unseen = self._taken - known.dossier.kinds.keys()
        self._bad = self._taken - unseen - position.found
        self._long_shots = self._against_the_odds(unseen) - known.catch
        self._gambles = unseen - self._long_shots

    def mistakes(self) -> list[Mistake]:
        """List what was wrong with the capture, the most telling first."""
        known = self._known
        catch = self._position.found | self._gambles
        mistakes = sorted(self._wrong_cards(), key=lambda mistake: -mistake.cost)
        early = 0.0 if self._gambles else timing.cost_of_capturing(known)
        if not catch and known.opening != "retire" and known.agents_to_find >= timing.FEW_AGENTS:
            early = max(early, EMPTY_CAPTURE)
        # Beside a wrong card, the timing is worth a word only if the card is gone for nothing.
        if mistakes and catch and not known.is_last_capture:
            early = 0
        if early:
            kind = "captured-early" if catch else "captured-nothing"
            values = {"spaces": known.spaces(self._caught), "count": len(catch)}
            # With agents to catch, only the timing explains why looking on was better.
            mistakes.insert(0 if catch else len(mistakes), Mistake(kind, early, False, values))
        return mistakes

    def faults(self, decision: Decision) -> list[Fault]:
        known = self._known
        # The same capture with the right cards is the nearest better turn, if it is no fault too.
        mended = self._position.found | self._gambles
        is_sound = mended and not Capture(known, mended).mistakes()
        better = known.capturing(mended) if is_sound else adviser.best_turn(known)
        return [
            Fault(
                decision,
                mistake.kind,
                mistake.cost,
                better,
                mistake.values,
                # Notes leave nothing to remember.
                mistake.is_slip_of_memory and not known.has_notes,
            )
            for mistake in self.mistakes()
        ]

    def _points(self, card: int) -> float:
        return self._position.odds.of(card).points_for(self._known.me)

    def _against_the_odds(self, unseen: set[int]) -> set[int]:
        position = self._position
        rivals = max(1, len(position.rivals))
        poor = {
            card
            for card in unseen
            if self._points(card) + ENEMY_AGENT_POINTS * position.loss(card, position.now) / rivals
            < -EVEN_BET
        }
        if poor and self._known.is_last_capture:
            # Who is behind at the end is right to risk points for a chance of winning.
            safe = position.found | (unseen - poor)
            if position.chance_to_win(safe | poor) > position.chance_to_win(safe) + WORTH_A_GAMBLE:
                return set()
        return poor

    def _wrong_cards(self) -> Iterator[Mistake]:
        known = self._known
        wrong, left = self._bad | self._long_shots, set(self._left)
        for card in sorted(wrong):
            if slip := self._slip(card, left):
                wrong.remove(card)
                yield slip
        if bad := wrong & self._bad:
            yield Mistake("took-bad", self._loss(bad), True, self._about(bad))
        if blind := wrong - self._bad:
            chance = self._position.odds.wanted(blind, known.me) / len(blind)
            values = {**self._about(blind), "percent": round(100 * chance)}
            yield Mistake("took-unseen", self._loss(blind), False, values)
        for card in sorted(left):
            if (rival := known.mover_of(card)) is not None:
                left.remove(card)
                values = {**self._about({card}), "rival": rival}
                yield Mistake("lost-track", self._cost_of_leaving(card), True, values)
        if left:
            cost = sum(map(self._cost_of_leaving, sorted(left)))
            yield Mistake("left-agent", cost, True, self._about(left))

    def _slip(self, card: int, left: set[int]) -> Mistake | None:
        """Check whether the player reached for an agent and got this card.

        If so, that agent is removed from `left`, since the two are one slip.
        """
        known, dossier = self._known, self._known.dossier
        space = dossier.space_of[card]
        cost, values = self._loss({card}), self._about({card})
        for agent, seen_on in known.me.seen.items():
            is_meant = seen_on == space and agent != card and known.me.wants(dossier.kinds[agent])
            if is_meant and (rival := known.mover_of(agent)) is not None:
                cost += self._cost_of_leaving(agent) if agent in left else 0
                meant = known.spaces({agent} & left)
                left.discard(agent)
                return Mistake("swapped", cost, True, {**values, "rival": rival, "meant": meant})
        for agent in sorted(left):
            if _touch(space, dossier.space_of[agent]):
                left.remove(agent)
                cost += self._cost_of_leaving(agent)
                return Mistake("neighbour", cost, True, {**values, "meant": known.spaces({agent})})
        return None

    def _about(self, cards: set[int]) -> Json:
        return {"spaces": self._known.spaces(cards), "count": len(cards)}

    def _loss(self, cards: set[int]) -> float:
        return -sum(map(self._points, sorted(cards)))

    def _cost_of_leaving(self, agent: int) -> float:
        position = self._position
        if self._known.is_last_capture:
            return ENEMY_AGENT_POINTS
        contested = position.loss(agent, position.ever)
        otherwise = LOST_AMONG_RIVALS if position.rivals else LOST_ALONE
        return ENEMY_AGENT_POINTS * (contested + (1 - contested) * otherwise)


def _touch(one: str, other: str) -> bool:
    """Tell whether two spaces share a side or a corner."""
    return all(abs(ord(mine) - ord(theirs)) <= 1 for mine, theirs in zip(one, other, strict=True))
