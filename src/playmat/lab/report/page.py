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
    games = summary.games
    texts = {
        "title": wording.title(summary),
        "subtitle": wording.subtitle(summary),
        "who_leads": wording.who_leads(summary),
        "how_order_matters": wording.how_order_matters(summary),
        "how_long": wording.how_long(summary),
        "shortest": str(summary.rounds.min),
        "longest": str(summary.rounds.max),
        "decisions": f"{summary.mean_decisions:,.0f}",
        "shared_wins": f"{summary.shared_wins / games:.1%}",
        "command": command,
        "version": __version__,
    }
    scores = [f"mean score {bot.mean_score:.1f}" for bot in summary.bots]
    places = wording.PLACES[: len(summary.order)]
    return Template(_packaged("page.html")).substitute(
        {name: escape(text) for name, text in texts.items()},
        style=f"<style>\n{_packaged('page.css')}</style>",
        comparison=_comparison_section(summary, comparison) if comparison else "",
        bots=charts.share_bars(wording.bot_names(summary), summary.bots, scores),
        order=charts.share_bars(places, summary.order, [""] * len(places)),
        lengths=charts.histogram(summary.rounds),
        endings=charts.ending_bars(summary.endings, games),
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
        f'<p class="key">{differences.how_to_read(summary.games)} The charts below show A.</p>'
        "</section>"
    )


def _packaged(name: str) -> str:
    return (files("playmat.lab.report") / name).read_text(encoding="utf-8")
