"""How many turns each option of a decision loses against the best one.

Near a full set the expert's plan says so. Further away, the time to gather what is lacking does.
"""

from dataclasses import replace

from playmat.games.topdog.bots import deals, prospects
from playmat.games.topdog.bots.board import BONE, KINDS
from playmat.games.topdog.bots.outlook import Outlook
from playmat.games.topdog.bots.situation import Dog, Situation, plus
from playmat.games.topdog.review.gathering import gathering_on
from playmat.games.topdog.review.race import STRANDED, Race, turns_lost
from playmat.games.topdog.rules.kinds import SWAP_PRICE, TOKENS
from playmat.games.topdog.rules.lines import VERB

Losses = dict[str, float]
# What a line may lead to, with the chance of each.
Outcomes = list[tuple[float, Dog]]

CARD_VERBS = ("choice", "steal", "redeem")
TRADE_VERBS = ("swap", "buy")
# A visit to the park that brings nothing costs its turn, and the card.
IDLE_VISIT = 1.5


class Options:
    def __init__(self, now: Situation) -> None:
        self.now = now
        self.outlook = Outlook(now)
        self.is_near = self.outlook.guides()

    def of(self, line: str) -> Losses:
        """That line and those that it can be compared with. Empty if there are none."""
        now, me = self.now, self.now.me
        match now.phase, VERB[line]:
            case (_, "take") | ("turn", "choice"):
                return self._tokens(VERB[line])
            case "steal-bone", _:
                theft = line if line != "skip" else now.moves[0]
                return self._between({"skip": me, theft: me.given(BONE)})
            case "arrow", _:
                return self._arrow()
            case "reply", _:
                return self.deal(deals.on_the_table(now), "accept", "decline")
            case "turn", verb if verb not in (*CARD_VERBS, "offer"):
                return self._turn(line)
        return {}

    def deal(self, deal: deals.Deal, yes: str, no: str) -> Losses:
        """A deal that doesn't help the dog also costs what it gives the partner."""
        me, partner = deal.done_by(self.now.me)
        mine = self._between({yes: me, no: self.now.me})
        theirs = self._between({yes: partner, no: deal.partner})
        gain = mine[no] - mine[yes]
        given = max(theirs[no] - theirs[yes], 0) / len(self.now.rivals)
        net = max(gain - given, 0) if gain > 0 else gain - given
        return {yes: max(-net, 0), no: max(net, 0)}

    def _tokens(self, verb: str) -> Losses:
        me = self.now.me
        if verb == "choice":
            me = replace(me, choice_cards=me.choice_cards - 1)
        return self._between({f"{verb} {TOKENS[k]}": me.given(k) for k in self.now.kinds(verb)})

    def _between(self, dogs: dict[str, Dog]) -> Losses:
        """For one dog with different tokens."""
        outlook = self.outlook
        if self.is_near and all(map(outlook.in_range, dogs.values())):
            worths = {
                line: outlook.wary(dog, outlook.where_it_is(dog)) for line, dog in dogs.items()
            }
            return turns_lost(outlook.plan, worths)
        return self._by_gathering({line: [(1, dog)] for line, dog in dogs.items()})

    def _by_gathering(self, options: dict[str, Outcomes]) -> Losses:
        gathering = gathering_on(self.now.board)
        turns = {
            line: sum(chance * gathering.turns(dog) for chance, dog in outcomes)
            for line, outcomes in options.items()
        }
        return {line: min(one - min(turns.values()), STRANDED) for line, one in turns.items()}

    def _arrow(self) -> Losses:
        now, me, outlook = self.now, self.now.me, self.outlook
        if not self.is_near:
            if me.park_cards and not me.passed_sign:  # The way to the park is onward.
                return {}
            detour = prospects.turns_home(me) + IDLE_VISIT if me.park_cards else STRANDED
            return {"loop": 0, "onward": detour}
        steps, race = now.view["steps_left"], Race(outlook, me)
        worths = {
            "onward": outlook.wary(me, lambda purse: race.onward(purse, steps)),
            "loop": outlook.wary(me, lambda purse: outlook.plan.values(purse).loop[steps - 1]),
        }
        losses = turns_lost(outlook.plan, worths)
        if self._is_now_or_never(steps):
            losses["onward"] = 0
        return losses

    def _is_now_or_never(self, steps: int) -> bool:
        """Whether a rival will be home before the loop is done, and going on could still win."""
        now, outlook = self.now, self.outlook
        rival_is_close = any(
            dog.place == "path"
            and not outlook.missing(dog)
            and prospects.turns_home(dog) < now.board.circuit_turns / 2
            for dog in now.rivals
        )
        if not rival_is_close or outlook.missing(now.me) > 1:
            return False
        on_foot = replace(now.me, park_cards=0)
        race = Race(outlook, on_foot)
        return outlook.best(on_foot, lambda purse: race.onward(purse, steps)) > 0

    def _turn(self, played: str) -> Losses:
        now, outlook = self.now, self.outlook
        if now.me.place == "centre":
            return {"park": 0, "wait": STRANDED}
        after = {line: self._after(line) for line in now.moves if VERB[line] in TRADE_VERBS}
        in_range = {
            line: outcomes
            for line, outcomes in after.items()
            if all(outlook.in_range(dog) for _, dog in outcomes)
        }
        if not self.is_near or (played in after and played not in in_range):
            return self._far_turn(played, after)
        worths = self._endings(now.me)
        cards = {line: self._after(line) for line in now.moves if VERB[line] in CARD_VERBS}
        # A card is worth comparing only when it is the last that the dog needs.
        for line, outcomes in (in_range | ({} if outlook.missing(now.me) else cards)).items():
            if all(outlook.in_range(dog) for _, dog in outcomes):
                worths[line] = sum(
                    odds * max(self._endings(dog).values()) for odds, dog in outcomes
                )
        return turns_lost(outlook.plan, worths)

    def _far_turn(self, played: str, trades: dict[str, Outcomes]) -> Losses:
        now, me = self.now, self.now.me
        if played in trades:
            return self._by_gathering({"roll": [(1, me)], **trades})
        has_company = any(dog.place == "park" for dog in now.rivals)
        if has_company or (any(me.spare) and me.missing):
            return {}
        if played == "stay" and not (me.choice_cards or me.steal_cards or any(me.door_cards)):
            return {"roll": 0, "stay": 1}
        saves_walking = prospects.turns_home(me) > gathering_on(now.board).turns(me)
        if played == "park" and not saves_walking and me.space <= now.board.arrow:
            return {"roll": 0, "park": IDLE_VISIT}
        return {}

    def _endings(self, dog: Dog) -> dict[str, float]:
        """The worth of each way to end the turn."""
        outlook, plan = self.outlook, self.outlook.plan
        if dog.place == "doghouse":
            return {"roll": outlook.wary(dog, outlook.where_it_is(dog))}
        # Trades are weighed without thieves, as the expert does.
        weigh = outlook.best if dog.place == "park" else outlook.wary
        worths = {"roll": weigh(dog, Race(outlook, dog).rolling)}
        if dog.place == "park":
            worths["stay"] = plan.patience * weigh(dog, plan.in_park)
        elif "park" in self.now.moves:
            worths["park"] = weigh(dog, lambda purse: plan.values(purse).parking)
        return worths

    def _after(self, line: str) -> Outcomes:
        """The dog after a transaction."""
        me = self.now.me
        verb, *words = line.split()
        if verb == "steal":
            return [(1, replace(me.given(BONE), steal_cards=me.steal_cards - 1))]
        kind = TOKENS.index(words[0])
        if verb == "choice":
            return [(1, replace(me.given(kind), choice_cards=me.choice_cards - 1))]
        if verb == "redeem":
            return [(1, replace(me.given(kind), door_cards=plus(me.door_cards, kind, -1)))]
        if verb == "swap":
            return [(1, me.given(kind, -SWAP_PRICE).given(TOKENS.index(words[1])))]
        odds = self.now.door_odds
        return [(odds[got], me.given(kind, -1).given(got)) for got in KINDS if odds[got]]
