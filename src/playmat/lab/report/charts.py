"""The report's charts, which fit any width and need no script."""

from collections.abc import Mapping, Sequence
from html import escape
from math import ceil

from playmat.lab.report import wording
from playmat.lab.summary import Figure, Rounds, Share

_MOST_COLUMNS = 40
_MOST_TICKS = 8


def share_bars(names: Sequence[str], shares: Sequence[Share], notes: Sequence[str]) -> str:
    """Draw a bar for each share, a whisker for its interval, and a line at the even share."""
    scale = min(1.0, max(share.high for share in shares) * 1.1)
    even = 1 / len(shares) / scale
    rows = []
    for name, share, note in zip(names, shares, notes, strict=True):
        whisker = f"left:{share.low / scale:.2%};width:{(share.high - share.low) / scale:.2%}"
        marks = (
            f"{_bar(share.win_share / scale)}"
            f'<i class="even" style="left:{even:.2%}"></i>'
            f'<i class="whisker" style="{whisker}"></i>'
        )
        rows.append(_row(name, note, marks, f"{share.win_share:.1%}", wording.interval(share)))
    return f'<ul class="bars">{"".join(rows)}</ul>'


def ending_bars(endings: Mapping[str, int], games: int) -> str:
    rows = (
        _row(name, "", _bar(count / games), f"{count / games:.1%}", f"{count:,} of {games:,}")
        for name, count in endings.items()
    )
    return f'<ul class="bars">{"".join(rows)}</ul>'


def figure_tiles(figures: Mapping[str, Figure]) -> str:
    tiles = (
        f"<li>{escape(wording.label(name))} <b>{figure.mean:,.2f}</b>"
        f'<span class="track" aria-hidden="true">{_bar(figure.share_of_games)}</span>'
        f"<small>in {figure.share_of_games:.1%} of games</small></li>"
        for name, figure in figures.items()
    )
    return f'<ul class="tiles">{"".join(tiles)}</ul>'


def _bar(length: float) -> str:
    return f'<i class="bar" style="width:{length:.2%}"></i>'


def _row(name: str, note: str, marks: str, figure: str, detail: str) -> str:
    return (
        f'<li><span class="name">{escape(name)} <small>{escape(note)}</small></span>'
        f'<span class="track" aria-hidden="true">{marks}</span>'
        f'<span class="figure">{figure} <small>{escape(detail)}</small></span></li>'
    )


def histogram(rounds: Rounds, axis: range) -> str:
    width = ceil(len(axis) / _MOST_COLUMNS)
    spans = [range(start, start + width) for start in axis[::width]]
    counts = [sum(rounds.counts.get(length, 0) for length in span) for span in spans]
    tick_every = ceil(len(spans) / _MOST_TICKS)
    step = 1 / max(len(spans), _MOST_TICKS)
    marks = []
    for index, (span, count) in enumerate(zip(spans, counts, strict=True)):
        lengths = str(span[0]) if width == 1 else f"{span[0]} to {span[-1]}"
        height = max(count / max(counts), 0.005) if count else 0
        marks.append(
            f'<rect class="{_kind(span, rounds)}" x="{(index + 0.08) * step:.2%}" rx="2"'
            f' y="{1 - height:.2%}" width="{0.84 * step:.2%}" height="{height:.2%}">'
            f"<title>{lengths} rounds: {count:,} of the games</title></rect>"
        )
        if index % tick_every == 0:
            marks.append(f'<text x="{(index + 0.5) * step:.2%}" y="100%" dy="17">{span[0]}</text>')
    described = f"Games by length, from {rounds.min} to {rounds.max} rounds"
    return f'<svg class="histogram" role="img" aria-label="{described}">{"".join(marks)}</svg>'


def _kind(span: range, rounds: Rounds) -> str:
    if rounds.median in span:
        return "median"
    return "usual" if span[-1] >= rounds.p5 and span[0] <= rounds.p95 else "rare"
