"""A simulation as one HTML page that needs no other file."""

from html import escape
from importlib.resources import files
from string import Template

from playmat import __version__
from playmat.lab.comparison import Comparison
from playmat.lab.report import charts, differences, wording
from playmat.lab.summary import Summary


def report(summary: Summary, command: str, comparison: Comparison | None = None) -> str:
    """Write the page. `command` is shown as the way to repeat the run."""
    editions = differences.editions(summary, comparison)
    played = [each.rounds for each in editions.values()]
    lengths = range(min(one.min for one in played), max(one.max for one in played) + 1)
    columns = [_charts(letter, each, lengths) for letter, each in editions.items()]
    if comparison:
        columns = [f'<div class="edition">{column}</div>' for column in columns]
    texts = {
        "title": wording.title(summary),
        "subtitle": wording.subtitle(summary),
        "command": command,
        "version": __version__,
    }
    return Template(_packaged("page.html")).substitute(
        {name: escape(text) for name, text in texts.items()},
        style=f"<style>\n{_packaged('page.css')}</style>",
        feel="".join(_feel_section(letter, each) for letter, each in editions.items()),
        comparison=_comparison_section(summary, comparison) if comparison else "",
        charts="".join(columns),
    )


def _feel_section(letter: str, summary: Summary) -> str:
    feel = wording.how_it_feels(summary)
    return feel and (
        f'<section class="{"" if letter else "wide"}"><h2>{letter}How it feels</h2>'
        f'<p class="lead">{escape(feel)}</p></section>'
    )


def _charts(letter: str, summary: Summary, lengths: range) -> str:
    """Draw one edition's charts. Two editions share `lengths`, so that their columns compare."""
    texts = {
        "letter": letter,
        "who_leads": wording.who_leads(summary),
        "how_order_matters": wording.how_order_matters(summary),
        "how_long": wording.how_long(summary),
        "shortest": str(summary.rounds.min),
        "longest": str(summary.rounds.max),
        "decisions": f"{summary.mean_decisions:,.0f}",
        "shared_wins": f"{summary.shared_wins / summary.games:.1%}",
    }
    scores = [f"mean score {bot.mean_score:.1f}" for bot in summary.bots]
    places = wording.PLACES[: len(summary.order)]
    return Template(_packaged("charts.html")).substitute(
        {name: escape(text) for name, text in texts.items()},
        bots=charts.share_bars(wording.bot_names(summary), summary.bots, scores),
        order=charts.share_bars(places, summary.order, [""] * len(places)),
        lengths=charts.histogram(summary.rounds, lengths),
        endings=charts.ending_bars(summary.endings, summary.games),
        figures=charts.figure_tiles(summary.figures),
    )


def _comparison_section(summary: Summary, comparison: Comparison) -> str:
    headings = "".join(f'<th scope="col">{escape(text)}</th>' for text in differences.HEADINGS)
    rows = []
    for row in differences.rows(summary, comparison):
        cells = "".join(f"<td>{escape(cell)}</td>" for cell in row.cells())
        rows.append(f'<tr class="{"clear" if row.change.is_clear else ""}">{cells}</tr>')
    return (
        '<section class="wide comparison"><h2>Two editions on the same seeds</h2>'
        f'<p class="lead">{escape(differences.which_is_which(summary, comparison))}</p>'
        f"<table><thead><tr>{headings}</tr></thead><tbody>{''.join(rows)}</tbody></table>"
        f'<p class="key">{differences.how_to_read(summary.games)}</p>'
        "</section>"
    )


def _packaged(name: str) -> str:
    return (files("playmat.lab.report") / name).read_text(encoding="utf-8")
