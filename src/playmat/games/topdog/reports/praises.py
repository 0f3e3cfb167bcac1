"""Kind words on a finished game: for each dog the lead, the dice, and what it did best."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import sqrt
from statistics import fmean
from typing import TypeVar

from playmat.core.events import Event
from playmat.core.state import Json
from playmat.games.topdog.rules import events
from playmat.games.topdog.rules.kinds import TOKENS
from playmat.games.topdog.rules.state import Dog, TopDogState

PRAISES_EACH = 4
FAIR_AVERAGE = 3.5
PIPS_DEVIATION = 1.71

_Kind = TypeVar("_Kind", bound=Event)


@dataclass
class _Turn:
    """What happened in one turn, and how the dogs stood after it."""

    round: int
    # As the turn began.
    turns_passed: int
    events: list[Event]
    # How many tokens of a full set each dog has.
    collected: list[int]
    leader: int | None


@dataclass
class _GameOfOneDog:
    """The game as one dog lived it."""

    seat: int
    turns: list[_Turn]
    end: TopDogState

    def did(self, kind: type[_Kind]) -> list[tuple[_Turn, _Kind]]:
        return [
            (turn, event)
            for turn in self.turns
            for event in turn.events
            if isinstance(event, kind) and event.seat == self.seat
        ]

    def praise(self, kind: str, turn: _Turn | None = None, **details: object) -> Json:
        """Make a praise for that turn, or with None for the whole game."""
        moment = turn.turns_passed if turn else None
        return {"seat": self.seat, "kind": kind, "turns_passed": moment, **details}


def praises(states: Iterable[TopDogState]) -> list[Json]:
    turns, end = _replay(states)
    told = []
    for seat in range(len(end.dogs)):
        game = _GameOfOneDog(seat, turns, end)
        best = [
            *_lead(game),
            *_near_miss(game),
            *_trading(game),
            *_questions(game),
            *_adventures(game),
        ]
        told += [*best[: PRAISES_EACH - 1], *_dice(game)]
    return told


def _replay(states: Iterable[TopDogState]) -> tuple[list[_Turn], TopDogState]:
    turns: list[_Turn] = []
    told = passed = 0
    leader = None
    for state in states:
        if state.turns_passed == passed and not state.result:
            continue
        collected = [_collected(dog, state.edition.goal) for dog in state.dogs]
        leader = _leader(state, collected, leader)
        in_round = passed // len(state.dogs) + 1
        turns.append(_Turn(in_round, passed, state.events[told:], collected, leader))
        told, passed = len(state.events), state.turns_passed
    return turns, state


def _collected(dog: Dog, goal: int) -> int:
    return sum(min(count, goal) for count in dog.tokens.values())


def _leader(state: TopDogState, collected: list[int], before: int | None) -> int | None:
    """Find the dog nearest to a full set. It leads until it is passed, or the game ends."""
    if state.result and before not in state.result.winners:
        return state.result.winners[0]
    most = max(collected)
    if state.result or not most or (before is not None and collected[before] == most):
        return before
    return collected.index(most)


def _lead(game: _GameOfOneDog) -> Iterator[Json]:
    seat, turns = game.seat, game.turns
    if turns[-1].leader != seat:
        if led := [turn for turn in turns if turn.leader == seat]:
            rounds = len({turn.round for turn in led})
            if rounds > 1:
                yield game.praise("led", led[-1], rounds=rounds)
        return
    others_led = [index for index, turn in enumerate(turns) if turn.leader not in (seat, None)]
    if not others_led:
        yield game.praise("led-throughout")
        return
    change = turns[others_led[-1] + 1]
    yield game.praise("took-lead", change, round=change.round)
    lowest = max(turns, key=lambda turn: max(turn.collected) - turn.collected[seat])
    behind = max(lowest.collected) - lowest.collected[seat]
    if behind >= 3:
        yield game.praise("comeback", lowest, behind=behind)


def _near_miss(game: _GameOfOneDog) -> Iterator[Json]:
    end = game.end
    assert end.result is not None
    if game.seat in end.result.winners:
        return
    dog, goal = end.dogs[game.seat], end.edition.goal
    lacking = [token for token in TOKENS for _ in range(goal - dog.tokens[token])]
    if not lacking:
        yield game.praise("full-set")
    elif len(lacking) == 1:
        yield game.praise("one-short", token=lacking[0])


def _trading(game: _GameOfOneDog) -> Iterator[Json]:
    """Praise the dog's last trade with another dog, or else its trades with the Warden."""
    for turn in reversed(game.turns):
        for deal in turn.events:
            if not isinstance(deal, events.Accept) or game.seat not in (deal.seat, deal.proposer):
                continue
            if game.seat == deal.proposer:
                partner, paid, got = deal.seat, deal.give, deal.ask
            else:
                partner, paid, got = deal.proposer, deal.ask, deal.give
            if any(paid.values()):
                yield game.praise("deal" if any(got.values()) else "gift", turn, partner=partner)
                return
    if trades := [turn for turn, _ in (*game.did(events.Swap), *game.did(events.Buy))]:
        last = max(trades, key=lambda turn: turn.turns_passed)
        yield game.praise("park-trades", last, count=len(trades))


def _questions(game: _GameOfOneDog) -> Iterator[Json]:
    """Praise knowledge only where most answers were right, and otherwise what was learned."""
    answers = game.did(events.Answer)
    right = [turn for turn, event in answers if event.right]
    if len(right) == len(answers) > 1:
        yield game.praise("all-right", right[-1], count=len(right))
    elif len(right) > len(answers) / 2:
        yield game.praise("right-answers", right[-1], count=len(right))
    elif learned := _learned(answers):
        yield game.praise("learned", learned[-1], count=len(learned))


def _learned(answers: list[tuple[_Turn, events.Answer]]) -> list[_Turn]:
    """Find the last answer to each question that was once missed, if that answer was right."""
    missed = {event.index for _, event in answers if not event.right}
    last = {event.index: (turn, event.right) for turn, event in answers if event.index in missed}
    return sorted((turn for turn, right in last.values() if right), key=lambda t: t.turns_passed)


def _adventures(game: _GameOfOneDog) -> Iterator[Json]:
    if len(thefts := game.did(events.Steal)) > 1:
        yield game.praise("bone-snatcher", thefts[-1][0], count=len(thefts))
    if spa := [turn for turn, event in game.did(events.Send) if event.building == "spa"]:
        yield game.praise("spa-day", spa[0])
    if escapes := [turn for turn, event in game.did(events.Exit) if event.building == "doghouse"]:
        yield game.praise("escaped", escapes[-1])
    if loops := game.did(events.Loop):
        yield game.praise("loops", loops[-1][0], count=len(loops))
    tokens = game.end.dogs[game.seat].tokens
    favourite = max(TOKENS, key=tokens.__getitem__)
    if tokens[favourite] > 1:
        yield game.praise("collector", token=favourite, count=tokens[favourite])
    if steps := sum(event.to - event.origin for _, event in game.did(events.Walk)):
        yield game.praise("walked", count=steps + len(loops))


def _dice(game: _GameOfOneDog) -> Iterator[Json]:
    """Tell of the dog's dice. They are high or low if over a standard error from fair."""
    pips = [event.pips for _, event in game.did(events.Die)]
    if not pips:
        return
    average = fmean(pips)
    luck = (average - FAIR_AVERAGE) * sqrt(len(pips)) / PIPS_DEVIATION
    kind = "dice-high" if luck > 1 else "dice-low" if luck < -1 else "dice-fair"
    yield game.praise(kind, average=round(average, 1), rolls=len(pips), sixes=pips.count(6))
