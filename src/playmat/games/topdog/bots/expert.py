"""The expert adds tactics to the rules of thumb, and overrules them where the plan knows better."""

from dataclasses import replace

from playmat.games.topdog.bots import deals, prospects
from playmat.games.topdog.bots.board import BONE
from playmat.games.topdog.bots.family import FamilyBot, warden_trade
from playmat.games.topdog.bots.options import Options
from playmat.games.topdog.bots.outlook import Outlook
from playmat.games.topdog.bots.situation import Dog, Situation
from playmat.games.topdog.rules.lines import STEAL, VERB

# Only one card can be played in a turn, so a bigger hand would slow the finish down.
MOST_KEPT = 3
# With no full set in reach, the expert hoards tokens until this round at most.
HOARDING_ROUNDS = 60
# Of two thefts that do about the same harm, the one from the dog in front is better.
FRONT_RUNNER = 0.02
# In turns. Rivals gain more from a deal than the plan thinks, since they play less well without.
WORTH_A_DEAL = 0.3
ROUGHLY_EVEN = 0.05


class ExpertBot(FamilyBot):
    def decide(self, now: Situation) -> str:
        usual = super().decide(now)
        is_planned = now.phase in ("turn", "arrow", "pup-cup", "choice", "reward")
        if not is_planned or VERB[usual] == "steal":
            return usual
        line = Options(now, self.company(now)).improve(usual)
        # In the park a card would take the place of a trade, so one is played on the way there.
        if line == "park" and Outlook(now).cards_to_play(now.me):
            return super()._card(now) or line
        # The plan counts the bone, and doesn't care whose it is.
        return STEAL[self._victim(now).seat] if VERB[line] == "steal" else line

    def _victim(self, now: Situation) -> Dog:
        """Rob the rival whose chances fall most, or else the one with the most tokens."""
        victims, outlook = now.rivals_to("steal"), Outlook(now)
        if len(victims) == 1:
            return victims[0]

        def harm(dog: Dog) -> tuple[float, int]:
            robbed = dog.given(BONE, -1)
            return (1 + FRONT_RUNNER) * outlook.standing(dog) - outlook.standing(robbed), dog.score

        self._dice.shuffle(victims)
        return max(victims, key=harm)

    def _keeps_card(self, now: Situation) -> bool:
        """Keep a card if there is time to play it: it can't be stolen, and is spent best later."""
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
        """Hold a card back until time runs short, or until a theft spoils a rival's full set."""
        me, outlook = now.me, Outlook(now)
        card = super()._card(now)
        if card is None or not prospects.can_complete(now):
            return card
        if _is_time_to_strike(now, outlook, me):
            return STEAL[self._victim(now).seat]
        to_play = outlook.cards_to_play(me)
        if not to_play:
            return None
        if me.place == "park":
            return None if warden_trade(now) else card
        # The last turn ends at the centre, so each token still to be found takes a turn before it.
        is_late = to_play >= min(MOST_KEPT, max(me.fewest_turns, outlook.missing(me) + 1))
        return card if is_late or _starves_deck(now, outlook, me) else None

    def _plays_on_for_tokens(self, now: Situation) -> bool:
        """Keep looping while a rival can still gather, since no lead is safe until then."""
        rival_gathers = any(dog.place != "waiting" for dog in now.rivals)
        if rival_gathers and any(prospects.obtainable(now)) and now.round < HOARDING_ROUNDS:
            return True
        return super()._plays_on_for_tokens(now)

    def _likes(self, now: Situation, deal: deals.Deal) -> bool:
        """Take a fair deal only if it raises the bot's share of all dogs' chances."""
        if not super()._likes(now, deal):
            return False
        outlook = Outlook(now)
        others = sum(outlook.standing(dog) for dog in now.rivals if dog is not deal.partner)

        def share(me: Dog, partner: Dog) -> float:
            mine = outlook.standing(me.in_park())
            return mine and mine / (mine + others + outlook.standing(partner.in_park()))

        shares = {"deal": share(*deal.done_by(now.me)), "none": share(now.me, deal.partner)}
        lost = outlook.turns_lost(shares)
        # Against a single rival, an even deal is the best that both will agree to.
        return lost["none"] > WORTH_A_DEAL if others else lost["deal"] < ROUGHLY_EVEN


def _is_time_to_strike(now: Situation, outlook: Outlook, holding: Dog) -> bool:
    """Say whether this is the last turn on which steal cards can surely spoil a rival's set."""
    for dog in now.rivals_to("steal"):
        thefts = dog.spare[BONE] + 1
        about_to_win = dog.place != "waiting" and not outlook.missing(dog)
        if about_to_win and dog.fewest_turns <= thefts <= holding.steal_cards:
            return True
    return False


def _starves_deck(now: Situation, outlook: Outlook, holding: Dog) -> bool:
    """Say whether the dog still needs luck from the deck, and holds more of a card than is left."""
    held = {"choice": holding.choice_cards, "steal": holding.steal_cards}
    return outlook.missing(holding) > 0 and any(
        count > now.in_paw_deck(card) for card, count in held.items()
    )
