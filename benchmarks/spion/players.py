"""Simple Spion players to measure the bots against. They share no code with the bots."""

from random import Random


class Plain:
    """The baseline: a plain player with a perfect memory.

    It looks at cards it hasn't seen, and captures once it knows three enemy agents, or waits to
    see them all if it is the last one playing. It follows moved cards, and moves none itself.
    """

    appetite = 3

    def __init__(self, seed=None):
        self.dice = Random(seed)
        self.faces = {}
        self.events_read = 0

    def choose(self, seat):
        moves = seat.legal_moves()
        if len(moves) == 1:
            return moves[0]
        view = seat.view()
        self.me = view["players"][view["seat"]]
        for event in seat.history(self.events_read):
            self.events_read += 1
            self.witness(event, by_rival=event["seat"] != view["seat"])
        agents = [space for space in view["cards"] if self.is_enemy_agent(space)]
        unseen = [space for space in view["cards"] if space not in self.faces]

        if view["phase"] == "lifted":
            return self.dice.choice(moves)
        if view["phase"] in ("taking", "moving"):
            takes = [f"take {space}" for space in self.catch(view, agents)]
            return next((take for take in takes if take in moves), None) or self.move(view, moves)
        if view["phase"] == "start":
            if not unseen:
                return "capture" if agents else self.with_nothing_left(view)
            last_one = all(player["out"] for player in view["players"] if player is not self.me)
            if not last_one and self.has_enough(view, agents):
                return "capture"
        return f"look {self.pick(unseen)}" if unseen else moves[0]

    def witness(self, event, by_rival):
        if "face" in event:
            self.faces[event["space"]] = event["face"]
        elif event["type"] == "take":
            self.faces.pop(event["space"], None)
        elif event["type"] == "drop" and event["from"] in self.faces:
            self.faces[event["space"]] = self.faces.pop(event["from"])

    def is_enemy_agent(self, space):
        face = self.faces.get(space)
        return bool(face) and face["kind"] == "agent" and face["colour"] != self.me["colour"]

    def pick(self, unseen):
        return self.dice.choice(unseen)

    def has_enough(self, view, agents):
        return len(agents) >= self.appetite

    def catch(self, view, agents):
        return agents

    def move(self, view, moves):
        return "done"

    def with_nothing_left(self, view):
        return "retire"


# Other readings of the baseline's description.


class InOrder(Plain):
    """Looks at the cards in the board's order."""

    def pick(self, unseen):
        return unseen[0]


class NeverRetires(Plain):
    """Spends its last capture cards on nothing, rather than retire."""

    def with_nothing_left(self, view):
        return "capture"


class LosesMoved(Plain):
    """Counts a moved card as unseen."""

    def witness(self, event, by_rival):
        super().witness(event, by_rival)
        if event["type"] == "drop":
            self.faces.pop(event["space"], None)


# Other players. The styles that the expert is trained against are in family.py.


class Hasty(Plain):
    appetite = 2


class Shuffler(Plain):
    """Moves three cards at random after each capture."""

    def move(self, view, moves):
        return self.dice.choice([move for move in moves if move.startswith("lift")] or ["done"])


class Child(Plain):
    """Remembers the last eight cards that it saw, and captures once two are enemy agents."""

    appetite = 2
    span = 8
    bedtime = 30

    def witness(self, event, by_rival):
        super().witness(event, by_rival)
        if len(self.faces) > self.span:
            del self.faces[next(iter(self.faces))]

    def choose(self, seat):
        move = super().choose(seat)
        view = seat.view()
        if view["phase"] != "start":
            return move
        agents = [space for space in view["cards"] if self.is_enemy_agent(space)]
        if view["round"] > self.bedtime:
            return "capture" if agents else "retire"
        return "capture" if self.has_enough(view, agents) else move


READINGS = (InOrder, NeverRetires, LosesMoved)
