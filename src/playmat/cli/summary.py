"""A simulation's figures as tables in the terminal."""

from rich import box
from rich.console import Console
from rich.table import Table

from playmat.cli.output import plain
from playmat.lab.report import words
from playmat.lab.summary import Summary


def print_summary(summary: Summary) -> None:
    bots = _table("Bot", "Wins", "95% interval", "Mean score")
    for name, bot in zip(words.bot_names(summary), summary.bots, strict=True):
        share = f"{bot.win_share:.1%}"
        bots.add_row(plain(name), share, words.interval(bot), f"{bot.mean_score:.1f}")

    order = _table("Order of play", "Wins", "95% interval")
    for place, wins in zip(words.PLACES, summary.order, strict=False):
        order.add_row(place, f"{wins.win_share:.1%}", words.interval(wins))

    rounds = summary.rounds
    lengths = _table("Length", "Shortest", "5%", "Median", "95%", "Longest", "Mean")
    spread = (rounds.min, rounds.p5, rounds.median, rounds.p95, rounds.max)
    lengths.add_row("Rounds", *map(str, spread), f"{rounds.mean:.1f}")

    endings = _table("Ending", "Games", "Share")
    for ending, count in summary.endings.items():
        endings.add_row(ending, f"{count:,}", f"{count / summary.games:.1%}")

    figures = _table("In a game", "Mean", "Games with any")
    for name, figure in summary.figures.items():
        figures.add_row(words.label(name), f"{figure.mean:,.2f}", f"{figure.share_of_games:.1%}")

    console = Console(markup=False, emoji=False, highlight=False)
    console.print(plain(words.title(summary)), style="bold")
    console.print(words.subtitle(summary))
    for table in (bots, order, lengths, endings, figures):
        console.print()
        console.print(table)


def _table(subject: str, *columns: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    table.add_column(subject, overflow="fold")
    for column in columns:
        table.add_column(column, justify="right")
    return table
