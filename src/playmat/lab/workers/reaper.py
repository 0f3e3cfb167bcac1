"""Kills a process's children if that process is itself killed before it can end them.

A child can't watch for this itself: inside a long C call, none of its threads or signal handlers
gets to run. So a small process waits for its input to close, which it does however the parent
dies. This file is that process's program too. It imports nothing of Playmat's, to start at once.
"""

import os
import signal
import subprocess
import sys
from contextlib import suppress


class Reaper:
    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-I", "-S", __file__],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,  # Signals for the parent's group must not reach it.
        )

    def watch(self, pid: int) -> None:
        assert self._process.stdin
        self._process.stdin.write(b"%d\n" % pid)

    def close(self) -> None:
        """End the reaper without letting it kill, since the ids may be other processes' by now."""
        with self._process:
            self._process.kill()


if __name__ == "__main__":
    for pid in sys.stdin.read().split():
        with suppress(OSError):
            os.kill(int(pid), signal.SIGTERM if sys.platform == "win32" else signal.SIGKILL)
