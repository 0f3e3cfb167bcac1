"""Two editions side by side, as the rows that the terminal and the report both show."""

from collections.abc import Iterator
from dataclasses import dataclass

from playmat.lab.comparison import MIN_GAMES_FOR_INTERVAL, Comparison, Difference
from playmat.lab.report import wording
from playmat.lab.summary import Summary

HEADINGS = ("Figure", "A", "B", "B - A", "95% interval")


@dataclass(frozen=True)
class Row:
    name: str
    first: float
    second: float
    change: Difference
    is_share: bool = False

    def cells(self) -> tuple[str, ...]:
        """Write the row out under `HEADINGS`."""
        style = ".1%" if self.is_share else ",.2f"
        change = self.change
        interval = "" if change.low is None else f"{change.low:+{style}} to {change.high:+{style}}"
        return (
            f"{self.name} *" if change.is_clear else self.name,
            f"{self.first:{style}}",
            f"{self.second:{style}}",
            f"{change.difference:+{style}}",
            interval,
        )


def rows(first: Summary, comparison: Comparison) -> Iterator[Row]:
    second, changes = comparison.against, comparison.differences
    yield Row("Rounds", first.rounds.mean, second.rounds.mean, changes.rounds)
    yield Row("Decisions", first.mean_decisions, second.mean_decisions, changes.mean_decisions)
    bots = zip(wording.bot_names(first), first.bots, second.bots, changes.bots, strict=True)
    # Among copies of one bot, each one's share of the wins is only noise.
    if len({(bot.level, str(bot.help)) for bot in first.bots}) > 1:
        for name, a, b, bot in bots:
            yield Row(f"Wins of {name}", a.win_share, b.win_share, bot.win_share, is_share=True)
            yield Row(f"Score of {name}", a.mean_score, b.mean_score, bot.mean_score)
    for place, change in enumerate(changes.order):
        wins = [summary.order[place].win_share for summary in (first, second)]
        yield Row(f"Wins playing {wording.PLACES[place]}", wins[0], wins[1], change, is_share=True)
    for name, change in changes.endings.items():
        shares = [summary.endings.get(name, 0) / summary.games for summary in (first, second)]
        yield Row(f"Ending: {name}", shares[0], shares[1], change, is_share=True)
    for name, change in changes.figures.items():
        yield Row(wording.label(name), _mean(first, name), _mean(second, name), change)


def editions(first: Summary, comparison: Comparison | None) -> dict[str, Summary]:
    """List the editions that were played, each by what stands before its headings."""
    return {"A: ": first, "B: ": comparison.against} if comparison else {"": first}


def which_is_which(first: Summary, comparison: Comparison) -> str:
    second = comparison.against.edition
    sentences = [f"A is {first.edition}.", f"B, given with --against, is {second}."]
    if comparison.changes:
        sentences.append(f"From A to B: {'; '.join(comparison.changes)}.")
    else:
        sentences.append("They play the same.")
    return " ".join(sentences)


def how_to_read(games: int) -> str:
    if games < MIN_GAMES_FOR_INTERVAL:
        return f"Intervals need at least {MIN_GAMES_FOR_INTERVAL} games."
    return "A * marks an interval that leaves out zero. Chance alone marks one figure in twenty."


def _mean(summary: Summary, figure: str) -> float:
    return summary.figures[figure].mean if figure in summary.figures else 0
