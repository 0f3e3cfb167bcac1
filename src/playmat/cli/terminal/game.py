"""People and bots take turns at one terminal, until the game ends or somebody quits."""

import secrets
import shlex
import sys
import time

from playmat.cli.terminal import typed
from playmat.cli.terminal.saving import SavedGame
from playmat.cli.terminal.screen import Screen
from playmat.core.bot import Bot
from playmat.core.errors import IllegalMove, PlaymatError
from playmat.core.players import distinct_names
from playmat.core.state import LAST_ROUND
from playmat.lab.entrants import ask_bot
from playmat.lab.errors import BotFault

_HELP = (
    "Type a move, or just its end if only one move ends so. "
    "'last round' ends the game after the next round. 'quit' saves and leaves."
)
_RECENT_EVENTS = 60


class TerminalGame:
    def __init__(self, saved: SavedGame, seed: int | None, pace: float) -> None:
        self._saved = saved
        self._match = match = saved.match
        self._game = match.game
        self._pace = pace
        self._names = distinct_names([player.name for player in match.players])
        self._bots = {seat: self._new_bot(seat, seed) for seat in saved.bots}
        self._screen = Screen()
        self._told = 0
        self._others_look_away = False
        self._at_keyboard = sys.stdin.isatty()
        self._shared = self._at_keyboard and len(match.players) - len(self._bots) > 1

    def run(self) -> None:
        match = self._match
        self._saved.save()
        try:
            with self._screen.opened():
                while (seat := match.turn) is not None:
                    if seat in self._bots:
                        self._bot_moves(seat)
                    else:
                        self._person_moves(seat)
                    self._saved.save()
        except (EOFError, KeyboardInterrupt):
            self._saved.save()
            self._screen.say("")
            self._screen.say(self._how_to_go_on())
            return
        self._show(None)
        self._screen.say(f"The record is in {self._saved.file}")

    def _how_to_go_on(self) -> str:
        words = ["playmat", "play", self._game.name, "--resume", str(self._saved.file)]
        if own := [bot.name for bot in self._saved.bots.values() if bot.maker]:
            words += ["--bots", ",".join(own)]
        return f"Saved. To go on: {shlex.join(words)}"

    def _new_bot(self, seat: int, seed: int | None) -> Bot:
        entrant = self._saved.bots[seat]
        own_seed = secrets.randbits(32) if seed is None else seed + seat + 1
        try:
            return entrant.new_bot(self._game.name, own_seed, self._match.edition)
        except BotFault as fault:
            raise PlaymatError(f"The bot {entrant.name} failed.\n{fault}") from None

    def _bot_moves(self, seat: int) -> None:
        if self._screen.repaints and self._at_keyboard:
            self._show(None, f"{self._names[seat]} is playing.")
            time.sleep(self._pace)
        try:
            self._match.play(ask_bot(self._bots[seat], self._match.seat(seat)))
        except (BotFault, IllegalMove) as error:
            what = error if isinstance(error, BotFault) else f"It chose an illegal move: {error}"
            name = self._saved.bots[seat].name
            raise PlaymatError(f"The bot {name} failed.\n{what}\n{self._how_to_go_on()}") from None

    def _person_moves(self, seat: int) -> None:
        match = self._match
        legal = match.seat(seat).legal_moves()
        viewer = self._viewer(seat)
        default = typed.obvious(legal)
        moves = f"{self._names[seat]}: {typed.summary(legal)}"
        if default:
            moves += f"  (Enter: {default})"
        self._show(viewer, moves)
        while True:
            line = typed.understand(_read(), legal)
            if not self._is_sure(line, viewer):
                self._show(viewer, moves)
                continue
            try:
                if line in (LAST_ROUND, "last round"):
                    match.call_last_round()
                else:
                    match.play(line)
                return
            except IllegalMove as error:
                self._show(viewer, _HELP if line in ("", "help", "?") else str(error), moves)

    def _viewer(self, seat: int) -> int | None:
        """Say whose view to show. At a shared terminal, a secret waits to be asked for."""
        if not self._shared:
            return seat
        if not self._game.text.is_private(self._match.seat(seat).view()):
            self._others_look_away = False
            return None
        if not self._others_look_away:
            self._show(None, f"{self._names[seat]}, press Enter when the others are looking away.")
            _read()
            self._others_look_away = True
        return seat

    def _is_sure(self, line: str, viewer: int | None) -> bool:
        if not self._at_keyboard or line not in self._game.guidance(self._match.state)["risky"]:
            return True
        self._show(viewer, f"'{line}' can't be undone, and may cost you the game. Sure? (yes/no)")
        return _read().strip().lower() in ("y", "yes")

    def _show(self, viewer: int | None, *notes: str) -> None:
        game = self._game
        seat = self._match.seat(viewer)
        events = game.log(self._match.state)
        if self._screen.repaints:
            news = events[-_RECENT_EVENTS:]
        else:
            news, self._told = events[self._told :], len(events)
        sentences = [sentence for event in news if (sentence := game.text.tell(event, self._names))]
        if self._screen.repaints:
            self._told = max(len(events) - 4, 0)  # The end is told again on the normal screen.
        board = game.text.draw(seat.setup(), seat.view(), self._names)
        self._screen.show(board, sentences, notes)


def _read() -> str:
    try:
        text = input("> ").lstrip("\ufeff")
    except UnicodeDecodeError:
        return "?"
    if text.strip().lower() in ("quit", "exit", "q"):
        raise EOFError
    return text
