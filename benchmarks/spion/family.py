"""A broad family of simple Spion players, which share no code with the bots.

A `Style` is a handful of habits, and `Simple` plays one. The habits are written with `&` and `|`,
so that the training's arena can ask the same questions about thousands of games at once.
"""

from typing import NamedTuple

from benchmarks.spion.players import Plain

NEVER = 99
# A player who forgets would search for ever, so from this round on every player settles.
BEDTIME = 40


class Facts(NamedTuple):
    """What a simple player goes by. A lead is a card that was looked at, and not left lying."""

    round: int
    captures_made: int
    capture_cards: int
    turns_since_capture: int
    rivals_playing: int
    # The enemy agents that it knows on the board, and those of them among its rivals' leads.
    found: int
    shared: int
    # The same, counting only the colours that nobody plays, which everybody is after.
    neutral_found: int
    neutral_shared: int
    # By how many agents it wins if it captures now, and one rival gets all the rest.
    margin: int
    # The cards that it doesn't know: all, its rivals' leads, and those that nobody has seen.
    unknown: int
    leads: int
    fresh: int
    # Whether a rival's latest look was at one of another player's leads.
    is_followed: bool


class Style(NamedTuple):
    """The defaults are the habits of `Plain`.

    Three habits have a value for the first capture card, for the last, and for those between.
    """

    # Whether it leaves for last the cards that a rival saw and left lying.
    skips_spurned: bool = False
    # Whether it chooses between its rivals' leads and fresh cards, by the habits that come next.
    watches: bool = False
    # The chance that it looks at a rival's lead.
    follows_first: float = 0
    follows_between: float = 0
    follows_last: float = 0
    # It follows only from this round on, with so many leads to check, and until it has a catch.
    follows_from: int = 0
    backlog: int = 1
    follows_until: int = NEVER
    follows_followers: bool = True
    follows_explorers: bool = True
    prefers_latest: bool = False
    # It captures once it has found so many agents.
    appetite_first: int = 3
    appetite_between: int = 3
    appetite_last: int = 3
    # It captures once rivals have seen so many of its finds, if it has found at least `least`.
    alarm_first: int = NEVER
    alarm_between: int = NEVER
    alarm_last: int = NEVER
    least: int = 1
    counts_only_neutrals: bool = False
    # It captures after so many turns, and when fewer fresh cards than this are left.
    clock: int = NEVER
    closing: int = 0
    # It captures once its margin is this large, and may keep its last capture card until then.
    sure_at: int = NEVER
    keeps_last: bool = False
    # Whether it leaves an agent lying in each capture but its last.
    bluffs: bool = False
    # How many of its rivals' leads it takes unseen, if its last capture would lose.
    gambles: int = 0
    # The chance that a card slips its mind, on each turn.
    forgets: float = 0

    def chance_to_follow(self, facts):
        rival_suits = (facts.is_followed & (self.follows_followers > 0)) | (
            (facts.is_followed == 0) & (self.follows_explorers > 0)
        )
        is_time = (facts.round >= self.follows_from) & (facts.found < self.follows_until)
        chance = _by_card(facts, self.follows_first, self.follows_between, self.follows_last)
        return chance * (rival_suits & is_time & (facts.leads >= self.backlog))

    def captures(self, facts):
        found = _either(self.counts_only_neutrals, facts.neutral_found, facts.found)
        shared = _either(self.counts_only_neutrals, facts.neutral_shared, facts.shared)
        appetite = _by_card(facts, self.appetite_first, self.appetite_between, self.appetite_last)
        alarm = _by_card(facts, self.alarm_first, self.alarm_between, self.alarm_last)
        is_tempted = (
            (found >= appetite)
            | ((shared >= alarm) & (found >= self.least))
            | (facts.turns_since_capture >= self.clock)
            | (facts.fresh < self.closing)
        )
        may_spend = (facts.capture_cards > 1) | (self.keeps_last == 0)
        wants_to = ((is_tempted & may_spend) | (facts.margin >= self.sure_at)) & (
            facts.rivals_playing > 0
        )
        return (facts.found > 0) & (wants_to | has_finished(facts))


def has_finished(facts):
    return (facts.unknown == 0) | (facts.round >= BEDTIME)


def _either(condition, one, other):
    return condition * one + (1 - condition) * other


def _by_card(facts, first, between, last):
    return _either(
        facts.capture_cards == 1, last, _either(facts.captures_made == 0, first, between)
    )


