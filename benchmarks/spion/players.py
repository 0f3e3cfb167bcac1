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


# Other styles.


class Hasty(Plain):
    appetite = 2


class Patient(Plain):
    appetite = 5


class Hoarder(Plain):
    """Sees every card before it captures."""

    appetite = 99


class Saver(Plain):
    """Keeps its last capture card until it has seen every card."""

    def has_enough(self, view, agents):
        return self.me["capture_cards"] > 1 and super().has_enough(view, agents)


class Clockwork(Plain):
    """Captures every seventh round, so that its waiting says nothing about its cards."""

    def has_enough(self, view, agents):
        return bool(agents) and view["round"] > 7 * (4 - self.me["capture_cards"])


class Shuffler(Plain):
    """Moves three cards at random after each capture."""

    def move(self, view, moves):
        return self.dice.choice([move for move in moves if move.startswith("lift")] or ["done"])


class Watcher(Plain):
    """Skips the cards that a rival looked at and then left lying in a capture."""

    def __init__(self, seed=None):
        super().__init__(seed)
        self.looked_at = {}  # By space, the rivals who have looked there since they last captured.
        self.left_lying = set()

    def witness(self, event, by_rival):
        super().witness(event, by_rival)
        if event["type"] == "look" and by_rival:
            self.looked_at.setdefault(event["space"], set()).add(event["seat"])
        elif event["type"] == "capture":
            for space, rivals in list(self.looked_at.items()):
                if event["seat"] in rivals:
                    self.left_lying.add(space)
                    del self.looked_at[space]
        elif event["type"] == "take":
            self.looked_at.pop(event["space"], None)
            self.left_lying.discard(event["space"])
        elif event["type"] == "drop":
            if event["from"] in self.looked_at:
                self.looked_at[event["space"]] = self.looked_at.pop(event["from"])
            if event["from"] in self.left_lying:
                self.left_lying ^= {event["from"], event["space"]}

    def pick(self, unseen):
        return super().pick([space for space in unseen if space not in self.left_lying] or unseen)


class Shadow(Watcher):
    """Looks where its rivals have looked."""

    def pick(self, unseen):
        return super().pick([space for space in unseen if space in self.looked_at] or unseen)


class Pouncer(Shadow):
    """Shadows its rivals, and captures as soon as they know two of its agents."""

    def has_enough(self, view, agents):
        return sum(space in self.looked_at for space in agents) >= 2 or len(agents) >= 4


class Gambler(Watcher):
    """Fills each catch up to five cards with unseen ones that its rivals have looked at."""

    def catch(self, view, agents):
        hunches = [space for space in self.looked_at if space not in self.faces]
        return agents or (hunches[-1:] if len(view["marks"]["taken"]) < self.appetite + 2 else [])


class Bluffer(Plain):
    """Leaves one known agent lying in every capture, and fetches them with its last."""

    def __init__(self, seed=None):
        super().__init__(seed)
        self.bait = set()

    def witness(self, event, by_rival):
        super().witness(event, by_rival)
        if event["type"] == "take":
            self.bait.discard(event["space"])
        elif event["type"] == "drop" and event["from"] in self.bait:
            self.bait ^= {event["from"], event["space"]}

    def has_enough(self, view, agents):
        return len(set(agents) - self.bait) >= self.appetite

    def catch(self, view, agents):
        if not self.me["capture_cards"]:
            return agents
        fresh = [space for space in agents if space not in self.bait]
        if len(fresh) > 1 and not view["marks"]["taken"]:
            self.bait.add(fresh.pop(self.dice.randrange(len(fresh))))
        return fresh


class SlyBluffer(Bluffer, Watcher):
    """Bluffs likewise with larger catches, and skips what its rivals left lying."""

    appetite = 4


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
STYLES = (
    Hasty, Patient, Hoarder, Saver, Clockwork, Shuffler, Watcher, Shadow, Pouncer, Gambler, Child,
)  # fmt: skip
BLUFFERS = (Bluffer, SlyBluffer)
