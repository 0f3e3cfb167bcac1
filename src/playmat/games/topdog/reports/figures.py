"""What the simulator counts in a finished game, and how it tells what such games feel like."""

from collections import Counter
from collections.abc import Iterator

from playmat.core.editions.workshop import SampleGames
from playmat.core.events import Event, SeatEvent
from playmat.games.topdog.rules import events
from playmat.games.topdog.rules.kinds import SWAP_PRICE, TOKENS
from playmat.games.topdog.rules.state import TopDogState


def figures(state: TopDogState) -> dict[str, float]:
    """Count for all dogs together. The last five figures are 1 or 0, so their means are shares."""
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
    course = _Course(state)
    return {
        "turns": course.turns,
        "real_choices": course.real_choices,
        "lost_turns": course.lost_turns,
        "turns_after_full_set": max(course.turns_with_full_set[seat] for seat in winners),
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
        "comeback": int(course.leaders_at_half_time.isdisjoint(winners)),
    }


class _Course:
    """Follows each dog's tokens through a game's events, for the figures that depend on them."""

    def __init__(self, state: TopDogState) -> None:
        self._goal = state.edition.goal
        self.turns = self.real_choices = self.lost_turns = 0
        self.turns_with_full_set = [0] * len(state.dogs)
        self.leaders_at_half_time: set[int] = set()
        # The events leave out a head start, so the first tokens are worked out from the last.
        self._tokens = [dict(dog.tokens) for dog in state.dogs]
        for event in state.events:
            for seat, token, count in _transfers(event):
                self._tokens[seat][token] -= count
        for index, event in enumerate(state.events):
            if index == len(state.events) // 2:
                missing = [sum(self._lacking(seat).values()) for seat in range(len(state.dogs))]
                self.leaders_at_half_time = {n for n, m in enumerate(missing) if m == min(missing)}
            if isinstance(event, SeatEvent):
                self._note(event)

    def _lacking(self, seat: int) -> dict[str, int]:
        return {token: self._goal - n for token, n in self._tokens[seat].items() if n < self._goal}

    def _note(self, event: SeatEvent) -> None:
        rests = isinstance(event, events.Exit) and event.building in ("clinic", "spa")
        parks = isinstance(event, events.Send) and event.building == "park"
        turns = int(rests or parks or isinstance(event, events.Die | events.Stay))
        if isinstance(event, events.Exit) and event.building == "doghouse":
            turns = -1  # The roll that follows belongs to the same turn.
        self.turns += turns
        self.lost_turns += rests or isinstance(event, events.Stuck)
        self.real_choices += parks or self._is_real_choice(event)
        self.turns_with_full_set[event.seat] += turns
        for seat, token, count in _transfers(event):
            self._tokens[seat][token] += count
        for seat in {event.seat, event.victim if isinstance(event, events.Steal) else event.seat}:
            if self._lacking(seat):
                self.turns_with_full_set[seat] = 0

    def _is_real_choice(self, event: SeatEvent) -> bool:
        """Say whether a dog traded, picked among lacking tokens, or picked among dogs to rob."""
        if isinstance(event, events.Gain) and event.source in ("pup-cup", "choice", "question"):
            offered = {"bone", "heart"} if event.source == "pup-cup" else set(TOKENS)
            return len(offered.intersection(self._lacking(event.seat))) > 1
        if isinstance(event, events.Steal):
            rivals = [tokens for seat, tokens in enumerate(self._tokens) if seat != event.seat]
            return sum(tokens["bone"] > 0 for tokens in rivals) > 1
        trades = (events.Swap, events.Buy, events.Propose, events.Accept, events.Decline)
        return isinstance(event, trades)


def _transfers(event: Event) -> Iterator[tuple[int, str, int]]:
    """Yield each seat whose tokens an event changes, with the kind and the change."""
    if isinstance(event, events.Gain):
        yield event.seat, event.token, 1
    elif isinstance(event, events.Steal):
        yield event.seat, "bone", 1
        yield event.victim, "bone", -1
    elif isinstance(event, events.Swap):
        yield event.seat, event.paid, -SWAP_PRICE
    elif isinstance(event, events.Buy):
        yield event.seat, event.paid, -1
    elif isinstance(event, events.Accept):
        for token in TOKENS:
            yield event.seat, token, event.give[token] - event.ask[token]
            yield event.proposer, token, event.ask[token] - event.give[token]


def feel(sample: SampleGames) -> list[str]:
    """Tell how the games feel to a player, which averages of wins and lengths don't show."""
    means, shares = sample.means, sample.shares
    turns, choices, lost = (
        means[name] / sample.players for name in ("turns", "real_choices", "lost_turns")
    )
    return [
        f"In its {turns:.0f} turns a dog makes {choices:.1f} real choices: between tokens that it "
        "lacks, whom to rob, going to the park, or a trade.",
        f"It loses {lost:.1f} turns in the clinic, the spa or the dog house.",
        f"Somebody visits the park in {shares['park_visits']:.0%} of the games, "
        f"and dogs trade with each other in {shares['offers_accepted']:.0%}.",
        f"In {shares['comeback']:.0%} the winner makes a comeback: "
        "at half time another dog was nearer to a full set.",
        f"With its set full, the winner has {means['turns_after_full_set']:.1f} turns to go, "
        "and nothing left to gather.",
    ]
