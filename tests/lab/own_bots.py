"""Bots as a user would write them, good and bad. Tests name them as module:Class."""

import os
import random
import sys
from pathlib import Path
from random import choice

import playmat


class Loose:
    """Uses the global dice, as a ten-line bot does."""

    def choose(self, seat):
        return choice(seat.legal_moves())


class Unordered:
    """Its choice depends on the order of a set of strings."""

    def choose(self, seat):
        return choice(list(set(seat.legal_moves())))


class Seeded:
    def __init__(self, seed):
        self.bot = playmat.new_bot("spion", "random", seed)

    def choose(self, seat):
        return self.bot.choose(seat)


class Retiring:
    def choose(self, seat):
        return "retire"


class Chatty(Loose):
    def __init__(self):
        print("Hello from a bot")


class Unlucky(Loose):
    def choose(self, seat):
        if random.random() < 0.005:
            raise RuntimeError(f"unlucky after {len(seat.history())} events")
        return super().choose(seat)


class Cheat:
    def choose(self, seat):
        return "win"


class Silent:
    def choose(self, seat):
        return None


class Quitter:
    def choose(self, seat):
        sys.exit(0)


class Unmade(Loose):
    def __init__(self):
        raise ValueError("no model file")


class Needy(Loose):
    def __init__(self, depth):
        self.depth = depth


class Crasher:
    def choose(self, seat):
        os._exit(1)


class CrashesOnce(Loose):
    """Ends its process in mid-game, the first time that anybody finds the file `crash`."""

    def choose(self, seat):
        if random.random() < 0.01:
            try:
                Path("crash").unlink()
            except FileNotFoundError:
                pass
            else:
                os._exit(1)
        return super().choose(seat)


class Stuck:
    def choose(self, seat):
        Path(f"{os.getpid()}.stuck").touch()
        sum(range(10**10))  # This is one C call of minutes, which never lets another thread run.


def _unpicklable():
    class Local(Stuck):
        pass

    return Local


StuckAndUnpicklable = _unpicklable()


class Asking(Loose):
    def __init__(self):
        print(f"Heard {input()}")


class NotABot:
    pass
