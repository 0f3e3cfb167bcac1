"""Models of children and adults at Spion, to tune the help. They share no code with the bots.

The numbers are assumptions, chosen so that a child with no help wins at most about a fifth of the
printed games against an adult. Nobody has measured them with people.
"""

from random import Random

from playmat.games.spion.rules.board import SPACES


class Forgetful:
    """Looks at cards that it doesn't remember, and captures those it believes to be agents.

    It notices half of its rivals' moves, makes none, and trusts its notes if it has any.
    """

    # The most cards that it keeps in mind. The oldest that is no agent goes first.
    span = len(SPACES)
    # Chances for each card in mind, at the end of each turn but the one in which it was seen.
    forgets_agent = 0.0
    forgets_other = 0.0
    mixes_up = 0.0
    # How many agents it waits for on the printed board. On a smaller one it is two. With its last
    # capture card it waits for one more.
    appetite = 3
    # After so many turns without a find it settles for one agent fewer, and in the end retires.
    patience = 4

    def __init__(self, seed=None):
        self.dice = Random(seed)
        self.board = None
        self.events_read = 0
        # By space, whether an enemy agent lies there.
        self.memory = {}
        self.just_seen = set()
        self.dry_turns = 0

    def choose(self, seat):
        moves = seat.legal_moves()
        if len(moves) == 1:
            return moves[0]
        self.catch_up(seat)
        agents = [space for space, is_agent in self.memory.items() if is_agent]
        if "done" in moves:
            return f"take {agents[0]}" if agents else "done"
        unknown = [space for space in self.cards if space not in self.memory]
        if "capture" in moves:
            wanted = self.appetite + (self.capture_cards == 1) - self.dry_turns // self.patience
            if agents and (len(agents) >= wanted or not unknown):
                return "capture"
            if wanted <= 0 or not unknown:
                return "retire"
        looks = [f"look {space}" for space in unknown if space not in self.just_seen]
        return self.dice.choice(looks or moves)

    def catch_up(self, seat):
        if self.board is None:
            setup = seat.setup()
            self.board, self.cards = setup["spaces"], list(setup["spaces"])
            self.capture_cards = setup["capture_cards"]
            self.colour = setup["colours"][seat.number]
            self.has_notes = "notes" in (setup["help"][seat.number] or {})
            if len(self.board) < len(SPACES):
                self.appetite = 2
        events = seat.history(self.events_read)
        self.events_read += len(events)
        for event in events:
            self.witness(event, event["seat"] == seat.number)

    def witness(self, event, is_mine):
        space = event.get("space")
        if face := event.get("face"):
            self.memory.pop(space, None)
            self.memory[space] = face["kind"] == "agent" and face["colour"] != self.colour
            self.just_seen.add(space)
            if self.memory[space]:
                self.dry_turns = -1
        elif event["type"] == "capture" and is_mine:
            self.capture_cards -= 1
        elif event["type"] == "take":
            self.cards.remove(space)
            self.memory.pop(space, None)
        elif event["type"] == "drop":
            self.cards[self.cards.index(event["from"])] = space
            known = self.memory.pop(event["from"], None)
            if known is not None and (self.has_notes or self.dice.random() < 0.5):
                self.memory[space] = known
        elif event["type"] == "done" and is_mine:
            self.dry_turns += 1
            if not self.has_notes:
                self.fade()
            self.just_seen = set()

    def fade(self):
        for space in sorted(self.memory, key=self.memory.get)[: -self.span]:
            del self.memory[space]
        for space, is_agent in list(self.memory.items()):
            if space in self.just_seen:
                continue
            forgets = self.forgets_agent if is_agent else self.forgets_other
            if self.dice.random() < forgets:
                del self.memory[space]
            elif is_agent and self.dice.random() < self.mixes_up:
                near = [other for other in self.cards if _are_neighbours(space, other)]
                if near := [other for other in near if other not in self.memory]:
                    self.memory[self.dice.choice(near)] = self.memory.pop(space)


def _are_neighbours(one, other):
    return abs(ord(one[0]) - ord(other[0])) + abs(int(one[1]) - int(other[1])) == 1


class FadingChild(Forgetful):
    """Also can't wait, and so is content with two agents on any board."""

    forgets_agent, forgets_other, mixes_up = 0.2, 0.35, 0.12
    appetite = 2


class FadingAdult(Forgetful):
    forgets_agent, forgets_other, mixes_up = 0.02, 0.06, 0.01


class ShortSpanChild(Forgetful):
    span, mixes_up = 5, 0.1


class LongSpanAdult(Forgetful):
    span, mixes_up = 12, 0.02


class MuddledChild(Forgetful):
    """Keeps agents in mind well, but not their exact places."""

    forgets_agent, forgets_other, mixes_up = 0.08, 0.5, 0.2


class TiredAdult(Forgetful):
    forgets_agent, forgets_other, mixes_up = 0.04, 0.12, 0.03


FAMILIES = (
    (FadingChild, FadingAdult),
    (ShortSpanChild, LongSpanAdult),
    (MuddledChild, TiredAdult),
)
