"""Suggests a move. No reason names a face, or tells of a card that the move leaves alone."""

from random import Random

from playmat.core.coach import Hint
from playmat.core.seat import Seat
from playmat.games.spion.bots.catch import best_catch
from playmat.games.spion.bots.expert import Expert
from playmat.games.spion.review import timing
from playmat.games.spion.review.knowledge import Knowledge, Notebook


def hint(seat: Seat) -> Hint:
    known = Notebook(seat).knowledge()
    match seat.view()["phase"]:
        case "start":
            return _beginning(known, seat)
        case "second-look":
            return _look(known, seat)
        case "taking" if found := known.position.found:
            return _capture(known, found, "agents-found", skip=1)
        case "lifted":
            return Hint(seat.legal_moves()[:1], "put-down", {"spaces": []})
    return Hint(["done"], "finish", {"spaces": []})


def _beginning(known: Knowledge, seat: Seat) -> Hint:
    """The expert's choice, unless the review would fault it."""
    position = known.position
    choice = Expert(Random(0)).choose(seat)
    is_final = known.me.capture_cards == 1 if known.turns_to_come else not position.rivals
    catch = best_catch(position, is_final)
    is_urgent = timing.cost_of_waiting(known) > 0
    if catch and (is_urgent or (choice == "capture" and not timing.cost_of_capturing(known))):
        return _capture(known, catch, _why_capture(known))
    if choice == "retire":
        return Hint(["retire"], _why_retire(known), {"spaces": []})
    return _look(known, seat)


def _why_retire(known: Knowledge) -> str:
    if known.position.is_won():
        return "retire-won"
    return "retire-all-found" if known.turns_to_come else "retire-no-time"


def _why_capture(known: Knowledge) -> str:
    if not known.turns_to_come:
        return "last-turn"
    if not known.position.found:
        return "good-odds"
    if timing.likeliest_thief(known) is not None:
        return "rival-knows"
    return "search-over" if known.agents_to_find < timing.FEW_AGENTS else "agents-found"


def _capture(known: Knowledge, catch: set[int], reason: str, skip: int = 0) -> Hint:
    values = {
        "spaces": known.spaces(catch),
        "guesses": known.spaces(catch - known.position.found),
        "rival": timing.likeliest_thief(known),
    }
    return Hint(known.capturing(catch)[skip:], reason, values)


def _look(known: Knowledge, seat: Seat) -> Hint:
    if not known.prospects:
        line = seat.legal_moves()[0]
        return Hint([line], "any-card", {"spaces": [line.split()[1]]})
    card, chance = next(iter(known.prospects.items()))
    space = known.dossier.space_of[card]
    is_untouched = not any(card in rival.seen for rival in known.dossier.rivals)
    if is_untouched:
        reason = "nobody-looked"
    else:
        reason = "likeliest" if chance > min(known.prospects.values()) else "not-seen"
    return Hint([f"look {space}"], reason, {"spaces": [space]})
