"""The rules: each line changes the state, and says what may come next."""

from collections.abc import Sequence

from playmat.core.events import Setup
from playmat.core.players import Player
from playmat.core.state import highest_wins
from playmat.games.spion.edition.model import Edition
from playmat.games.spion.help import Help
from playmat.games.spion.rules import events
from playmat.games.spion.rules.board import MOVES_PER_CAPTURE, deck_of
from playmat.games.spion.rules.lines import DEAL, DROP, LIFT, LOOK, TAKE
from playmat.games.spion.rules.state import Phase, SpionState


def begin(players: Sequence[Player], edition: Edition) -> SpionState:
    seats = len(players)
    colours = tuple(str(player.piece) for player in players)
    helps = tuple(Help.from_json(player.help) for player in players)
    state = SpionState(
        seats=seats,
        events=[Setup()],
        options=[],
        edition=edition,
        undealt=deck_of(edition.colours_in_play(colours), edition.agents, edition.trails),
        board={},
        colours=colours,
        help=helps,
        piles=[()] * seats,
        capture_cards=[edition.capture_cards] * seats,
        retired=[False] * seats,
        noted={seat: set() for seat, given in enumerate(helps) if given.notes},
    )
    _ask_for_deal(state)
    return state


def play(state: SpionState, line: str) -> None:
    verb, _, rest = line.partition(" ")
    match verb:
        case "look":
            _look(state, rest)
        case "done":
            _done(state)
        case "deal":
            _deal(state, line)
        case "capture":
            _capture(state)
        case "take":
            _take(state, rest)
        case "lift":
            _lift(state, rest)
        case "drop":
            _drop(state, rest)
        case "retire":
            _retire(state)


def _ask(state: SpionState, phase: Phase, options: list[str]) -> None:
    state.turn = state.seat
    state.phase = phase
    state.options = options


def _next_to_deal(state: SpionState) -> str:
    return state.edition.spaces[len(state.board)]


def _ask_for_deal(state: SpionState) -> None:
    lines = DEAL[_next_to_deal(state)]
    state.options = [lines[card] for card in state.undealt]


def _deal(state: SpionState, line: str) -> None:
    state.board[_next_to_deal(state)] = state.undealt.pop(state.options.index(line))
    if state.undealt:
        _ask_for_deal(state)
    else:
        _begin_turn(state)


def _begin_turn(state: SpionState) -> None:
    options = [LOOK[space] for space in state.board]
    options += ["capture", "retire"]
    _ask(state, "start", options)


def _clear_marks(state: SpionState) -> None:
    state.marked_by = state.seat
    state.looked = ()
    state.taken = ()
    state.moved = ()


def _look(state: SpionState, space: str) -> None:
    seat = state.seat
    if state.phase == "start":
        _clear_marks(state)
    state.looked += (space,)
    if seat in state.noted:
        state.noted[seat].add(space)
    state.events.append(events.Look(seat, space, state.board[space]))
    if len(state.looked) in (state.help[seat].looks, len(state.board)):
        _ask(state, "looking", ["done"])
    else:
        # The options begin with the looks, of which all but this one stay on offer.
        others = state.options[: len(state.board)]
        others.remove(LOOK[space])
        _ask(state, "second-look", others)


def _capture(state: SpionState) -> None:
    _clear_marks(state)
    state.capture_cards[state.seat] -= 1
    state.events.append(events.Capture(state.seat))
    _ask_to_take(state)


def _take(state: SpionState, space: str) -> None:
    state.piles[state.seat] += (state.board.pop(space),)
    state.taken += (space,)
    for noted in state.noted.values():
        noted.discard(space)
    state.events.append(events.Take(state.seat, space))
    _ask_to_take(state)


def _ask_to_take(state: SpionState) -> None:
    _ask(state, "taking", [TAKE[space] for space in state.board] + _lifts(state) + ["done"])


def _lifts(state: SpionState) -> list[str]:
    has_empty_space = len(state.board) < len(state.edition.spaces)
    if has_empty_space and len(state.moved) < MOVES_PER_CAPTURE:
        return [LIFT[space] for space in state.board]
    return []


def _lift(state: SpionState, space: str) -> None:
    # The empty spaces are listed before the card leaves, since it may not go back where it lay.
    empty = [other for other in state.edition.spaces if other not in state.board]
    state.lifted = (space, state.board.pop(space))
    state.events.append(events.Lift(state.seat, space))
    _ask(state, "lifted", [DROP[other] for other in empty])


def _drop(state: SpionState, space: str) -> None:
    assert state.lifted is not None
    origin, card = state.lifted
    state.lifted = None
    cards = state.board | {space: card}
    state.board = {other: cards[other] for other in state.edition.spaces if other in cards}
    state.moved += ((origin, space),)
    for noted in state.noted.values():
        if origin in noted:
            noted.remove(origin)
            noted.add(space)
    state.events.append(events.Drop(state.seat, space, origin))
    _ask(state, "moving", [*_lifts(state), "done"])


def _retire(state: SpionState) -> None:
    _clear_marks(state)
    state.retired[state.seat] = True
    state.events.append(events.Retire(state.seat))
    _end_turn(state)


def _done(state: SpionState) -> None:
    state.events.append(events.Done(state.seat))
    _end_turn(state)


def _end_turn(state: SpionState) -> None:
    """Pass play to the next seat that is still in, or end the game."""
    state.turn = None
    if not state.board or (state.is_out(state.seat) and _is_everybody_out(state)):
        _finish(state, "normal")
        return
    while True:
        state.turns_passed += 1
        if state.is_at_limit():
            _finish(state, state.ending_at_limit())
            return
        state.seat = (state.seat + 1) % state.seats
        if not state.is_out(state.seat):
            _begin_turn(state)
            return


def _is_everybody_out(state: SpionState) -> bool:
    return all(state.is_out(seat) for seat in range(state.seats))


def _finish(state: SpionState, ending: str) -> None:
    state.phase = "over"
    state.finish(highest_wins([state.score(seat) for seat in range(state.seats)], ending))
