"""Games in which the test plays chance too, so that it reads as the rule does."""

import random

from playmat.api import blank_record
from playmat.core.record import Record
from playmat.core.state import LAST_ROUND
from playmat.games.spion.rules.board import COLOURS, SPACES, Card, deck_of
from playmat.games.topdog.rules.kinds import LANDMARKS

DECK = deck_of(COLOURS, agents=3, trails=7)
QUESTIONS = [
    {"text": "Who barks?", "choices": ["Cat", "Dog", "Fish"], "answer": 1},
    {"text": "Who purrs?", "choices": ["Cat", "Dog"], "answer": 0},
]
# A Spion record of format 1 has no edition, and is played with this one.
PRINTED_SPION = {
    "name": "Standard",
    "columns": 8,
    "rows": 8,
    "gaps": ["d4", "e4", "d5", "e5"],
    "colours": 6,
    "agents": 3,
    "trails": 7,
    "capture_cards": 3,
}


class ScriptedGame:
    def __init__(self, game, players, edition=None):
        self._played = blank_record(game, players, edition).replay()
        self.rules = self._played.game
        self.state = self._played.state
        self.moves = self._played.moves

    def play(self, *lines):
        for line in lines:
            assert line in (*self.state.options, LAST_ROUND), f"{line!r} is not among {self.legal}"
            self._played.replay(line)
        return self

    @property
    def legal(self):
        return list(dict.fromkeys(self.state.options))

    @property
    def turn(self):
        return self.state.turn

    @property
    def result(self):
        return self.state.result

    def legal_starting(self, verb):
        return [line for line in self.legal if line.split()[0] == verb]

    def seat(self, number):
        return self._played.seat(number)

    def record(self):
        return Record.of(self._played).as_json()


def deal(**cards):
    """A whole deal with these cards, as in a1="blue agent", and the rest in a fixed order."""
    placed = {space: Card(*face.split()) for space, face in cards.items()}
    rest = list(DECK)
    for card in placed.values():
        rest.remove(card)
    return [f"deal {space} {' '.join(placed.get(space) or rest.pop())}" for space in SPACES]


def spion(players=2, **cards):
    return ScriptedGame("spion", players).play(*deal(**cards))


def junior(players=2):
    """A game of junior Spion whose deal begins with the agents of the first colours."""
    game = ScriptedGame("spion", players, "junior")
    while game.state.phase == "deal":
        game.play(min(game.legal, key=lambda line: line.endswith("trail")))
    return game


def edition(path="start", **changes):
    """An edition that begins with `path`. Landmarks that it lacks lie far behind."""
    spaces = path.split()
    if spaces[-1] != "centre":
        spaces += ["plain"] * 20
        spaces += [landmark for landmark in LANDMARKS if landmark not in spaces]
        spaces += ["centre"]
    return {
        "name": "Test",
        "goal": 2,
        "path": spaces,
        "arrow_to": 0,
        "supply": {"bone": 20, "diamond": 20, "heart": 20},
        "paw": {
            **dict.fromkeys(["bone", "diamond", "heart", "choice", "question", "steal"], 3),
            **dict.fromkeys(["clinic", "spa", "doghouse"], 1),
            "park": 8,
        },
        "door": {"bone": 1, "diamond": 1, "heart": 1},
        "questions": QUESTIONS,
        **changes,
    }


class ScriptedTopDog(ScriptedGame):
    def dog(self, seat=0):
        return self.seat(None).view()["dogs"][seat]

    def tokens(self, seat=0):
        return {token: count for token, count in self.dog(seat)["tokens"].items() if count}

    def where(self, seat=0):
        """The dog's building, or the index of its space."""
        dog = self.dog(seat)
        return dog["space"] if dog["place"] == "path" else dog["place"]

    def roll(self, *dice):
        """One turn for each die."""
        for pips in dice:
            self.play("roll", f"die {pips}")
        return self


def topdog(path="start", players=2, warden=None, dogs=(), **changes):
    """A game in which seat 0 begins. `dogs` sets fields of the first dogs, tokens among them."""
    game = ScriptedTopDog("topdog", players, edition(path, **changes))
    game.state.warden.update(warden or {})
    for dog, fields in zip(game.state.dogs, dogs, strict=False):
        for name, value in fields.items():
            if name in dog.tokens:
                dog.tokens[name] = value
            else:
                setattr(dog, name, value)
    game.state.dog.settled = game.state.dog.place == "park"
    return game.play("die 4")


def play_randomly(match, seed, decisions=None):
    """Random decisions, to the end or as many as asked for."""
    dice = random.Random(seed)
    made = 0
    while match.turn is not None and made != decisions:
        match.play(dice.choice(match.legal_moves()))
        made += 1
    return match


def with_help(*helps):
    """A list of players, each with that help."""
    return [{"name": f"Player {seat}", "help": given} for seat, given in enumerate(helps)]
