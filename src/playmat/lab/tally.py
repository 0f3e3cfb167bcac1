"""Running totals. They are exact, so they come out the same however the games were split up."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, fields

from playmat.core.state import Result

# A win is counted in sixtieths, which any number of winners up to six can share evenly.
WHOLE_WIN = 60
# A game's own figures are counted in millionths, since sums of floats depend on their order.
WHOLE_FIGURE = 10**6

# A kind of figure and which one of that kind, as in ("win", 0) or ("ending", "normal").
Measure = tuple[str, int | str]


@dataclass(frozen=True)
class Outcome:
    """One finished game."""

    # This holds the entrant in each seat.
    entrants: list[int]
    first_seat: int
    result: Result
    rounds: int
    decisions: int
    figures: dict[str, float]

    def winners(self) -> Iterator[tuple[int, int, int]]:
        """Yield each winner's entrant, place in the order of play, and part of `WHOLE_WIN`."""
        for seat in self.result.winners:
            place = (seat - self.first_seat) % len(self.entrants)
            yield self.entrants[seat], place, WHOLE_WIN // len(self.result.winners)

    def measures(self) -> Counter[Measure]:
        """Give everything by which two editions are compared, in whole numbers."""
        measures: Counter[Measure] = Counter()
        measures["length", "rounds"] = self.rounds
        measures["length", "decisions"] = self.decisions
        measures["ending", self.result.ending] = 1
        for entrant, place, share in self.winners():
            measures["win", entrant] = measures["order", place] = share
        for entrant, score in zip(self.entrants, self.result.scores, strict=True):
            measures["score", entrant] = score
        for name, value in self.figures.items():
            measures["figure", name] = round(value * WHOLE_FIGURE)
        return measures


@dataclass
class Tally:
    games: int = 0
    decisions: int = 0
    shared_wins: int = 0
    # Wins and scores are keyed by entrant.
    wins: Counter[int] = field(default_factory=Counter)
    scores: Counter[int] = field(default_factory=Counter)
    # These wins are keyed by place in the order of play.
    wins_in_order: Counter[int] = field(default_factory=Counter)
    # These count the games with each length, and with each ending.
    rounds: Counter[int] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    # Each figure has its sum, and a count of the games in which it was not zero.
    figure_sums: Counter[str] = field(default_factory=Counter)
    figure_games: Counter[str] = field(default_factory=Counter)
    # A second edition has totals of its own, and those of each seed's difference from the first.
    against: "Tally | None" = None
    difference_sums: Counter[Measure] = field(default_factory=Counter)
    difference_squares: Counter[Measure] = field(default_factory=Counter)

    def count(self, outcome: Outcome) -> None:
        result = outcome.result
        self.games += 1
        self.decisions += outcome.decisions
        self.shared_wins += len(result.winners) > 1
        self.rounds[outcome.rounds] += 1
        self.endings[result.ending] += 1
        for entrant, place, share in outcome.winners():
            self.wins[entrant] += share
            self.wins_in_order[place] += share
        for entrant, score in zip(outcome.entrants, result.scores, strict=True):
            self.scores[entrant] += score
        for name, value in outcome.figures.items():
            self.figure_sums[name] += round(value * WHOLE_FIGURE)
            self.figure_games[name] += value != 0

    def count_pair(self, first: Outcome, second: Outcome) -> None:
        """Count one seed's games on the two editions."""
        self.count(first)
        self.against = self.against or Tally()
        self.against.count(second)
        differences = second.measures()
        differences.subtract(first.measures())
        for measure, difference in differences.items():
            self.difference_sums[measure] += difference
            self.difference_squares[measure] += difference**2

    def add(self, other: "Tally") -> None:
        for total in fields(self):
            ours, theirs = getattr(self, total.name), getattr(other, total.name)
            if isinstance(ours, Counter):
                ours.update(theirs)  # Unlike +, this keeps zeros and negative scores.
            elif isinstance(ours, int):
                setattr(self, total.name, ours + theirs)
        if other.against:
            self.against = self.against or Tally()
            self.against.add(other.against)
