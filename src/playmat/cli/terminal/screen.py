"""Shows the table. On a terminal it repaints a screen that leaves nothing in the scrollback."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from rich.console import Console
from rich.text import Text

from playmat.cli.output import plain
from playmat.core.text import Row

# Erasing from the top, since some terminals answer "clear all" by scrolling the screen away.
_HOME_AND_ERASE = "\x1b[H\x1b[J"
_MOST_LOG_LINES = 12


class Screen:
    def __init__(self) -> None:
        self._console = Console(highlight=False)
        self.repaints = False

    @contextmanager
    def opened(self) -> Iterator[None]:
        self.repaints = not self._console.is_dumb_terminal and self._console.set_alt_screen(True)
        try:
            yield
        finally:
            if self.repaints:
                self._console.file.write(_HOME_AND_ERASE)
                self._console.set_alt_screen(False)
            self.repaints = False

    def show(self, board: Sequence[Row], log: Sequence[str], notes: Sequence[str] = ()) -> None:
        """Draw the board, as much of the log's end as fits, and what the player is to do."""
        console = self._console
        below = [line for note in notes for line in self._wrapped(note, "")]
        recent = [line for sentence in log for line in self._wrapped(sentence, "dim")]
        if self.repaints:
            # One line stays free for typing, and one for the Enter that ends it.
            room = min(console.height - len(board) - len(below) - 2, _MOST_LOG_LINES)
            recent = recent[-room:] if room > 0 else []
            console.file.write(_HOME_AND_ERASE)
            lines = [*map(_styled, board), *recent, *below]
        else:
            lines = [*recent, *map(_styled, board), *below]
        for line in lines:
            line.rstrip()
            console.print(line, no_wrap=True, overflow="ellipsis")

    def say(self, sentence: str) -> None:
        self._console.print(Text(plain(sentence)), soft_wrap=True)

    def _wrapped(self, sentence: str, style: str) -> list[Text]:
        return list(Text(plain(sentence), style).wrap(self._console, self._console.width))


def _styled(row: Row) -> Text:
    text = Text()
    for span in row:
        words, style = (span, "") if isinstance(span, str) else span
        text.append(plain(words), style)
    return text
