"""Kind words on a finished game: for each dog the lead, the dice, and what it did best."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from math import sqrt
from statistics import fmean

from playmat.core.state import Event, Json
from playmat.games.topdog.rules.kinds import TOKENS
from playmat.games.topdog.rules.state import Dog, TopDogState

REMARKS_EACH = 4
FAIR_AVERAGE = 3.5
PIPS_DEVIATION = 1.71


@dataclass
class _Turn:
    """What happened in one turn, and how the dogs stood after it."""

    round: int
    turns_passed: int
    events: list[Event]
    # How many tokens of a full set each dog has.
    collected: list[int]
    leader: int | None


@dataclass
class _Story:
    """The game as one dog lived it."""

    seat: int
    turns: list[_Turn]
    end: TopDogState
    deeds: list[tuple[_Turn, Event]] = field(init=False)

    def __post_init__(self) -> None:
        self.deeds = [
            (turn, event) for turn in self.turns for event in turn.events if event[1] == self.seat
        ]

    def did(self, kind: str) -> list[tuple[_Turn, Event]]:
        return [(turn, event) for turn, event in self.deeds if event[0] == kind]

    def remark(self, kind: str, turn: _Turn | None = None, **details: object) -> Json:
        """`turns_passed` is the moment that shows it, or None if it is about the whole game."""
        moment = turn.turns_passed if turn else None
        return {"seat": self.seat, "kind": kind, "turns_passed": moment, **details}


def remarks(states: Iterable[TopDogState]) -> list[Json]:
    turns, end = _replay(states)
    told = []
    for seat in range(len(end.dogs)):
        story = _Story(seat, turns, end)
        best = [
            *_lead(story),
            *_near_miss(story),
            *_trading(story),
            *_questions(story),
            *_adventures(story),
        ]
        told += [*best[: REMARKS_EACH - 1], *_dice(story)]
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
        turns.append(_Turn(in_round, state.turns_passed, state.events[told:], collected, leader))
        told, passed = len(state.events), state.turns_passed
    return turns, state


def _collected(dog: Dog, goal: int) -> int:
    return sum(min(count, goal) for count in dog.tokens.values())


def _leader(state: TopDogState, collected: list[int], before: int | None) -> int | None:
    """The dog nearest to a full set. A leader stays one until it is passed, or the game ends."""
    if state.result and before not in state.result.winners:
        return state.result.winners[0]
    most = max(collected)
    if state.result or not most or (before is not None and collected[before] == most):
        return before
    return collected.index(most)


def _lead(story: _Story) -> Iterator[Json]:
    seat, turns = story.seat, story.turns
    if turns[-1].leader != seat:
        if led := [turn for turn in turns if turn.leader == seat]:
            rounds = len({turn.round for turn in led})
            if rounds > 1:
                yield story.remark("led", led[-1], rounds=rounds)
        return
    others_led = [index for index, turn in enumerate(turns) if turn.leader not in (seat, None)]
    if not others_led:
        yield story.remark("led-throughout")
        return
    change = turns[others_led[-1] + 1]
    yield story.remark("took-lead", change, round=change.round)
    lowest = max(turns, key=lambda turn: max(turn.collected) - turn.collected[seat])
    behind = max(lowest.collected) - lowest.collected[seat]
    if behind >= 3:
        yield story.remark("comeback", lowest, behind=behind)


def _near_miss(story: _Story) -> Iterator[Json]:
    end = story.end
    assert end.result is not None
    if story.seat in end.result.winners:
        return
    dog, goal = end.dogs[story.seat], end.edition.goal
    lacking = [token for token in TOKENS for _ in range(goal - dog.tokens[token])]
    if not lacking:
        yield story.remark("full-set")
    elif len(lacking) == 1:
        yield story.remark("one-short", token=lacking[0])


def _trading(story: _Story) -> Iterator[Json]:
    """The dog's last trade with another dog, or else its trades with the Warden."""
    for turn in reversed(story.turns):
        for kind, accepter, *details in turn.events:
            if kind != "accept" or story.seat not in (accepter, details[0]):
                continue
            proposer, given, asked = details
            if story.seat == proposer:
                partner, paid, got = accepter, given, asked
            else:
                partner, paid, got = proposer, asked, given
            if any(paid.values()):
                yield story.remark("deal" if any(got.values()) else "gift", turn, partner=partner)
                return
    if trades := [turn for turn, event in story.deeds if event[0] in ("swap", "buy")]:
        yield story.remark("park-trades", trades[-1], count=len(trades))


def _questions(story: _Story) -> Iterator[Json]:
    answers = story.did("answer")
    right = [turn for turn, event in answers if event[-1]]
    if len(right) == len(answers) > 1:
        yield story.remark("all-right", right[-1], count=len(right))
    elif right:
        yield story.remark("right-answers", right[-1], count=len(right))


def _adventures(story: _Story) -> Iterator[Json]:
    if len(thefts := story.did("steal")) > 1:
        yield story.remark("bone-snatcher", thefts[-1][0], count=len(thefts))
    if spa := [turn for turn, event in story.did("send") if event[2] == "spa"]:
        yield story.remark("spa-day", spa[0])
    if escapes := [turn for turn, event in story.did("exit") if event[2] == "doghouse"]:
        yield story.remark("escaped", escapes[-1])
    if loops := story.did("loop"):
        yield story.remark("loops", loops[-1][0], count=len(loops))
    tokens = story.end.dogs[story.seat].tokens
    favourite = max(TOKENS, key=tokens.__getitem__)
    if tokens[favourite] > 1:
        yield story.remark("collector", token=favourite, count=tokens[favourite])
    if steps := sum(event[3] - event[2] for _, event in story.did("walk")):
        yield story.remark("walked", count=steps + len(loops))


def _dice(story: _Story) -> Iterator[Json]:
    """Dice count as high or low when their mean is more than a standard error from fair."""
    pips = [event[2] for _, event in story.did("die")]
    if not pips:
        return
    average = fmean(pips)
    luck = (average - FAIR_AVERAGE) * sqrt(len(pips)) / PIPS_DEVIATION
    kind = "dice-high" if luck > 1 else "dice-low" if luck < -1 else "dice-fair"
    yield story.remark(kind, average=round(average, 1), rolls=len(pips), sixes=pips.count(6))
