"""Kind words on a finished game.

A remark's `turns_passed` names a turn, and its `spaces` are where its cards lay as that turn began.
One about the whole game names no turn.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable

from playmat.core.state import Json
from playmat.games.spion.reports.card_history import Life, Moment, Story, retell
from playmat.games.spion.rules.state import SpionState

MOST_REMARKS = 4


def remarks(states: Iterable[SpionState]) -> list[Json]:
    story = retell(states)
    seats = len(story.colours)
    chosen = []
    for seat in range(seats):
        found = [remark for finder in _FINDERS if (remark := finder(story, seat))]
        for remark in found[:MOST_REMARKS] or [_remark("stayed-cool", None, [])]:
            turn = remark["turns_passed"]
            in_round = None if turn is None else turn // seats + 1
            chosen.append({"seat": seat, "round": in_round, **remark})
    return chosen


def _remark(kind: str, turns_passed: int | None, spaces: list[str], **details: object) -> Json:
    return {"kind": kind, "turns_passed": turns_passed, "spaces": spaces, **details}


def _about_card(kind: str, moment: Moment, life: Life, **details: object) -> Json:
    return _remark(kind, moment.turns_passed, [moment.space], colour=life.card.colour, **details)


def _best_capture(story: Story, seat: int) -> Json | None:
    points: dict[int, int] = defaultdict(int)
    for taken, life in story.pile(seat):
        points[taken.turns_passed] += story.points(life, seat)
    best = max(sorted(points), key=points.__getitem__, default=None)
    if best is None or points[best] <= 0:
        return None
    spaces = [taken.space for taken, _ in story.catches(seat) if taken.turns_passed == best]
    return _remark("best-capture", best, spaces, count=len(spaces), points=points[best])


def _took_lead(story: Story, seat: int) -> Json | None:
    """The last capture that put this seat ahead of everybody."""
    captures: dict[int, list[tuple[int, int]]] = defaultdict(list)
    for life in story.lives:
        if taken := life.taken:
            captures[taken.turns_passed].append((taken.seat, story.points(life, taken.seat)))
    scores = [0] * len(story.colours)
    remark = None
    was_ahead = False
    for turn, cards in sorted(captures.items()):
        for taker, points in cards:
            scores[taker] += points
        is_ahead = all(scores[seat] > score for other, score in enumerate(scores) if other != seat)
        if is_ahead and not was_ahead and taker == seat:
            remark = _remark("took-lead", turn, [], score=scores[seat], for_good=True)
        elif remark and not is_ahead:
            remark["for_good"] = False
        was_ahead = is_ahead
    return remark


def _decoy(story: Story, seat: int) -> Json | None:
    """A rival went for an agent that it had seen, and got the card that this seat put there."""
    for life in story.lives:
        taken = life.taken
        if not taken or taken.seat == seat or story.points(life, taken.seat) > 0 or not life.moves:
            continue
        move, _ = life.moves[-1]
        expected_an_agent = any(
            (look := agent.last_look(taken.seat)) and look.space == taken.space
            for agent in story.enemy_agents(taken.seat)
        )
        if move.seat == seat and expected_an_agent:
            return _remark("decoy", taken.turns_passed, [taken.space], rival=taken.seat)
    return None


def _kept_track(story: Story, seat: int) -> Json | None:
    for taken, life in story.catches(seat):
        if moves := life.moves_behind_the_back_of(seat):
            return _about_card("kept-track", taken, life, rival=moves[-1][0].seat)
    return None


def _moved_away(story: Story, seat: int) -> Json | None:
    for life in _missed(story, seat):
        if moves := life.moves_behind_the_back_of(seat):
            move, target = moves[0]
            return _about_card("moved-away", move, life, rival=move.seat, to=target)
    return None


def _got_away(story: Story, seat: int) -> Json | None:
    """Of the agents that this seat saw and missed, the one it came nearest to catching."""
    missed = [life for life in _missed(story, seat) if not life.moves_behind_the_back_of(seat)]
    beaten_to = [
        (life.taken.turns_passed - look.turns_passed, life.taken, life)
        for life in missed
        if life.taken and (look := life.last_look(seat))
    ]
    if beaten_to:
        _, taken, life = min(beaten_to, key=lambda miss: miss[:2])
        return _about_card("beaten-to-it", taken, life, rival=taken.seat)
    for life in missed:
        if look := life.last_look(seat):
            return _about_card("got-away", look, life)
    return None


def _missed(story: Story, seat: int) -> list[Life]:
    return [
        life
        for life in story.enemy_agents(seat)
        if life.last_look(seat) and not (life.taken and life.taken.seat == seat)
    ]


def _flawless(story: Story, seat: int) -> Json | None:
    catches = story.catches(seat)
    if len(catches) < 3 or len(catches) < len(story.pile(seat)):
        return None
    return _remark("flawless", None, [], count=len(catches))


def _good_nose(story: Story, seat: int) -> Json | None:
    for taken, life in story.catches(seat):
        if not life.last_look(seat):
            return _about_card("good-nose", taken, life)
    return None


def _sharp_eyes(story: Story, seat: int) -> Json | None:
    spotted = sum(bool(life.last_look(seat)) for life in story.enemy_agents(seat))
    return _remark("sharp-eyes", None, [], count=spotted) if spotted > 1 else None


def _agents_safe(story: Story, seat: int) -> Json | None:
    own_agent = (story.colours[seat], "agent")
    safe = [life for life in story.lives if life.card == own_agent and not life.taken]
    return _remark("agents-safe", None, [], count=len(safe)) if safe else None


def _explorer(story: Story, seat: int) -> Json | None:
    seen = sum(bool(life.last_look(seat)) for life in story.lives)
    return _remark("explorer", None, [], count=seen) if seen > 1 else None


# The most telling first.
_FINDERS: tuple[Callable[[Story, int], Json | None], ...] = (
    _best_capture,
    _decoy,
    _took_lead,
    _kept_track,
    _moved_away,
    _got_away,
    _flawless,
    _good_nose,
    _sharp_eyes,
    _agents_safe,
    _explorer,
)
