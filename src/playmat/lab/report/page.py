"""A simulation as one HTML page that needs no other file."""

from html import escape
from importlib.resources import files
from string import Template

from playmat import __version__
from playmat.lab.report import charts, words
from playmat.lab.summary import Summary


def report(summary: Summary, command: str) -> str:
    """`command` is shown as the way to repeat the run."""
    games = summary.games
    texts = {
        "title": words.title(summary),
        "subtitle": words.subtitle(summary),
        "who_leads": words.who_leads(summary),
        "how_order_matters": words.how_order_matters(summary),
        "how_long": words.how_long(summary),
        "shortest": str(summary.rounds.min),
        "longest": str(summary.rounds.max),
        "decisions": f"{summary.mean_decisions:,.0f}",
        "shared_wins": f"{summary.shared_wins / games:.1%}",
        "command": command,
        "version": __version__,
    }
    scores = [f"mean score {bot.mean_score:.1f}" for bot in summary.bots]
    places = words.PLACES[: len(summary.order)]
    return Template(_packaged("page.html")).substitute(
        {name: escape(text) for name, text in texts.items()},
        style=f"<style>\n{_packaged('page.css')}</style>",
        bots=charts.share_bars(words.bot_names(summary), summary.bots, scores),
        order=charts.share_bars(places, summary.order, [""] * len(places)),
        lengths=charts.histogram(summary.rounds),
        endings=charts.ending_bars(summary.endings, games),
        figures=charts.figure_tiles(summary.figures),
    )


def _packaged(name: str) -> str:
    return (files("playmat.lab.report") / name).read_text(encoding="utf-8")
