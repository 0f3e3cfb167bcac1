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
# A network rates a capture with each of these numbers of unseen leads, or only with the first.
GAMBLES = (0, 2, 4)


def choose_opening(position: Position, is_last_turn: bool) -> Opening:
    if is_last_turn:
        return "capture" if choose_catch(position, is_last_turn) else "retire"
    # Left alone with the game won, the expert keeps nobody waiting for a higher score.
    if position.hidden < NOTHING_LEFT or position.is_won():
        return "capture" if position.found else "retire"
    return "look" if _weigh_captures(position) is None else "capture"


def _weigh_captures(position: Position) -> set[int] | None:
    """Return the unseen cards of the network's best capture, or None if it would rather look."""
    if not position.rivals or position.hidden < NOTHING_LEFT:
        return None
    situation = Situation(position.dossier)
    prospects = situation.prospects
    values = network_for(position.dossier).rate(situation.measures(turn_begins=True))
    looks, captures = values[: len(prospects)], values[len(prospects) :]
    best = max(value for value, cards in zip(looks, prospects, strict=True) if cards)
    leads = [*sorted(prospects.latest), *sorted(prospects.earlier)]
    gambles = None
    for count, value in zip(GAMBLES, captures, strict=False):
        if value > best and (len(leads) >= count if count else position.found):
            best, gambles = value, set(leads[:count])
    return gambles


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


def choose_catch(position: Position, is_last_turn: bool) -> set[int]:
    """Choose what to take, if the turn that now begins is a capture."""
    if not is_last_turn and (gambles := _weigh_captures(position)):
        return position.found | gambles
    return catch_by_the_odds(position, position.me.capture_cards - 1, is_last_turn)


def catch_by_the_odds(position: Position, cards_to_spare: int, is_last_turn: bool) -> set[int]:
    """Choose a catch without the network, for a seat with so many capture cards left after it."""
    # While rivals have their last turn to come, the final scores are too open to gamble on.
    is_final = not position.rivals if is_last_turn else not cards_to_spare
    return best_catch(position, is_final)
