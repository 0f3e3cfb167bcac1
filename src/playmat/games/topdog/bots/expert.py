"""The expert follows the plan once a full set is near, and the rules of thumb until then."""

from dataclasses import replace

from playmat.games.topdog.bots import deals, prospects
from playmat.games.topdog.bots.board import BONE, KINDS
from playmat.games.topdog.bots.family import FamilyBot
from playmat.games.topdog.bots.outlook import Outlook
from playmat.games.topdog.bots.situation import Dog, Situation
from playmat.games.topdog.rules.kinds import SWAP_PRICE, TOKENS
from playmat.games.topdog.rules.lines import BUY, CHOICE, REDEEM, STEAL, SWAP

# Only one card can be played in a turn, so a bigger hand would slow the finish down.
MOST_KEPT = 3
# With no full set in reach, the expert hoards tokens until this round at most.
HOARDING_ROUNDS = 60
# Of two thefts that do about the same harm, the one from the dog in front is better.
FRONT_RUNNER = 0.02


class ExpertBot(FamilyBot):
    # Tokens and cards

    def _token(self, now: Situation, kinds: list[int]) -> int:
        me, outlook = now.me, Outlook(now)
        kinds = [kind for kind in kinds if me.lacking[kind]] or kinds
        obvious = prospects.scarcest(me.given(BONE, me.steal_cards), kinds)
        if len(kinds) == 1 or not outlook.guides():
            return obvious
        if now.phase == "turn":
            me = replace(me, choice_cards=me.choice_cards - 1)
        here = outlook.where_it_is(me)
        return max(kinds, key=lambda kind: (outlook.wary(me.given(kind), here), kind == obvious))

    def _victim(self, now: Situation) -> Dog:
        """The rival whose chances fall most. If nobody has any, the one with the most tokens."""
        victims, outlook = now.rivals_to("steal"), Outlook(now)
        if len(victims) == 1:
            return victims[0]

        def harm(dog: Dog) -> float:
            robbed = dog.given(BONE, -1)
            return (1 + FRONT_RUNNER) * outlook.standing(dog) - outlook.standing(robbed)

        self._dice.shuffle(victims)
        return max(victims, key=lambda dog: (harm(dog), dog.score))

    def _keeps_card(self, now: Situation) -> bool:
        """A kept card can't be stolen, and is later spent on just what is still missing."""
        me, outlook = now.me, Outlook(now)
        if not prospects.can_complete(now):
            return False
        if now.phase == "choice":
            if not any(me.lacking[kind] for kind in now.kinds("take")):
                return True
            holding = replace(me, choice_cards=me.choice_cards + 1)
        else:
            holding = replace(me, steal_cards=me.steal_cards + 1)
            if _is_time_to_strike(now, outlook, holding):
                return False
        in_time = outlook.cards_to_play(holding) <= min(MOST_KEPT, me.fewest_turns)
        return in_time and not _starves_deck(now, outlook, holding)

    def _card(self, now: Situation) -> str | None:
        me, outlook = now.me, Outlook(now)
        if not (me.choice_cards or me.steal_cards or any(me.door_cards)):
            return None
        if not prospects.can_complete(now):
            return super()._card(now)
        needed = self._needed_card(now)
        to_play = outlook.cards_to_play(me)
        # The last turn ends at the centre, so each token still to be found takes a turn before it.
        if needed and to_play >= max(me.fewest_turns, outlook.missing(me) + 1):
            return needed
        if _is_time_to_strike(now, outlook, me):
            return STEAL[self._victim(now).seat]
        if me.place == "park":
            return None if self._trade(now) else needed
        # In the park a card would take the place of a trade, so one is played on the way there.
        goes_to_park = needed and "park" in now.moves and self._parks(now)
        if goes_to_park or to_play >= MOST_KEPT or _starves_deck(now, outlook, me):
            return needed
        return None

    def _needed_card(self, now: Situation) -> str | None:
        """A card that gives a lacking token. The steal card goes last, since it is a weapon."""
        me = now.me
        for kind in now.kinds("redeem"):
            if me.lacking[kind]:
                return REDEEM[TOKENS[kind]]
        steals = me.steal_cards if now.rivals_to("steal") else 0
        after_stealing = me.given(BONE, steals).lacking
        if kinds := [kind for kind in now.kinds("choice") if after_stealing[kind]]:
            return CHOICE[TOKENS[self._token(now, kinds)]]
        return STEAL[self._victim(now).seat] if steals and me.lacking[BONE] else None

    # The way to the centre

    def _loops(self, now: Situation) -> bool:
        me, outlook = now.me, Outlook(now)
        if not outlook.guides():
            return super()._loops(now)
        plan, steps = outlook.plan, now.view["steps_left"]
        loop = outlook.wary(me, lambda purse: plan.values(purse).loop[steps - 1])
        # Going onward, the dog may be at the centre before it has played all of its cards.
        turns = max(replace(me, space=me.space + steps).fewest_turns, 0)
        if outlook.cards_to_play(me) > turns:
            choice_cards = min(me.choice_cards, turns)
            me = replace(me, choice_cards=choice_cards, steal_cards=0, door_cards=(0, 0, 0))
            if not outlook.in_range(me):
                return True
        return loop > outlook.wary(me, lambda purse: plan.values(purse).onward[steps - 1])

    def _plays_on_for_tokens(self, now: Situation) -> bool:
        """A lead is not safe while a rival can still gather."""
        rival_gathers = any(dog.place != "waiting" for dog in now.rivals)
        if rival_gathers and any(prospects.obtainable(now)) and now.round < HOARDING_ROUNDS:
            return True
        return super()._plays_on_for_tokens(now)

    # The park

    def _parks(self, now: Situation) -> bool:
        me, outlook = now.me, Outlook(now)
        if not outlook.guides():
            return super()._parks(now)
        values = outlook.plan.values
        parking = outlook.wary(me, lambda purse: values(purse).parking)
        return parking > outlook.wary(me, lambda purse: values(purse).rolling[me.space])

    def _stays(self, now: Situation) -> bool:
        me, outlook = now.me, Outlook(now)
        if not outlook.guides():
            return super()._stays(now)
        if not outlook.missing(me) and outlook.cards_to_play(me) >= me.fewest_turns:
            return True
        next_turn = outlook.plan.patience * max(_trades(now, outlook).values(), default=0)
        return next_turn > outlook.best(me, outlook.plan.leaving_park)

    def _trade(self, now: Situation) -> str | None:
        outlook = Outlook(now)
        if not outlook.guides():
            return super()._trade(now)
        trades = _trades(now, outlook)
        best = max(trades, key=trades.__getitem__, default=None)
        if best and trades[best] > outlook.best(now.me, outlook.plan.leaving_park):
            return best
        return None

    def _likes(self, now: Situation, deal: deals.Deal) -> bool:
        """A fair deal must also not lower the bot's share of all dogs' chances."""
        if not deals.is_fair(now, deal):
            return False
        standing = Outlook(now).standing
        me, partner = deal.done_by(now.me)
        others = sum(standing(dog) for dog in now.rivals if dog is not deal.partner)
        before = standing(now.me) * (others + standing(partner))
        return standing(me) * (others + standing(deal.partner)) >= before


