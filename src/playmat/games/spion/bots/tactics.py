"""The expert's choices between looking, capturing and retiring. Hints and reviews share them."""

from typing import Literal

from playmat.games.spion.bots.catch import best_catch
from playmat.games.spion.bots.dossier import Dossier
from playmat.games.spion.bots.network import network_for
from playmat.games.spion.bots.odds import Odds
from playmat.games.spion.bots.position import Position
from playmat.games.spion.bots.situation import Situation

Opening = Literal["look", "capture", "retire"]

# With fewer enemy agents than this likely to be hidden, the search is over.
NOTHING_LEFT = 0.02


def choose_opening(position: Position, is_last_turn: bool) -> Opening:
    if is_last_turn:
        return "capture" if choose_catch(position, 0, is_last_turn) else "retire"
    # Left alone with the game won, the expert keeps nobody waiting for a higher score.
    if position.hidden < NOTHING_LEFT or position.is_won():
        return "capture" if position.found else "retire"
    if not position.rivals or not position.found:
        return "look"
    situation = Situation(position.dossier)
    *looks, capture = network_for(position.dossier).rate(situation.measures(turn_begins=True))
    possible = [value for value, cards in zip(looks, situation.prospects, strict=True) if cards]
    return "capture" if capture > max(possible) else "look"


def choose_prospects(dossier: Dossier, turn_begins: bool) -> set[int]:
    """Choose the cards that are most worth a look. There are none if the seat knows them all."""
    situation = Situation(dossier)
    if not any(situation.prospects):
        return set()
    if not dossier.active_rivals:
        lying = [group for group in Odds(dossier).unknown if group.cards <= dossier.space_of.keys()]
        return max(lying, key=lambda group: group.wanted_by(dossier.me)).cards
    values = network_for(dossier).rate(situation.measures(turn_begins))
    possible = [kind for kind, cards in enumerate(situation.prospects) if cards]
    return situation.prospects[max(possible, key=lambda kind: values[kind])]


def choose_catch(position: Position, cards_to_spare: int, is_last_turn: bool) -> set[int]:
    """Choose what a capture takes, if the seat has so many capture cards left after it."""
    # While rivals have their last turn to come, the final scores are too open to gamble on.
    is_final = not position.rivals if is_last_turn else not cards_to_spare
    return best_catch(position, is_final)
