"""Counts the turns that each option of a decision loses against the best one.

Near a full set the plan says so. Further away, the time to gather what is lacking does. The expert,
the hints, the highlights and the review all go by these figures.
"""

from dataclasses import replace

from playmat.games.topdog.bots import deals, prospects
from playmat.games.topdog.bots.board import BONE, KINDS
from playmat.games.topdog.bots.deals import Deal
from playmat.games.topdog.bots.gathering import gathering_on
from playmat.games.topdog.bots.outlook import STRANDED, Outlook, Race
from playmat.games.topdog.bots.situation import Dog, Situation, plus
from playmat.games.topdog.rules.kinds import SWAP_PRICE, TOKENS
from playmat.games.topdog.rules.lines import OFFER, VERB

# A line that is left out isn't judged.
Losses = dict[str, float]
# What a line may lead to, with the chance of each.
Outcomes = list[tuple[float, Dog]]

CARD_VERBS = ("choice", "steal", "redeem")
TRADE_VERBS = ("swap", "buy")
# The estimates are rough, so a smaller loss of turns proves nothing.
CLEAR = 0.6
# A visit to the park that brings nothing costs its turn, and the card.
IDLE_VISIT = 1.5
# Where only the number of tokens counts, each is taken to be worth a turn.
TURNS_A_TOKEN = 1.0
# The chance of a deal in the next turn, with a dog in the park and with one that has yet to come.
WITH_COMPANY = 0.9
WITH_NEWCOMER = 0.2
# After this many turns in the park, no other dog is expected any more.
LONGEST_WAIT = 2


