"""The expert moves cards to hide what rivals are after, and puts a bad card in its place."""

from playmat.core.state import Json
from playmat.games.spion.bots.geography import distance
from playmat.games.spion.bots.position import Position

# A card is worth hiding if it is at least this likely to be an agent that a rival has seen.
WORTH_HIDING = 0.1
# A decoy is at most this likely to be an agent.
POOR_ENOUGH = 0.1


def card_to_lift(position: Position, view: Json) -> str | None:
    """Choose the space of the next card to move, if any is worth moving."""
    dossier = position.dossier
    moved = view["marks"]["moved"]
    targets = [target for _, target in moved]
    cards = [dossier.card_on[space] for space in view["cards"] if space not in targets]
    if not cards or not position.rivals:
        return None
    prize = max(cards, key=lambda card: _prize(position, card))
    decoy = min(cards, key=lambda card: _appeal(position, card))
    traps = _traps(position)
    can_bait = bool(traps) and _appeal(position, decoy) <= POOR_ENOUGH
    just_hid_one = bool(moved) and moved[-1][0] in traps
    if _prize(position, prize) >= WORTH_HIDING and not (can_bait and just_hid_one):
        return dossier.space_of[prize]
    return dossier.space_of[decoy] if can_bait else None


def space_to_drop_on(position: Position, view: Json, empty: list[str]) -> str:
    origin = view["lifted"]
    card = position.dossier.card_on[origin]
    traps = _traps(position)
    if _appeal(position, card) > POOR_ENOUGH:
        # A good card goes far away, and not where a rival will reach for an agent anyway.
        return max(empty, key=lambda space: (space not in traps, distance(origin, space)))
    just_emptied = [start for start, _ in view["marks"]["moved"]]
    return max(empty, key=lambda space: (space in just_emptied, traps.get(space, 0)))


def _appeal(position: Position, card: int) -> float:
    group = position.odds.of(card)
    return max((group.wanted_by(rival) for rival in position.rivals), default=0.0)


def _prize(position: Position, card: int) -> float:
    """Estimate how many rivals are likely to be after this card."""
    group = position.odds.of(card)
    return sum(group.wanted_by(rival) for rival in position.rivals if card in rival.leads)


def _traps(position: Position) -> dict[str, float]:
    """Find the empty spaces where rivals saw a likely agent, and how many may fall for each."""
    traps: dict[str, float] = {}
    for rival in position.rivals:
        for card, space in rival.seen.items():
            if space in position.dossier.card_on or card in rival.pile or card in rival.spurned:
                continue
            if (chance := position.odds.of(card).wanted_by(rival)) >= WORTH_HIDING:
                traps[space] = traps.get(space, 0) + chance
    return traps
