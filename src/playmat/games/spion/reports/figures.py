"""What the simulator counts in a finished game. Each figure is for the whole table."""

from collections import Counter

from playmat.games.spion.rules import events
from playmat.games.spion.rules.board import ENEMY_AGENT_POINTS, OWN_AGENT_POINTS, TRAIL_POINTS
from playmat.games.spion.rules.state import SpionState


def figures(state: SpionState) -> dict[str, float]:
    total = Counter(map(type, state.events))
    taken = Counter(
        card.points_for(colour)
        for colour, pile in zip(state.colours, state.piles, strict=True)
        for card in pile
    )
    scores = sorted(map(state.score, range(len(state.colours))), reverse=True)
    return {
        "looks": total[events.Look],
        "captures": total[events.Capture],
        "enemy_agents_caught": taken[ENEMY_AGENT_POINTS],
        "own_agents_taken": taken[OWN_AGENT_POINTS],
        "false_trails_taken": taken[TRAIL_POINTS],
        "agents_left": sum(card.kind == "agent" for card in state.board.values()),
        "cards_moved": total[events.Drop],
        "retirements": total[events.Retire],
        "winning_score": scores[0],
        "winning_margin": scores[0] - scores[1],
    }
