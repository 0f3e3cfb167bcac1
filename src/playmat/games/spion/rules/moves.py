"""The rules: each line changes the state, and says what may come next."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import compress
from operator import itemgetter

from playmat.core.events import End, Setup
from playmat.core.players import Player
from playmat.core.state import MAX_PLAYERS, MAX_ROUNDS, ending_at_limit, highest_wins
from playmat.games.spion.edition.model import Edition
from playmat.games.spion.rules import events
from playmat.games.spion.rules.board import FACES, GRID, LOOKS_PER_TURN, MOVES_PER_CAPTURE, deck_of
from playmat.games.spion.rules.lines import DEALS, DROPS, LIFTS, LOOKS, TAKES
from playmat.games.spion.rules.state import SpionState

# Events never change, so the commonest are made once.
_DONE = [events.Done(seat) for seat in range(MAX_PLAYERS)]


def begin(players: Sequence[Player], edition: Edition) -> SpionState:
    seats = len(players)
    colours = tuple([str(player.piece) for player in players])
    helps = tuple([player.help or {} for player in players])
    in_play = frozenset(edition.colours_in_play(colours))
    state = SpionState(
        edition=edition,
        colours=colours,
        help=helps,
        looks_per_turn=tuple([given.get("looks", LOOKS_PER_TURN) for given in helps]),
        noted={seat: set() for seat, given in enumerate(helps) if "notes" in given},
        undealt=list(_faces_of_deck(in_play, edition.agents, edition.trails)),
        board=[None] * len(GRID),
        filled=edition.spaces,
        openings=[*itemgetter(*edition.spaces)(LOOKS), "capture", "retire"],
        piles=[()] * seats,
        capture_cards=[edition.capture_cards] * seats,
        retired=[False] * seats,
        events=[Setup()],
        steps_to_next=[1] * seats,
        turn_limit=MAX_ROUNDS * seats,
    )
    _ask_for_deal(state)
    return state


@lru_cache
def _faces_of_deck(colours: frozenset[str], agents: int, trails: int) -> tuple[int, ...]:
    return tuple(map(FACES.index, deck_of(colours, agents, trails)))


def play(state: SpionState, line: str) -> None:
    rule, argument = _RULES[line]
    rule(state, argument)


def _ask_for_deal(state: SpionState) -> None:
    undealt = state.undealt
    lines = DEALS[state.filled[-len(undealt)]]
    # With one index, itemgetter would return the line itself.
    state.options = itemgetter(*undealt)(lines) if len(undealt) > 1 else [lines[undealt[0]]]


def _deal(state: SpionState, face: int) -> None:
    undealt = state.undealt
    state.board[state.filled[-len(undealt)]] = FACES[face]
    del undealt[bisect_left(undealt, face)]
    if undealt:
        _ask_for_deal(state)
    else:
        state.turn, state.phase, state.options = state.seat, "start", state.openings


def _clear_marks(state: SpionState) -> None:
    state.marked_by = state.seat
    state.looked = state.taken = state.moved = ()


def _look(state: SpionState, space: int) -> None:
    seat, card = state.seat, state.board[space]
    assert card is not None
    state.events.append(events.Look(seat, GRID[space], card))
    if seat in state.noted:
        state.noted[seat].add(space)
    if state.phase == "start":
        state.marked_by = seat
        state.looked, state.taken, state.moved = (space,), (), ()
        others = state.openings[:-2]  # All but `capture` and `retire`.
        del others[bisect_left(state.filled, space)]
    else:
        state.looked += (space,)
        if len(state.looked) == state.looks_per_turn[seat]:
            state.phase, state.options = "looking", ("done",)
            return
        others = _without(state.options, LOOKS[space])
    state.phase, state.options = ("second-look", others) if others else ("looking", ("done",))


def _without(lines: Sequence[str], line: str) -> list[str]:
    return [other for other in lines if other != line]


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
    for noted in state.noted.values():
        noted.discard(space)
    state.events.append(events.Take(state.seat, GRID[space]))
    _ask_to_take_or_move(state)


def _lift(state: SpionState, space: int) -> None:
    card = state.board[space]
    assert card is not None
    # The options are listed before the card leaves, since it may not go back where it lay.
    board = state.board
    state.options = [DROPS[other] for other in state.edition.spaces if not board[other]]
    state.board[space] = None
    state.lifted = (space, card)
    state.events.append(events.Lift(state.seat, GRID[space]))
    state.phase = "lifted"


def _drop(state: SpionState, space: int) -> None:
    assert state.lifted is not None
    origin, state.board[space] = state.lifted
    state.lifted = None
    state.moved += ((origin, space),)
    for noted in state.noted.values():
        if origin in noted:
            noted.remove(origin)
            noted.add(space)
    state.events.append(events.Drop(state.seat, GRID[space], GRID[origin]))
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
    state.events.append(_DONE[state.seat])
    if state.phase == "looking":  # A look neither takes a card nor puts a seat out.
        _pass_on(state)
    else:
        _end_turn(state)


def _end_turn(state: SpionState) -> None:
    state.turn = None
    if state.taken or state.moved:
        state.filled = list(compress(range(len(GRID)), state.board))
        state.openings = [*compress(LOOKS, state.board), "capture", "retire"]
    seats = len(state.colours)
    still_in = [seat for seat in range(seats) if not state.is_out(seat)]
    if not state.filled or not still_in:
        _finish(state, "normal")
        return
    if state.seat not in still_in:
        state.steps_to_next = [
            min((other - seat - 1) % seats + 1 for other in still_in) for seat in range(seats)
        ]
    _pass_on(state)


def _pass_on(state: SpionState) -> None:
    state.turns_passed += state.steps_to_next[state.seat]
    if state.turns_passed < state.turn_limit:
        state.turn = state.seat = state.turns_passed % len(state.colours)
        state.phase, state.options = "start", state.openings
    else:
        state.turns_passed, state.seat = state.turn_limit, len(state.colours) - 1
        _finish(state, ending_at_limit(state))


def _finish(state: SpionState, ending: str) -> None:
    state.result = highest_wins([state.score(seat) for seat in range(len(state.colours))], ending)
    state.events.append(End())
    state.turn = None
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
