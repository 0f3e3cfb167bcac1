"""Running totals. They are exact, so they come out the same however the games were split up."""

from collections import Counter
from dataclasses import dataclass, field

from playmat.core.state import Result

# A win is counted in sixtieths, which any number of winners up to six can share evenly.
WHOLE_WIN = 60
# A game's own figures are counted in millionths, since sums of floats depend on their order.
WHOLE_FIGURE = 10**6

# A kind of figure and which one of that kind, as in ("win", 0) or ("ending", "normal"). Wins and
# scores go by entrant, and "order" has the wins by place in the order of play.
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

    def measures(self) -> Counter[Measure]:
        """Give all that is added up over the games, in whole numbers."""
        measures: Counter[Measure] = Counter()
        measures["length", "rounds"] = self.rounds
        measures["length", "decisions"] = self.decisions
        measures["ending", self.result.ending] = 1
        for seat in self.result.winners:
            place = (seat - self.first_seat) % len(self.entrants)
            share = WHOLE_WIN // len(self.result.winners)
            measures["win", self.entrants[seat]] = measures["order", place] = share
        for entrant, score in zip(self.entrants, self.result.scores, strict=True):
            measures["score", entrant] = score
        for name, value in self.figures.items():
            measures["figure", name] = round(value * WHOLE_FIGURE)
        return measures


@dataclass
class Tally:
    games: int = 0
    shared_wins: int = 0
    sums: Counter[Measure] = field(default_factory=Counter)
    # These count the games of each length, and those in which each figure was not zero.
    rounds: Counter[int] = field(default_factory=Counter)
    figure_games: Counter[str] = field(default_factory=Counter)
    # A second edition has totals of its own, and the squares of each seed's difference.
    against: "Tally | None" = None
    difference_squares: Counter[Measure] = field(default_factory=Counter)

    def named(self, kind: str) -> dict[str, int]:
        """Return the sums of one kind by their names, such as each ending's."""
        return {str(name): total for (of, name), total in self.sums.items() if of == kind}

    def count(self, outcome: Outcome) -> None:
        self.games += 1
        self.shared_wins += len(outcome.result.winners) > 1
        self.sums.update(outcome.measures())
        self.rounds[outcome.rounds] += 1
        self.figure_games.update(name for name, value in outcome.figures.items() if value)

    def count_pair(self, first: Outcome, second: Outcome) -> None:
        """Count one seed's games on the two editions."""
        self.count(first)
        self.against = self.against or Tally()
        self.against.count(second)
        differences = second.measures()
        differences.subtract(first.measures())
        for measure, difference in differences.items():
            self.difference_squares[measure] += difference**2

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.shared_wins += other.shared_wins
        self.sums.update(other.sums)  # Unlike +, this keeps zeros and negative scores.
        self.rounds.update(other.rounds)
        self.figure_games.update(other.figure_games)
        self.difference_squares.update(other.difference_squares)
        if other.against:
            self.against = self.against or Tally()
            self.against.add(other.against)
