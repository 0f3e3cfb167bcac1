"""The rules: each line changes the state, and says what may come next."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import compress

from playmat.core.events import End, Setup
from playmat.core.players import Player
from playmat.core.state import MAX_ROUNDS, highest_wins
from playmat.games.spion.rules import events
from playmat.games.spion.rules.board import CAPTURE_CARDS, DECK, FACES, MOVES_PER_CAPTURE, SPACES
from playmat.games.spion.rules.lines import DEALS, DROPS, LIFTS, LOOKS, TAKES
from playmat.games.spion.rules.state import SpionState

_DECK_FACES = tuple(FACES.index(card) for card in DECK)


def begin(players: Sequence[Player], _edition: None) -> SpionState:
    seats = len(players)
    state = SpionState(
        colours=tuple(str(player.piece) for player in players),
        undealt=list(_DECK_FACES),
        board=[None] * len(SPACES),
        filled=range(len(SPACES)),
        looks=list(LOOKS),
        piles=[()] * seats,
        capture_cards=[CAPTURE_CARDS] * seats,
        retired=[False] * seats,
        events=[Setup()],
    )
    _ask_for_deal(state)
    return state


def play(state: SpionState, line: str) -> None:
    rule, argument = _RULES[line]
    rule(state, argument)


def _ask_for_deal(state: SpionState) -> None:
    lines = DEALS[len(SPACES) - len(state.undealt)]
    state.options = [lines[face] for face in state.undealt]


def _deal(state: SpionState, face: int) -> None:
    state.board[len(SPACES) - len(state.undealt)] = FACES[face]
    state.undealt.remove(face)
    if state.undealt:
        _ask_for_deal(state)
    else:
        _begin_turn(state)


def _begin_turn(state: SpionState) -> None:
    state.turn = state.seat
    state.phase = "start"
    state.options = [*state.looks, "capture", "retire"]


def _clear_marks(state: SpionState) -> None:
    state.marked_by = state.seat
    state.looked = state.taken = state.moved = ()


def _look(state: SpionState, space: int) -> None:
    card = state.board[space]
    assert card is not None
    state.events.append(events.Look(state.seat, SPACES[space], card))
    is_first = state.phase == "start"
    if is_first:
        _clear_marks(state)
    state.looked += (space,)
    if is_first and len(state.looks) > 1:
        state.phase = "second-look"
        state.options = other_cards = state.looks.copy()
        del other_cards[bisect_left(state.filled, space)]
    else:
        state.phase = "looking"
        state.options = ("done",)


def _capture(state: SpionState, _: int) -> None:
    _clear_marks(state)
    state.capture_cards[state.seat] -= 1
    state.events.append(events.Capture(state.seat))
    state.phase = "taking"
    _ask_to_take_or_move(state)


def _take(state: SpionState, space: int) -> None:
    card = state.board[space]
    assert card is not None
    state.board[space] = None
    state.piles[state.seat] += (card,)
    state.taken += (space,)
    state.events.append(events.Take(state.seat, SPACES[space]))
    _ask_to_take_or_move(state)


def _lift(state: SpionState, space: int) -> None:
    card = state.board[space]
    assert card is not None
    # Asked before the card leaves, since it may not go back where it lay.
    state.options = [drop for drop, other in zip(DROPS, state.board, strict=True) if not other]
    state.board[space] = None
    state.lifted = (space, card)
    state.events.append(events.Lift(state.seat, SPACES[space]))
    state.phase = "lifted"


def _drop(state: SpionState, space: int) -> None:
    assert state.lifted is not None
    origin, state.board[space] = state.lifted
    state.lifted = None
    state.moved += ((origin, space),)
    state.events.append(events.Drop(state.seat, SPACES[space], SPACES[origin]))
    state.phase = "moving"
    _ask_to_take_or_move(state)


def _ask_to_take_or_move(state: SpionState) -> None:
    options = list(compress(TAKES, state.board)) if state.phase == "taking" else []
    has_empty_space = any(state.piles)
    if has_empty_space and len(state.moved) < MOVES_PER_CAPTURE:
        options += compress(LIFTS, state.board)
    options.append("done")
    state.options = options


def _retire(state: SpionState, _: int) -> None:
    _clear_marks(state)
    state.retired[state.seat] = True
    state.events.append(events.Retire(state.seat))
    _end_turn(state)


def _done(state: SpionState, _: int) -> None:
    state.events.append(events.Done(state.seat))
    _end_turn(state)


def _end_turn(state: SpionState) -> None:
    seats = len(state.colours)
    state.turn = None
    if state.phase != "looking":  # A look neither takes a card nor puts a seat out.
        state.filled = list(compress(range(len(SPACES)), state.board))
        state.looks = list(compress(LOOKS, state.board))
        everybody_is_out = all(map(state.is_out, range(seats)))
        if everybody_is_out or not state.filled:
            _finish(state, "normal")
            return
    while True:
        state.turns_passed += 1
        if state.turns_passed == MAX_ROUNDS * seats:
            _finish(state, "limit")
            return
        state.seat = state.turns_passed % seats
        if not state.is_out(state.seat):
            _begin_turn(state)
            return


def _finish(state: SpionState, ending: str) -> None:
    state.result = highest_wins([state.score(seat) for seat in range(len(state.colours))], ending)
    state.events.append(End())
    state.phase = "over"
    state.options = ()


_RULES: dict[str, tuple[Callable[[SpionState, int], None], int]] = {
    "capture": (_capture, 0),
    "retire": (_retire, 0),
    "done": (_done, 0),
    **{line: (_deal, face) for lines in DEALS for face, line in enumerate(lines)},
    **{line: (_look, space) for space, line in enumerate(LOOKS)},
    **{line: (_take, space) for space, line in enumerate(TAKES)},
    **{line: (_lift, space) for space, line in enumerate(LIFTS)},
    **{line: (_drop, space) for space, line in enumerate(DROPS)},
}