def _trades(now: Situation, outlook: Outlook) -> dict[str, float]:
    """The worth of each trade with the Warden that pays with spare tokens."""
    me, plan = now.me, outlook.plan
    spare = me.spare
    wanted = [kind for kind in KINDS if me.lacking[kind] and now.warden[kind]]
    # A spare bone guards against thieves, so it is the last to go.
    payers = [kind for kind in reversed(KINDS) if spare[kind]]
    trades: dict[str, float] = {}
    if not payers or not outlook.missing(me):
        return trades
    if pairs := [kind for kind in payers if spare[kind] >= SWAP_PRICE]:
        for got in wanted:
            swapped = me.given(pairs[0], -SWAP_PRICE).given(got)
            line = SWAP[TOKENS[pairs[0]]][TOKENS[got]]
            trades[line] = outlook.best(swapped, plan.after_transaction)
    odds = now.door_odds
    if any(now.board.door_cards[kind] for kind in wanted):
        paid = max(payers, key=lambda kind: spare[kind] % SWAP_PRICE)
        # With no useful card left in the deck, buying on is the way to the discards.
        odds = odds if any(odds[kind] for kind in wanted) else [odd / 2 for odd in plan.door_odds]
        trades[BUY[TOKENS[paid]]] = outlook.best(me, lambda purse: plan.buying(purse, odds))
    return trades


def _is_time_to_strike(now: Situation, outlook: Outlook, holding: Dog) -> bool:
    """Whether this is the last turn on which steal cards can surely spoil a rival's full set."""
    for dog in now.rivals_to("steal"):
        thefts = dog.spare[BONE] + 1
        about_to_win = dog.place != "waiting" and not outlook.missing(dog)
        if about_to_win and dog.fewest_turns <= thefts <= holding.steal_cards:
            return True
    return False


def _starves_deck(now: Situation, outlook: Outlook, holding: Dog) -> bool:
    """Whether the dog still needs luck from the deck, and holds more of a card than is left."""
    held = {"choice": holding.choice_cards, "steal": holding.steal_cards}
    return outlook.missing(holding) > 0 and any(
        count > now.in_paw_deck(card) for card, count in held.items()
    )
