"""Kind words on a finished game.

A praise's `turns_passed` names a turn, and its `spaces` are where its cards lay as that turn began.
A card that was moved has its new space too. A praise about the whole game names no turn.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable

from playmat.core.state import Json
from playmat.games.spion.reports.card_history import CardHistory, FinishedGame, Moment, retell
from playmat.games.spion.rules.state import SpionState

MOST_PRAISES = 4


def praises(states: Iterable[SpionState]) -> list[Json]:
    game = retell(states)
    seats = len(game.colours)
    chosen = []
    for seat in range(seats):
        found = [praise for finder in _FINDERS if (praise := finder(game, seat))]
        for praise in found[:MOST_PRAISES] or [_praise("stayed-cool", None, [])]:
            turn = praise["turns_passed"]
            in_round = None if turn is None else turn // seats + 1
            chosen.append({"seat": seat, "round": in_round, **praise})
    return chosen


def _praise(kind: str, turns_passed: int | None, spaces: list[str], **details: object) -> Json:
    return {"kind": kind, "turns_passed": turns_passed, "spaces": spaces, **details}


def _about_card(kind: str, moment: Moment, card: CardHistory, **details: object) -> Json:
    return _praise(kind, moment.turns_passed, [moment.space], colour=card.face.colour, **details)


def _best_capture(game: FinishedGame, seat: int) -> Json | None:
    points: dict[int, int] = defaultdict(int)
    for taken, card in game.pile(seat):
        points[taken.turns_passed] += game.points(card, seat)
    best = max(sorted(points), key=points.__getitem__, default=None)
    if best is None or points[best] <= 0:
        return None
    spaces = [taken.space for taken, _ in game.catches(seat) if taken.turns_passed == best]
    return _praise("best-capture", best, spaces, count=len(spaces), points=points[best])


def _took_lead(game: FinishedGame, seat: int) -> Json | None:
    """Praise the last capture that put this seat ahead of everybody."""
    captures: dict[int, list[tuple[int, int]]] = defaultdict(list)
    for card in game.cards:
        if taken := card.taken:
            captures[taken.turns_passed].append((taken.seat, game.points(card, taken.seat)))
    scores = [0] * len(game.colours)
    praise = None
    was_ahead = False
    for turn, taken_cards in sorted(captures.items()):
        for taker, points in taken_cards:
            scores[taker] += points
        is_ahead = all(scores[seat] > score for other, score in enumerate(scores) if other != seat)
        if is_ahead and not was_ahead and taker == seat:
            praise = _praise("took-lead", turn, [], score=scores[seat], for_good=True)
        elif praise and not is_ahead:
            praise["for_good"] = False
        was_ahead = is_ahead
    return praise


def _decoy(game: FinishedGame, seat: int) -> Json | None:
    """Praise a card that this seat put where a rival then reached for an agent."""
    for card in game.cards:
        taken = card.taken
        if not taken or taken.seat == seat or game.points(card, taken.seat) > 0 or not card.moves:
            continue
        move, _ = card.moves[-1]
        expected_an_agent = any(
            (look := agent.last_look(taken.seat)) and look.space == taken.space
            for agent in game.enemy_agents(taken.seat)
        )
        if move.seat == seat and expected_an_agent:
            return _praise("decoy", taken.turns_passed, [taken.space], rival=taken.seat)
    return None


def _kept_track(game: FinishedGame, seat: int) -> Json | None:
    for taken, card in game.catches(seat):
        if moves := card.moves_behind_the_back_of(seat):
            return _about_card("kept-track", taken, card, rival=moves[-1][0].seat)
    return None


def _moved_away(game: FinishedGame, seat: int) -> Json | None:
    for card in _missed(game, seat):
        if moves := card.moves_behind_the_back_of(seat):
            move, target = moves[0]
            details = {"colour": card.face.colour, "rival": move.seat, "to": target}
            return _praise("moved-away", move.turns_passed, [move.space, target], **details)
    return None


def _got_away(game: FinishedGame, seat: int) -> Json | None:
    """Tell of the agent that this seat saw, and came nearest to catching."""
    missed = [card for card in _missed(game, seat) if not card.moves_behind_the_back_of(seat)]
    beaten_to = [
        (card.taken.turns_passed - look.turns_passed, card.taken, card)
        for card in missed
        if card.taken and (look := card.last_look(seat))
    ]
    if beaten_to:
        _, taken, card = min(beaten_to, key=lambda miss: miss[:2])
        return _about_card("beaten-to-it", taken, card, rival=taken.seat)
    for card in missed:
        if look := card.last_look(seat):
            return _about_card("got-away", look, card)
    return None


def _missed(game: FinishedGame, seat: int) -> list[CardHistory]:
    return [
        card
        for card in game.enemy_agents(seat)
        if card.last_look(seat) and not (card.taken and card.taken.seat == seat)
    ]


def _flawless(game: FinishedGame, seat: int) -> Json | None:
    catches = game.catches(seat)
    if len(catches) < 3 or len(catches) < len(game.pile(seat)):
        return None
    if not all(card.last_look(seat) for _, card in catches):  # That was luck.
        return None
    return _praise("flawless", None, [], count=len(catches))


def _good_nose(game: FinishedGame, seat: int) -> Json | None:
    for taken, card in game.catches(seat):
        if not card.last_look(seat):
            return _about_card("good-nose", taken, card)
    return None


def _sharp_eyes(game: FinishedGame, seat: int) -> Json | None:
    spotted = sum(bool(card.last_look(seat)) for card in game.enemy_agents(seat))
    return _praise("sharp-eyes", None, [], count=spotted) if spotted > 1 else None


def _agents_safe(game: FinishedGame, seat: int) -> Json | None:
    own_agent = (game.colours[seat], "agent")
    safe = [card for card in game.cards if card.face == own_agent and not card.taken]
    return _praise("agents-safe", None, [], count=len(safe)) if safe else None


def _explorer(game: FinishedGame, seat: int) -> Json | None:
    seen = sum(bool(card.last_look(seat)) for card in game.cards)
    return _praise("explorer", None, [], count=seen) if seen > 1 else None


# The most telling first.
_FINDERS: tuple[Callable[[FinishedGame, int], Json | None], ...] = (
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
