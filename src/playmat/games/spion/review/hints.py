"""A hint is the adviser's turn, taken up where the player stands."""

from collections.abc import Sequence
from dataclasses import replace

from playmat.core.analysis import Hint
from playmat.core.seat import Seat
from playmat.games.spion.bots.tactics import choose_prospects
from playmat.games.spion.review import adviser
from playmat.games.spion.review.captures import Capture
from playmat.games.spion.review.knowledge import Knowledge, Notebook


def hint(seat: Seat, draft: Sequence[str]) -> Hint:
    view, history, legal = seat.view(), seat.history(), seat.legal_moves()
    notebook = Notebook(view["seat"], seat.setup())
    match view["phase"]:
        case "start":
            return adviser.advise(notebook.read(history, view))
        case "second-look":
            return _next_look(notebook.read(history, view), legal)
        case "looking":
            return Hint(["done"], "no-choice")
    begun = max(index for index, event in enumerate(history) if event["type"] == "capture")
    known = notebook.read(history[:begun], view)
    if "capture" in draft:
        suggested = _in_a_capture(known, draft)
    else:
        # A stand-in began this capture, so what it has played stays.
        takes = [line for line in known.capturing(known.catch)[1:-1] if line in legal]
        suggested = _picking(known, takes) if takes else Hint(["done"], "all-picked")
    is_stuck = view["phase"] == "lifted" and not suggested.take_back
    return Hint(legal[:1], "put-down") if is_stuck else suggested


def _next_look(known: Knowledge, legal: list[str]) -> Hint:
    if cards := choose_prospects(known.dossier, turn_begins=False):
        return adviser.advise_look(known, min(cards), {})
    return Hint(legal[:1], "any-card")


def _in_a_capture(known: Knowledge, draft: Sequence[str]) -> Hint:
    """Go along with a drafted capture unless it is a waste, and mend what it picks."""
    is_waste = known.is_last_capture or not known.catch or Capture(known, known.catch).mistakes()
    if known.opening != "capture" and is_waste:
        return replace(adviser.advise(known), take_back=draft)
    wanted = [f"take {space}" for space in known.spaces(known.catch)]
    wrong = [line for line in draft if line.startswith("take") and line not in wanted]
    missing = [line for line in wanted if line not in draft]
    if not wrong and not missing:
        return Hint(["done"], "all-picked")
    # No card may be picked or put back once one has been moved.
    moves = [line for line in draft if line.startswith(("lift", "drop"))]
    suggested = _picking(known, missing) if missing else Hint(["done"], "all-picked")
    return replace(suggested, take_back=[*wrong, *moves])


def _picking(known: Knowledge, takes: list[str]) -> Hint:
    spaces = [line.removeprefix("take ") for line in takes]
    guesses = [
        space for space in spaces if known.dossier.card_on[space] not in known.position.found
    ]
    reason = "good-odds" if guesses == spaces else "agents-seen"
    return Hint([*takes, "done"], reason, {"spaces": spaces, "guesses": guesses})