_CHANCES = (0, 0, 0.25, 0.5, 0.75, 1, 1)
_APPETITES = (1, 2, 3, 4, 5, 6, 7, 8, NEVER)
_ALARMS = (1, 2, 3, 4, NEVER)
# The values that each habit may have. One that stands twice is drawn twice as often.
HABITS = {
    "skips_spurned": (False, True, True, True),
    "watches": (False, True, True, True),
    "follows_first": _CHANCES,
    "follows_between": _CHANCES,
    "follows_last": _CHANCES,
    "follows_from": (0, 0, 0, 0, 2, 3, 4, 6, 8, 11),
    "backlog": (1, 1, 1, 1, 2, 3, 4, 6),
    "follows_until": (1, 2, 3, 4, 6, NEVER, NEVER, NEVER, NEVER),
    "follows_followers": (False, True, True, True),
    "follows_explorers": (False, True, True, True),
    "prefers_latest": (False, True),
    "appetite_first": _APPETITES,
    "appetite_between": _APPETITES,
    "appetite_last": _APPETITES,
    "alarm_first": _ALARMS,
    "alarm_between": _ALARMS,
    "alarm_last": _ALARMS,
    "least": (1, 1, 2, 3, 4),
    "counts_only_neutrals": (False, True),
    "clock": (3, 5, 7, 10, NEVER, NEVER, NEVER, NEVER),
    "closing": (0, 0, 0, 1, 3, 5, 9),
    "sure_at": (0, 1, 1, NEVER),
    "keeps_last": (False, True),
    "bluffs": (False, False, False, False, True),
    "gambles": (0, 0, 2, 4),
    "forgets": (0, 0, 0, 0, 0, 0, 1 / 32, 1 / 8),
}


def _always(**habits):
    """Give each of these habits one value, whichever capture card comes next."""
    cards = ("first", "between", "last")
    return {f"{habit}_{card}": value for habit, value in habits.items() for card in cards}


_WATCHER = Style(skips_spurned=True, watches=True)
_PATIENT_TO_THE_END = {"sure_at": 1, "keeps_last": True}
# The members that people think of first.
NAMED = {
    "Plain": Style(),
    "Hasty": Style(**_always(appetite=2)),
    "Patient": Style(**_always(appetite=5)),
    "Hoarder": Style(**_always(appetite=NEVER)),
    "Saver": Style(keeps_last=True),
    "Clockwork": Style(**_always(appetite=NEVER), clock=7),
    "Watcher": Style(skips_spurned=True),
    "Bluffer": Style(bluffs=True),
    "Shadow": _WATCHER._replace(**_always(follows=1)),
    "Pouncer": _WATCHER._replace(**_always(follows=1, appetite=4, alarm=2)),
    "Explorer": _WATCHER._replace(**_always(appetite=6, alarm=2), **_PATIENT_TO_THE_END),
    "Counter": _WATCHER._replace(
        **_always(appetite=7, alarm=1), least=2, counts_only_neutrals=True, closing=1, sure_at=1
    ),
    "Follower": _WATCHER._replace(**_always(follows=1, appetite=6), **_PATIENT_TO_THE_END),
}


