"""What the simulator counts in a finished game."""

from collections import Counter

from playmat.games.topdog.rules.state import TopDogState


def figures(state: TopDogState) -> dict[str, float]:
    """Counts are for all dogs together. The last four are 1 or 0, so their means are shares."""
    seats = range(len(state.dogs))
    done: list[Counter[str]] = [Counter() for _ in seats]
    for kind, seat, *details in state.events:
        if seat is None:
            continue
        done[seat][kind] += 1
        if kind == "send":
            done[seat][details[0]] += 1
        elif kind == "answer":
            done[seat]["right"] += details[-1]
        elif kind == "accept":
            done[details[0]]["offer-taken"] += 1
    total = sum(done, Counter[str]())

    assert state.result is not None
    winner = sum((done[seat] for seat in state.result.winners), Counter[str]())
    looped = winner["loop"] > 0
    traded = any(winner[trade] for trade in ("swap", "buy", "accept", "offer-taken"))
    fewest_questions = min(dog["question"] for dog in done)
    return {
        "trades": total["swap"] + total["buy"] + total["accept"],
        "swaps": total["swap"],
        "door_cards_bought": total["buy"],
        "offers_accepted": total["accept"],
        "offers_declined": total["decline"],
        "park_visits": total["park"],
        "loops": total["loop"],
        "bones_stolen": total["steal"],
        "times_sent_away": total["clinic"] + total["spa"] + total["doghouse"],
        "dogs_left_waiting": total["wait"],
        "empty_supplies": total["run-out"],
        "empty_paw_decks": total["no-card"],
        "questions": total["question"],
        "right_answers": total["right"],
        "fewest_questions": fewest_questions,
        "six_questions_each": int(fewest_questions >= 6),
        "winner_looped": int(looped),
        "winner_traded": int(traded),
        "winner_looped_or_traded": int(looped or traded),
    }
