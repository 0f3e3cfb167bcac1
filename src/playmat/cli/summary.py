"""A simulation's figures as tables in the terminal."""

import io

from rich import box
from rich.console import Console
from rich.table import Table

from playmat.cli.output import Output, plain
from playmat.lab.comparison import Comparison
from playmat.lab.report import differences, wording
from playmat.lab.summary import Summary


def print_summary(summary: Summary, comparison: Comparison | None, output: Output) -> None:
    """Print one edition's tables, or one table of both."""
    text = io.StringIO()
    console = Console(
        file=text if output.file else None, markup=False, emoji=False, highlight=False
    )
    console.print(plain(wording.title(summary)), style="bold")
    console.print(wording.subtitle(summary))
    for letter, each in differences.editions(summary, comparison).items():
        if feel := wording.how_it_feels(each):
            console.print(f"\n{letter}{feel}")
    if comparison:
        console.print()
        console.print(plain(differences.which_is_which(summary, comparison)), end="\n\n")
        console.print(_comparison_table(summary, comparison))
        console.print(f"\n{differences.how_to_read(summary.games)}")
    else:
        for table in _summary_tables(summary):
            console.print()
            console.print(table)
    if output.file:
        output.write(text.getvalue())


def _comparison_table(summary: Summary, comparison: Comparison) -> Table:
    table = _table(*differences.HEADINGS)
    for row in differences.rows(summary, comparison):
        table.add_row(*map(plain, row.cells()), style="bold" if row.change.is_clear else None)
    return table


def _summary_tables(summary: Summary) -> list[Table]:
    bots = _table("Bot", "Wins", "95% interval", "Mean score")
    for name, bot in zip(wording.bot_names(summary), summary.bots, strict=True):
        share = f"{bot.win_share:.1%}"
        bots.add_row(plain(name), share, wording.interval(bot), f"{bot.mean_score:.1f}")

    order = _table("Order of play", "Wins", "95% interval")
    for place, wins in zip(wording.PLACES, summary.order, strict=False):
        order.add_row(place, f"{wins.win_share:.1%}", wording.interval(wins))

    rounds = summary.rounds
    lengths = _table("Length", "Shortest", "5%", "Median", "95%", "Longest", "Mean")
    spread = (rounds.min, rounds.p5, rounds.median, rounds.p95, rounds.max)
    lengths.add_row("Rounds", *map(str, spread), f"{rounds.mean:.1f}")

    endings = _table("Ending", "Games", "Share")
    for ending, count in summary.endings.items():
        endings.add_row(ending, f"{count:,}", f"{count / summary.games:.1%}")

    figures = _table("In a game", "Mean", "Games with any")
    for name, figure in summary.figures.items():
        figures.add_row(wording.label(name), f"{figure.mean:,.2f}", f"{figure.share_of_games:.1%}")

    return [bots, order, lengths, endings, figures]


def _table(subject: str, *columns: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    table.add_column(subject, overflow="fold")
    for column in columns:
        table.add_column(column, justify="right")
    return table