class Options:
    def __init__(self, now: Situation, company: Deal | None) -> None:
        """Judge the decision. `company` is the deal that the dog could make in the park."""
        self.now = now
        self.outlook = Outlook(now)
        self.is_near = self.outlook.guides()
        self.is_race = _is_race(now)
        self._company = company
        self.losses = self._in_a_race() if self.is_race else self._for_most_tokens()

    def improve(self, usual: str) -> str:
        """Return the line that loses least, or the usual one if it is as good or isn't judged."""
        losses = self.losses
        if usual not in losses:
            return usual
        rivals = [line for line in losses if not self.passes_over_a_need(line, usual)]
        # When to play a card is a matter of tactics, so only a clear loss overrules that.
        alike = [line for line in rivals if _card_in(line) == _card_in(usual)]
        if min(losses[line] for line in alike) < CLEAR:
            rivals = alike
        return min([usual, *rivals], key=lambda line: round(losses[line], 6))

    def passes_over_a_need(self, line: str, other: str) -> bool:
        """Say whether a line picks no lacking token, where the other line would get one."""
        lacking = [token for token, count in zip(TOKENS, self.now.me.lacking, strict=True) if count]
        is_pick = VERB[line] in ("skip", "take", "choice")
        return is_pick and token_of(other) in lacking and token_of(line) not in lacking

    def _in_a_race(self) -> Losses:
        now, me = self.now, self.now.me
        match now.phase:
            case "pup-cup" | "choice" | "reward":
                return self._between({line: self._after(line) for line in self._lines("take")})
            case "steal-bone":
                return self._between({line: self._after(line) for line in now.moves})
            case "arrow":
                return self._arrow()
            case "reply":
                return self._deal("accept", "decline")
            case "offer":
                return {"propose": self._deal("propose", "")["propose"]}
            case "turn" if me.place == "centre":
                return {"park": 0.0, "wait": STRANDED}
            case "turn":
                return self._near_turn() if self.is_near else self._far_turn()
        return {}

    def _for_most_tokens(self) -> Losses:
        now = self.now
        if now.phase in ("reply", "offer"):
            deal = deals.on_the_table(now)
            lost = TURNS_A_TOKEN * max(sum(deal.paid) - sum(deal.got), 0)
            return {"accept": lost, "decline": 0.0} if now.phase == "reply" else {"propose": lost}
        gains = self._lines(*CARD_VERBS, "take")
        if not gains or not (now.is_last_round or now.phase == "steal-bone"):
            return {}
        passes = self._lines("skip", "roll", "stay", "park", "keep")
        return dict.fromkeys(gains, 0.0) | dict.fromkeys(passes, TURNS_A_TOKEN)

    def _lines(self, *verbs: str) -> list[str]:
        return [line for line in self.now.moves if VERB[line] in verbs]

    def _deal(self, yes: str, no: str) -> Losses:
        """Judge the offer on the table. An unfair one also costs what it gives the partner."""
        now, deal = self.now, deals.on_the_table(self.now)
        me, partner = deal.done_by(now.me)
        mine = self._between({yes: [(1.0, me)], no: [(1.0, now.me)]})
        theirs = self._between({yes: [(1.0, partner)], no: [(1.0, deal.partner)]})
        gain = mine[no] - mine[yes] - max(theirs[no] - theirs[yes], 0.0) / len(now.rivals)
        return {yes: 0.0 if deals.is_fair(now, deal) else max(-gain, 0.0), no: max(gain, 0.0)}

    def _between(self, options: dict[str, Outcomes]) -> Losses:
        """Compare what different tokens would do for one dog."""
        outlook = self.outlook
        dogs = {line: outcomes[0][1] for line, outcomes in options.items()}
        if self.is_near and all(outlook.in_range(dog) for dog in dogs.values()):
            return outlook.turns_lost(
                {line: outlook.wary(dog, outlook.where_it_is(dog)) for line, dog in dogs.items()}
            )
        turns = {line: self._turns_to_gather(outcomes) for line, outcomes in options.items()}
        return {line: min(one - min(turns.values()), STRANDED) for line, one in turns.items()}

    def _turns_to_gather(self, outcomes: Outcomes) -> float:
        gathering = gathering_on(self.now.board)
        return sum(chance * gathering.turns(dog) for chance, dog in outcomes)

    def _harm(self, line: str) -> float:
        """Estimate the turns by which a transaction sets the dog back."""
        before = self._turns_to_gather([(1.0, self.now.me)])
        return min(max(self._turns_to_gather(self._after(line)) - before, 0.0), STRANDED)

    def _arrow(self) -> Losses:
        now, me, outlook = self.now, self.now.me, self.outlook
        if not self.is_near:
            if me.park_cards and not me.passed_sign:  # The way to the park is onward.
                return {}
            detour = prospects.turns_home(me) + IDLE_VISIT if me.park_cards else STRANDED
            return {"loop": 0.0, "onward": detour}
        steps: int = now.view["steps_left"]
        race = Race(outlook, me)
        loop = outlook.wary(me, lambda purse: outlook.plan.values(purse).loop[steps - 1])
        onward = outlook.wary(me, lambda purse: race.onward(purse, steps))
        losses = outlook.turns_lost({"loop": loop, "onward": onward})
        # A gamble is the better way if the loop would come too late, but never clearly so.
        if losses["onward"] and self.is_now_or_never():
            return {"onward": 0.0, "loop": CLEAR / 2}
        return losses

    def is_now_or_never(self) -> bool:
        """Say whether a rival will be home before a loop is done, and going on could still win."""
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
        race, steps = Race(outlook, on_foot), now.view["steps_left"]
        return outlook.best(on_foot, lambda purse: race.onward(purse, steps)) > 0

    def _far_turn(self) -> Losses:
        """Judge only what is plainly useless, since the plan doesn't reach this far."""
        now, me = self.now, self.now.me
        losses = {line: self._harm(line) for line in self._lines(*TRADE_VERBS)}
        losses |= self._between({line: self._after(line) for line in self._lines("choice")})
        if any(dog.place == "park" for dog in now.rivals) or (any(me.spare) and me.missing):
            return losses
        if "stay" in now.moves and not me.keeps_cards:
            return {"roll": 0.0, "stay": 1.0} | losses
        saves_walking = prospects.turns_home(me) > self._turns_to_gather([(1.0, me)])
        if "park" in now.moves and not saves_walking and me.space <= now.board.arrow:
            return {"roll": 0.0, "park": IDLE_VISIT} | losses
        return losses

    def _near_turn(self) -> Losses:
        now, me, outlook, deal = self.now, self.now.me, self.outlook, self._company
        worths = self._endings(me)
        others: list[str] = []
        for line in self._lines(*CARD_VERBS, *TRADE_VERBS):
            outcomes = self._after(line)
            # The plan knows nothing of paying with needed tokens, or of stealing to spoil a set.
            is_weapon = VERB[line] == "steal" and not me.lacking[BONE]
            if is_weapon or any(self._is_set_back(dog) for _, dog in outcomes):
                others.append(line)
            else:
                worths[line] = sum(odds * max(self._endings(d).values()) for odds, d in outcomes)
        if deal and OFFER[deal.partner.seat] in now.moves:
            worths[OFFER[deal.partner.seat]] = max(self._endings(deal.done_by(me)[0]).values())
        if "stay" in worths and not now.view["has_transacted"]:
            # A turn in which the dog does nothing only puts off what it could do now.
            best_now = max(worth for line, worth in worths.items() if line != "stay")
            worths["stay"] = self._with_company(me, outlook.plan.patience * best_now)
        losses = outlook.turns_lost(worths)
        idling = min(losses[line] for line in self._lines("roll", "stay", "park"))
        return losses | {line: max(idling, self._harm(line)) for line in others}

    def _is_set_back(self, dog: Dog) -> bool:
        """Say whether the dog has paid with a needed token, or wasted a card."""
        me = self.now.me
        has_paid = any(dog.lacking[kind] > me.lacking[kind] for kind in KINDS)
        return has_paid or self.outlook.missing(dog) > self.outlook.missing(me)

    def _endings(self, dog: Dog) -> dict[str, float]:
        """Give the worth of each way to end the turn."""
        outlook, plan = self.outlook, self.outlook.plan
        if dog.place == "doghouse":
            return {"roll": outlook.wary(dog, outlook.where_it_is(dog))}
        race = Race(outlook, dog)
        if dog.place == "park":
            staying = plan.patience * outlook.best(dog, plan.in_park)
            return {
                "roll": outlook.best(dog, race.rolling),
                "stay": self._with_company(dog, staying),
            }
        worths = {"roll": outlook.wary(dog, race.rolling)}
        if "park" in self.now.moves:
            parking = outlook.wary(dog, lambda purse: plan.values(purse).parking)
            worths["park"] = self._with_company(dog, parking)
        return worths

    def _with_company(self, dog: Dog, alone: float) -> float:
        """Add the chance of a deal to the worth of beginning the next turn in the park."""
        deal = deals.even_deal(dog, self._company.partner) if self._company else None
        if deal is None or (deal.partner.place != "park" and dog.place != "park"):
            return alone
        chance = WITH_COMPANY
        if deal.partner.place != "park":
            chance = WITH_NEWCOMER if deals.turns_stayed(self.now, dog) < LONGEST_WAIT else 0.0
        after = deal.done_by(dog)[0].in_park()
        plan = self.outlook.plan
        met = plan.patience * self.outlook.best(after, plan.after_transaction)
        return alone + chance * max(met - alone, 0.0)

    def _after(self, line: str) -> Outcomes:
        """List what the dog may be like after a line that gets it a token."""
        me = self.now.me
        verb, *words = line.split()
        if verb == "skip":
            return [(1.0, me)]
        if verb == "steal":
            cards = me.steal_cards - (self.now.phase == "turn")
            return [(1.0, replace(me.given(BONE), steal_cards=cards))]
        kind = TOKENS.index(words[0])
        if verb == "take":
            return [(1.0, me.given(kind))]
        if verb == "choice":
            return [(1.0, replace(me.given(kind), choice_cards=me.choice_cards - 1))]
        if verb == "redeem":
            return [(1.0, replace(me.given(kind), door_cards=plus(me.door_cards, kind, -1)))]
        if verb == "swap":
            return [(1.0, me.given(kind, -SWAP_PRICE).given(TOKENS.index(words[1])))]
        odds = self.now.door_odds
        return [(odds[got], me.given(kind, -1).given(got)) for got in KINDS if odds[got]]


def _is_race(now: Situation) -> bool:
    """Say whether the dog plays for a full set, and not for the most tokens."""
    if now.is_last_round or now.wins_by_waiting:
        return False
    return prospects.has_time(now, now.board.circuit_turns) and prospects.can_complete(now)


def token_of(line: str) -> str | None:
    """Name the token that a line gets."""
    if VERB[line] == "steal":
        return "bone"
    return line.split()[-1] if VERB[line] in ("take", "choice", "redeem", "swap") else None


def _card_in(line: str) -> str | None:
    return VERB[line] if VERB[line] in CARD_VERBS else None
