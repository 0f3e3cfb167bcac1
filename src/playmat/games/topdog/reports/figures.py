"""What the simulator counts in a finished game."""

from collections import Counter

from playmat.games.topdog.rules import events
from playmat.games.topdog.rules.state import TopDogState


def figures(state: TopDogState) -> dict[str, float]:
    """Counts are for all dogs together. The last four are 1 or 0, so their means are shares."""
    assert state.result is not None
    winners = state.result.winners
    total = Counter(map(type, state.events))
    sent = Counter(event.building for event in state.events if isinstance(event, events.Send))
    asked = Counter(event.seat for event in state.events if isinstance(event, events.Question))
    fewest_questions = min(asked[seat] for seat in range(len(state.dogs)))
    looped = traded = False
    right_answers = 0
    for event in state.events:
        match event:
            case events.Answer():
                right_answers += event.right
            case events.Loop():
                looped |= event.seat in winners
            case events.Swap() | events.Buy():
                traded |= event.seat in winners
            case events.Accept():
                traded |= event.seat in winners or event.proposer in winners
    return {
        "trades": total[events.Swap] + total[events.Buy] + total[events.Accept],
        "swaps": total[events.Swap],
        "door_cards_bought": total[events.Buy],
        "offers_accepted": total[events.Accept],
        "offers_declined": total[events.Decline],
        "park_visits": sent["park"],
        "loops": total[events.Loop],
        "bones_stolen": total[events.Steal],
        "times_sent_away": sent["clinic"] + sent["spa"] + sent["doghouse"],
        "dogs_left_waiting": total[events.Wait],
        "empty_supplies": total[events.RunOut],
        "empty_paw_decks": total[events.NoCard],
        "questions": total[events.Question],
        "right_answers": right_answers,
        "fewest_questions": fewest_questions,
        "six_questions_each": int(fewest_questions >= 6),
        "winner_looped": int(looped),
        "winner_traded": int(traded),
        "winner_looped_or_traded": int(looped or traded),
    }
