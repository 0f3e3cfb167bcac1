import re
from dataclasses import replace
from html.parser import HTMLParser

import pytest

from playmat.cli.output import Output
from playmat.cli.summary import print_summary
from playmat.lab.comparison import compare
from playmat.lab.plan import make_plan
from playmat.lab.report import charts, wording
from playmat.lab.report.page import report
from playmat.lab.run import play_plan, run
from playmat.lab.summary import share_of, spread_of

NASTY = "<script>alert(1)</script> $title [bold] \x1b[2J"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes.update(name for name, _ in attributes)

    def handle_data(self, text):
        self.text += text


@pytest.fixture(scope="module")
def summary():
    return run(make_plan("topdog", ["casual", "random"], 6, seed=1, edition="quick"))


def test_the_report_has_the_figures_and_needs_no_other_file(summary):
    html = report(summary, "playmat simulate")
    page = Page(html)
    for bot in summary.bots:
        assert f"{bot.win_share:.1%} {wording.interval(bot)}" in page.text
    assert all(wording.label(name) in page.text for name in summary.figures)
    assert "svg" in page.tags
    assert not page.attributes & {"src", "href"}
    assert "url(" not in html and "@import" not in html


def test_names_stay_text_in_the_report_and_the_terminal(summary, capsys):
    named = replace(summary, edition=NASTY, bots=[replace(b, level=NASTY) for b in summary.bots])
    plan = make_plan("topdog", ["casual", "random"], 1, seed=1, edition="quick", against="quick")
    comparison = replace(compare(plan, play_plan(plan)), against=named)
    page = Page(report(named, NASTY, comparison))
    assert "script" not in page.tags
    assert f"Top Dog: {NASTY}" in page.text
    print_summary(named, None, Output(None, force=False))
    print_summary(named, comparison, Output(None, force=False))
    printed = capsys.readouterr().out
    assert "[bold]" in printed and "\x1b[2J" not in printed


@pytest.mark.parametrize("counts", [{7: 1}, {1: 2, 150: 3, 300: 4}, dict.fromkeys(range(9, 50), 2)])
def test_the_histogram_shows_every_game(counts):
    chart = charts.histogram(spread_of(counts), range(min(counts), max(counts) + 1))
    assert sum(map(int, re.findall(r"rounds: (\d+)", chart))) == sum(counts.values())
    assert chart.count('class="median"') == 1


@pytest.mark.parametrize(
    ("wins", "said"), [(70, "more than"), (55, "no clear difference"), (30, "less than")]
)
def test_an_advantage_is_only_claimed_outside_the_interval(summary, wins, said):
    order = [share_of(wins, 100), share_of(100 - wins, 100)]
    assert said in wording.how_order_matters(replace(summary, order=order))
