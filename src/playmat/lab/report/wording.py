"""The sentences and labels that the terminal and the report share."""

from playmat.core.players import distinct_names
from playmat.games import find_game
from playmat.lab.summary import Share, Summary, as_sample

PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th")


def title(summary: Summary) -> str:
    return f"{find_game(summary.game).title}: {summary.edition}"


def subtitle(summary: Summary) -> str:
    games = "1 game" if summary.games == 1 else f"{summary.games:,} games"
    return f"{games}, {len(summary.bots)} players, seats rotated, seed {summary.seed}"


def how_it_feels(summary: Summary) -> str:
    workshop = find_game(summary.game).workshop
    return " ".join(workshop.feel(as_sample(summary))) if workshop and workshop.feel else ""


def bot_names(summary: Summary) -> list[str]:
    return distinct_names(
        [f"{bot.level} with help" if bot.help else bot.level for bot in summary.bots]
    )


def interval(share: Share) -> str:
    return f"{share.low * 100:.1f} to {share.high:.1%}"


def label(figure: str) -> str:
    return figure.replace("_", " ").capitalize()


def who_leads(summary: Summary) -> str:
    ranked = sorted(
        zip(bot_names(summary), summary.bots, strict=True), key=lambda pair: -pair[1].win_share
    )
    (name, best), (_, second) = ranked[:2]
    if best.low > second.high:
        return f"{name} is ahead, with {best.win_share:.1%} of the wins."
    return "No bot is clearly ahead: the best two intervals overlap."


def how_order_matters(summary: Summary) -> str:
    even = 1 / len(summary.order)
    first = summary.order[0]
    wins = f"Whoever begins wins {first.win_share:.1%}"
    if first.low > even:
        return f"{wins}, more than an even {even:.1%}."
    if first.high < even:
        return f"{wins}, less than an even {even:.1%}."
    return f"{wins}: no clear difference from an even {even:.1%}."


def how_long(summary: Summary) -> str:
    rounds = summary.rounds
    return (
        f"The median game takes {rounds.median} rounds, "
        f"and nine in ten take {rounds.p5} to {rounds.p95}."
    )
