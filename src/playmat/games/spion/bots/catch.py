"""Which cards a capture should take: the agents found, and perhaps some unseen ones."""

from playmat.games.spion.bots.position import Position
from playmat.games.spion.rules.board import ENEMY_AGENT_POINTS

# More gambles would sometimes win a lost game, but sweeping the board looks like giving up.
MOST_GAMBLES = 6
# With the last capture, a gamble must raise the chance of winning by this much.
WORTH_A_GAMBLE = 0.005
# Before that it must pay this many points on average, since the card could be looked at instead.
WORTH_MORE_THAN_A_LOOK = 0.7


def best_catch(position: Position, is_final: bool) -> set[int]:
    if position.is_won():
        return position.found
    return final_catch(position) if is_final else paying_catch(position)


def paying_catch(position: Position) -> set[int]:
    """Choose every card that pays well, counting what rivals lose by it."""
    catch = set(position.found)
    for group in position.unknown:
        denied = position.loss(min(group.cards), position.now) / max(1, len(position.rivals))
        if group.points_for(position.me) + ENEMY_AGENT_POINTS * denied > WORTH_MORE_THAN_A_LOOK:
            catch |= group.cards
    return catch


def final_catch(position: Position) -> set[int]:
    """Choose the cards that make a win likeliest, since only that counts in the last capture."""
    groups = sorted(position.unknown, key=lambda group: -group.wanted_by(position.me))
    likeliest = [card for group in groups for card in sorted(group.cards)]
    best = catch = position.found
    best_chance = position.chance_to_win(best)
    for card in likeliest[:MOST_GAMBLES]:
        catch = catch | {card}
        chance = position.chance_to_win(catch)
        if chance > best_chance + WORTH_A_GAMBLE:
            best, best_chance = catch, chance
    return best
