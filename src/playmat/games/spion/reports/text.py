"""Spion in words and letters."""

from collections import Counter
from collections.abc import Sequence

from playmat.core.state import Json
from playmat.core.text import Row, TextForm, round_heading
from playmat.core.wording import counted, listed, say
from playmat.games.spion.rules.board import FILES, RANKS

_STYLES = {"purple": "magenta", "orange": "dark_orange", "blue": "bright_blue"}


def tell(event: Json, names: Sequence[str]) -> str | None:
    """Tell an event in the sentences of the page's log. Of earlier rounds, no space is known."""
    kind, space = event["type"], event.get("space")
    name = None if event["seat"] is None else names[event["seat"]]
    match kind:
        case "end":
            winners = [names[seat] for seat in event["winners"]]
            won = say("spion.wins", names=listed(winners), count=len(winners))
            return f"{say('spion.ending.' + event['ending'])} {won}"
        case "last-round" | "capture" | "retire":
            return say(f"spion.log.{kind}", name=name)
        case "look" | "take" | "drop" if not space:
            return say(f"spion.log.{kind}-earlier", name=name, count=1)
        case "look" | "take":
            shown = f"{space}: {_face_name(event['face'])}" if "face" in event else space
            return say(f"spion.log.{kind}", name=name, space=shown)
        case "drop":
            return say("spion.log.drop", name=name, to=space, **{"from": event["from"]})
    return None


def _face_name(face: Json) -> str:
    return f"{face['colour']} {'agent' if face['kind'] == 'agent' else 'false trail'}"


def _style(colour: str) -> str:
    return _STYLES.get(colour, colour)


def draw(setup: Json, view: Json, names: Sequence[str]) -> list[Row]:
    files, ranks = FILES[: setup["columns"]], RANKS[: setup["rows"]]
    rows: list[Row] = [
        ["   " + "".join(f" {file}  " for file in files), f"  {round_heading(view)}"]
    ]
    for rank in reversed(ranks):
        spaces = (file + rank for file in files)
        cells = ("    " if space in setup["gaps"] else _space(view, space) for space in spaces)
        rows.append([f"{rank}  ", *cells])
    # The players stand beside the board, which may have fewer rows than they need.
    rows += [[" " * (3 + 4 * len(files))] for _ in range(len(names) + 1 - len(ranks))]
    for seat, player in enumerate(view["players"]):
        rows[seat + 2] += _player(player, names[seat], deciding=seat == view["turn"])
    rows.append([])
    if view["turn"] is None:
        return [*rows, *_piles(view, names)]
    for space, face in view["faces"].items():
        rows.append([f"On {space}: ", (_face_name(face), f"bold {_style(face['colour'])}")])
    if not view["faces"]:
        rows.append([("[#] a card   (#) just looked at   <#> just moved    x  just taken", "dim")])
        if view.get("notes"):
            rows.append([("Your notes: [RA] a red agent   [r.] a red false trail", "dim")])
    return rows


def _space(view: Json, space: str) -> str | tuple[str, str]:
    marks = view["marks"]
    if face := view["faces"].get(space):
        letter = face["colour"][0]
        shown = f"{letter.upper()}A!" if face["kind"] == "agent" else f"{letter}.."
        return (f"{shown} ", f"bold {_style(face['colour'])}")
    if note := view.get("notes", {}).get(space):
        letter = note["colour"][0]
        shown = f"{letter.upper()}A]" if note["kind"] == "agent" else f"{letter}.]"
        return (f"[{shown}", _style(note["colour"]))
    if space not in view["cards"]:
        return (" x  ", "bold") if space in marks["taken"] else (" .  ", "dim")
    if space in marks["looked"]:
        return ("(#) ", "bold yellow")
    if any(space == target for _, target in marks["moved"]):
        return ("<#> ", "bold yellow")
    return ("[#] ", "cyan")


def _player(player: Json, name: str, deciding: bool) -> Row:
    captures = "retired" if player["retired"] else f"capt. {player['capture_cards']}"
    return [
        "> " if deciding else "  ",
        (f"{player['colour']:<7}", _style(player["colour"])),
        f"{captures:<8}pile {player['pile_size']:<3}",
        (name, "bold" if deciding else ""),
    ]


def _piles(view: Json, names: Sequence[str]) -> list[Row]:
    rows: list[Row] = [[("RA! a red agent   r.. a red false trail, and so on", "dim")]]
    for name, player in zip(names, view["players"], strict=True):
        kinds = Counter(_scored_as(card, player["colour"]) for card in player["pile"])
        parts = [f"{counted(n, kind)} {n * points:+}" for (kind, points), n in kinds.items()]
        rows.append(
            [(f"{player['score']:>4}  {name}", "bold"), f": {', '.join(parts) or 'no cards'}"]
        )
    return rows


def _scored_as(card: Json, colour: str) -> tuple[str, int]:
    if card["kind"] == "trail":
        return "false trail", card["points"]
    return "own agent" if card["colour"] == colour else "enemy agent", card["points"]


def _is_private(view: Json) -> bool:
    """Say whether a view shows a secret: the faces of a whole look, or notes during a capture."""
    return view["phase"] == "looking" or (view["phase"] == "taking" and bool(view.get("notes")))


TEXT = TextForm(tell, draw, _is_private)