class Simple(Plain):
    """A simple player plays one style. It follows moved cards, and moves none itself."""

    def __init__(self, seed=None, style=NAMED["Plain"]):
        super().__init__(seed)
        self.style = style
        self.setup = None
        # By space, the seats that have it as a lead. The other three are sets of spaces.
        self.leads = {}
        self.latest, self.spurned, self.bait = set(), set(), set()
        self.caught = []
        self.last_capture_round = 0
        self.is_followed = False
        self.turn_began_with = None
        self.takes = []

    def choose(self, seat):
        self.setup = self.setup or seat.setup()
        view, moves = seat.view(), seat.legal_moves()
        self.me = view["players"][seat.number]
        self.seat = seat.number
        for event in seat.history(self.events_read):
            self.events_read += 1
            self.witness(event, by_rival=event["seat"] != seat.number)
        if "done" in moves:
            return self.takes.pop() if self.takes else "done"
        facts = self.facts(view)
        if "capture" in moves and self.style.captures(facts):
            self.last_capture_round = view["round"]
            self.takes = [f"take {space}" for space in self.plan_catch(view, facts)]
            return "capture"
        if "retire" in moves and has_finished(facts):
            return "retire"
        return (
            f"look {self.dice.choice(self.prospects(view, facts))}" if facts.unknown else moves[0]
        )

    def witness(self, event, by_rival):
        kind, space = event["type"], event.get("space")
        if kind == "take" and not by_rival and self.is_enemy_agent(space):
            self.caught.append(self.faces[space])
        super().witness(event, by_rival)
        self.turn_began_with = self.turn_began_with or (kind if kind != "setup" else None)
        if kind == "look" and by_rival:
            self.witness_look(event["seat"], space)
        elif kind in ("take", "drop"):
            self.witness_move(event.get("from", space), space if kind == "drop" else None)
        elif kind in ("done", "retire"):
            self.witness_end(event["seat"], by_rival)

    def witness_look(self, rival, space):
        self.is_followed = space in self.faces or bool(self.leads.get(space, set()) - {rival})
        self.leads.setdefault(space, set()).add(rival)
        self.latest.add(space)

    def witness_move(self, origin, target):
        """Note that a card has left its space, for the target or for a pile."""
        if (rivals := self.leads.pop(origin, None)) and target:
            self.leads[target] = rivals
        for spaces in (self.latest, self.spurned, self.bait):
            if origin in spaces and target:
                spaces.add(target)
            spaces.discard(origin)

    def witness_end(self, player, by_rival):
        if not by_rival:
            self.latest = set()
            self.faces = {
                space: face
                for space, face in self.faces.items()
                if self.dice.random() >= self.style.forgets
            }
        elif self.turn_began_with != "look":
            for space, rivals in self.leads.items():
                if player in rivals:
                    rivals.remove(player)
                    self.spurned.add(space)
        self.turn_began_with = None

    def finds(self, view):
        """List the agents that the next capture takes. Only the last one fetches the bait."""
        bait = self.bait if self.me["capture_cards"] > 1 else ()
        return [one for one in view["cards"] if self.is_enemy_agent(one) and one not in bait]

    def unknown(self, view):
        """Sort the unknown cards into the rivals' leads, the fresh ones and the spurned ones."""
        unknown = [space for space in view["cards"] if space not in self.faces]
        leads = [space for space in unknown if space in self.leads and space not in self.spurned]
        spurned = [space for space in unknown if space in self.spurned]
        return leads, [space for space in unknown if space not in leads + spurned], spurned

    def facts(self, view):
        setup = self.setup
        rivals = [player for player in view["players"] if player is not self.me]
        found = self.finds(view)
        neutral = [space for space in found if self.faces[space]["colour"] not in setup["colours"]]
        denied = len(neutral) + sum(face["colour"] not in setup["colours"] for face in self.caught)
        other_piles = sum(sorted(rival["pile_size"] for rival in rivals)[:-1])
        rest = (len(setup["colours_in_play"]) - 1) * setup["agents"] - denied - other_piles
        leads, fresh, spurned = self.unknown(view)
        return Facts(
            round=view["round"],
            captures_made=setup["capture_cards"] - self.me["capture_cards"],
            capture_cards=self.me["capture_cards"],
            turns_since_capture=view["round"] - self.last_capture_round,
            rivals_playing=sum(not rival["out"] for rival in rivals),
            found=len(found),
            shared=sum(bool(self.leads.get(space)) for space in found),
            neutral_found=len(neutral),
            neutral_shared=sum(bool(self.leads.get(space)) for space in neutral),
            margin=len(self.caught) + len(found) - rest,
            unknown=len(leads + fresh + spurned),
            leads=len(leads),
            fresh=len(fresh),
            is_followed=self.is_followed,
        )

    def prospects(self, view, facts):
        style = self.style
        leads, fresh, spurned = self.unknown(view)
        if not style.watches:
            likely = leads + fresh
        elif self.dice.random() < style.chance_to_follow(facts) or not fresh:
            likely = [one for one in leads if style.prefers_latest and one in self.latest] or leads
        else:
            likely = fresh
        return (likely if style.skips_spurned or style.watches else likely + spurned) or spurned

    def plan_catch(self, view, facts):
        catch = self.finds(view)
        if facts.capture_cards > 1 and self.style.bluffs and len(catch) > 1:
            self.bait.add(catch.pop(self.dice.randrange(len(catch))))
        if facts.capture_cards == 1 and facts.margin < 0 and facts.rivals_playing:
            catch += self.unknown(view)[0][: self.style.gambles]
        return catch
