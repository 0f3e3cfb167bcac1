"""The one source of advice: the turn that the expert would play, and why.

A hint gives this turn, the review never faults it, and a fault's better turn falls back on it.
No reason names a face, or tells of a card that the move leaves alone.
"""

from playmat.core.analysis import Hint
from playmat.core.state import Json
from playmat.games.spion.bots.situation import Situation
from playmat.games.spion.bots.tactics import choose_prospects
from playmat.games.spion.review import timing
from playmat.games.spion.review.knowledge import Knowledge


def best_turn(known: Knowledge) -> list[str]:
    if known.opening == "retire":
        return ["retire"]
    if known.opening == "capture":
        return known.capturing(known.catch)
    chosen = sorted(choose_prospects(known.dossier, turn_begins=True))
    cards = list(dict.fromkeys([*chosen, *known.prospects, *sorted(known.position.board)]))
    return [*(f"look {known.dossier.space_of[card]}" for card in cards[: known.looks]), "done"]


def advise(known: Knowledge) -> Hint:
    """Suggest how to begin the turn. Of a look it gives one card, since the next depends on it."""
    if known.opening == "retire":
        return Hint(["retire"], _why_retire(known))
    if known.opening == "capture":
        return advise_capture(known)
    card = min(choose_prospects(known.dossier, turn_begins=True))
    return advise_look(known, card, {"patience": _why_wait(known)})


def advise_look(known: Knowledge, card: int, values: Json) -> Hint:
    dossier = known.dossier
    hunters = [rival.seat for rival in known.position.rivals if card in rival.leads]
    if not any(card in rival.seen for rival in dossier.rivals):
        reason = "nobody-looked"
    else:
        reason = "rival-looked" if hunters else "not-seen"
    values = {**values, "spaces": known.spaces({card}), "rival": hunters[0] if hunters else None}
    return Hint([f"look {dossier.space_of[card]}"], reason, values)


def advise_capture(known: Knowledge) -> Hint:
    values = {
        "spaces": known.spaces(known.catch),
        "guesses": known.spaces(known.catch - known.position.found),
        "rival": timing.likeliest_thief(known),
    }
    return Hint(known.capturing(known.catch), _why_capture(known), values)


def _why_retire(known: Knowledge) -> str:
    if known.position.is_won():
        return "retire-won"
    return "retire-all-found" if known.turns_to_come else "retire-no-time"


def _why_capture(known: Knowledge) -> str:
    position = known.position
    if not known.turns_to_come:
        return "last-turn"
    if not position.found:
        return "good-odds"
    is_duel = len(known.dossier.rivals) == 1
    is_sure = is_duel and known.catch == position.found and Situation(known.dossier).margin() > 0
    if is_sure or position.is_won():
        return "sure-win"
    if timing.likeliest_thief(known) is not None:
        return "rival-knows"
    if not position.rivals or position.hidden < timing.FEW_AGENTS:
        return "search-over"
    return "before-rivals"


def _why_wait(known: Knowledge) -> str | None:
    """Say why the agents that the seat has found are left for a later capture, if it has any."""
    if not known.position.found:
        return None
    if known.is_last_capture:
        return "last-card"
    return "finds-safe" if timing.likeliest_thief(known) is None else "bigger-catch"
