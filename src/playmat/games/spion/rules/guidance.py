"""What the deciding seat is told about its moves, and why one can't be made now."""

from playmat.core.analysis import Hint
from playmat.core.game import Guidance
from playmat.core.wording import listed, say
from playmat.games.spion.edition.checks import spaces_of
from playmat.games.spion.rules.board import MOVES_PER_CAPTURE
from playmat.games.spion.rules.state import SpionState

_EXPECTED = {
    "start": "A turn starts with 'look SPACE', 'capture' or 'retire'.",
    "second-look": "Look at another card with 'look SPACE'.",
    "looking": "End the turn with 'done'.",
    "taking": "Go on with 'take SPACE' or 'lift SPACE', or end the turn with 'done'.",
    "lifted": "Put the lifted card on an empty space with 'drop SPACE'.",
    "moving": "Move a card with 'lift SPACE', or end the turn with 'done'.",
}


class SpionGuidance(Guidance):
    last_turn: bool
    # Why a space can't be used, if no legal line names it: one with a "card", and an "empty" one.
    spaces: dict[str, str]


def guidance(state: SpionState) -> SpionGuidance:
    """Highlight only a move that has no alternative.

    Any other choice depends on the cards that the player has seen. Those are secret, and
    remembering them is the game, so guidance on them is left to a hint.
    """
    blocked = _blocked(state)
    is_forced = list(state.options) == ["done"]
    return {
        "blocked": blocked,
        "risky": {"retire": "final"} if state.phase == "start" else {},
        "highlight": Hint(["done"], "no-choice").as_json() if is_forced else None,
        "last_turn": state.phase == "start" and state.round == state.last_round,
        "spaces": _why_not_spaces(state, blocked),
    }


def _why_not_spaces(state: SpionState, blocked: dict[str, str]) -> dict[str, str]:
    match state.phase:
        case "second-look":
            return {"card": "same-card", "empty": "empty"}
        case "looking":
            return {"card": "looked-enough", "empty": "empty"}
        case "lifted":
            return {"card": "occupied", "empty": "occupied"}
        case "taking" | "moving" if "lift" in blocked:
            return {"card": blocked["lift"], "empty": "empty"}
        case "taking" | "moving":
            return {"empty": "card-first"}
    return {"empty": "empty"}


def _blocked(state: SpionState) -> dict[str, str]:
    if state.phase == "lifted":
        return {"done": "still-lifted"}
    if state.phase not in ("taking", "moving"):
        return {}
    if not state.board:
        return {"take": "no-cards-left", "lift": "no-cards-left"}
    blocked = {}
    if state.phase == "moving":
        blocked["take"] = "already-moving"
    if len(state.board) == len(state.edition.spaces):
        blocked["lift"] = "no-empty-space"
    elif len(state.moved) == MOVES_PER_CAPTURE:
        blocked["lift"] = "no-moves-left"
    return blocked


def why_not(state: SpionState, line: str) -> str:
    verb, _, space = line.partition(" ")
    if reason := _blocked(state).get(verb):
        return say(f"spion.why.{reason}", moves=MOVES_PER_CAPTURE)
    if not any(option.startswith(f"{verb} ") for option in state.options):
        return _EXPECTED[state.phase]
    edition = state.edition
    board = spaces_of(edition.columns, edition.rows)
    if space not in board or space in edition.gaps:
        without = f", without {listed(edition.gaps)}" if edition.gaps else ""
        return f"The spaces are a1 to {board[-1]}{without}."
    if verb == "drop":
        return "A card must go to a space that was empty before it was lifted."
    if space not in state.board:
        return f"There is no card on {space}."
    return "Each look must be at a different card."
