"""A bot that plays by rules of thumb, as somebody in the family would."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from random import Random

from playmat.core.bot import check_game, moves_to_choose_from
from playmat.core.seat import Seat
from playmat.games.topdog.bots import deals, last_turn, prospects, quiz
from playmat.games.topdog.bots.board import BONE, KINDS, MEAN_ROLL
from playmat.games.topdog.bots.deals import Deal
from playmat.games.topdog.bots.situation import Dog, Situation
from playmat.games.topdog.edition.model import Question
from playmat.games.topdog.rules.kinds import OFFERS_PER_TURN, TOKENS
from playmat.games.topdog.rules.lines import (
    ANSWER,
    BUY,
    CHOICE,
    DECISIONS,
    OFFER,
    REDEEM,
    STEAL,
    SWAP,
    TAKE,
)

# How many times longer a long walk may take, when dogs are sent back on the way.
SETBACKS = 5
# Buying is a long shot when a smaller share of the Doggy Door cards would help.
LONG_SHOT = 0.2
# A dog that has stayed in the park for this many turns is taken to be waiting for company.
WAITING = 2
# A bot that has agreed to meet in the park holds to that for this many rounds.
PROMISE_ROUNDS = 4


@dataclass(frozen=True)
class Skill:
    # The chance of remembering an answer that it knows.
    recall: float
    # The chance of thinking about the best token, victim or time for the park.
    care: float
    # With this many spare tokens for each that it lacks, it goes to the park without thinking.
    thrift: float
    # How many turns it waits in the park for company, even with no deal in sight.
    patience: int


class FamilyBot:
    """It reads the game from its seat at each decision, so it can take over at any point."""

    def __init__(self, skill: Skill, dice: Random, knowledge: Sequence[Question]) -> None:
        self._skill = skill
        self._dice = dice
        self._knowledge = knowledge
        # For each seat that it has agreed to meet in the park, the round until which that holds.
        self._promises: dict[int, int] = {}

    def choose(self, seat: Seat) -> str:
        moves = moves_to_choose_from(seat)
        if "right" in moves:  # A bot can't hear a spoken answer, and so lets it count.
            return "right"
        check_game(moves, DECISIONS, "Top Dog")
        if len(moves) == 1:
            return moves[0]
        now = Situation(seat)
        return self._keep_promise(now) or self.decide(now)

    def hear(self, seat: Seat, speaker: int, phrase: str) -> str | None:
        """Answer a phrase. The bot agrees to meet if a deal would help both, and then comes."""
        now = Situation(seat)
        self._promises.pop(speaker, None)
        if phrase == "no-thanks" or (phrase == "on-my-way" and now.me.place != "park"):
            return None
        deal = self._deal_with(now, now.dogs[speaker]) if now.me.can_meet else None
        needed = [kind for kind in KINDS if phrase == f"need-{TOKENS[kind]}"]
        if not deal or now.view["last_round"] or not all(deal.paid[kind] for kind in needed):
            return None if phrase == "on-my-way" else "no-thanks"
        self._promises[speaker] = now.round + PROMISE_ROUNDS
        if phrase == "on-my-way":
            return None
        return "meet-in-park" if needed or now.me.place == "park" else "on-my-way"

    def _keep_promise(self, now: Situation) -> str | None:
        """Go to the park, or stay there, for as long as a deal that was agreed on still stands."""
        if now.phase != "turn" or now.view["last_round"]:
            return None
        # A phrase may be heard while the bot thinks, so it goes through a copy.
        for seat, until in list(self._promises.items()):
            if now.round <= until and self._deal_with(now, now.dogs[seat]):
                if OFFER[seat] in now.moves and not deals.has_refused(now, now.dogs[seat]):
                    return OFFER[seat]
                return next((line for line in ("park", "stay") if line in now.moves), None)
        return None

    def decide(self, now: Situation) -> str:
        if now.is_last_round and (line := last_turn.choose(now)):
            return line
        match now.phase:
            case "turn":
                return self._turn(now)
            case "arrow":
                return "loop" if _may_loop(now) and self._loops(now) else "onward"
            case "question":
                asked = now.view["question"]
                return ANSWER[quiz.answer(asked, self._knowledge, self._skill.recall, self._dice)]
            case "offer":
                return deals.compose(now)
            case "reply":
                deal = deals.on_the_table(now)
                return "accept" if not any(deal.paid) or self._likes(now, deal) else "decline"
            case "door":
                return REDEEM[now.view["door_card"]]
            case "choice" | "steal" if self._keeps_card(now):
                return "keep"
            case "steal" | "steal-bone":
                return STEAL[self._victim(now).seat]
            case _:
                return TAKE[TOKENS[self._token(now, now.kinds("take"))]]

    def _turn(self, now: Situation) -> str:
        if now.me.place == "centre":
            return "park" if _tries_again(now) else "wait"
        if now.me.place == "park":
            return self._turn_in_park(now)
        if card := self._card(now):
            return card
        return "park" if "park" in now.moves and self._parks(now) else "roll"

    # Tokens and cards

    def _is_careful(self) -> bool:
        return self._dice.random() < self._skill.care

    def _token(self, now: Situation, kinds: list[int]) -> int:
        lacking = [kind for kind in kinds if now.me.lacking[kind]]
        if lacking and not self._is_careful():
            return self._dice.choice(lacking)
        return prospects.scarcest(now.me, kinds)

    def _victim(self, now: Situation) -> Dog:
        victims = now.rivals_to("steal")
        # Shuffled, so that no seat is picked on when dogs are level.
        self._dice.shuffle(victims)
        if self._is_careful():
            return min(victims, key=lambda dog: (dog.place == "waiting", dog.missing))
        return max(victims, key=lambda dog: dog.tokens[BONE])

    def _keeps_card(self, now: Situation) -> bool:
        """Keep a choice card only while the Warden has nothing that the dog lacks."""
        lacking = now.me.lacking
        wanted = any(lacking[kind] for kind in now.kinds("take"))
        return now.phase == "choice" and not wanted and prospects.can_complete(now) and any(lacking)

    def _card(self, now: Situation) -> str | None:
        """Pick a kept card to play, one that gives a lacking token first."""
        lacking = now.me.lacking
        plays = [(kind, REDEEM[TOKENS[kind]]) for kind in now.kinds("redeem")]
        if now.rivals_to("steal"):
            plays.append((BONE, STEAL[self._victim(now).seat]))
        if kinds := now.kinds("choice"):
            kind = self._token(now, kinds)
            if lacking[kind] or not any(lacking) or not prospects.can_complete(now):
                plays.append((kind, CHOICE[TOKENS[kind]]))
        return max(plays, key=lambda play: lacking[play[0]] > 0)[1] if plays else None

    # The way to the centre

    def _loops(self, now: Situation) -> bool:
        if not prospects.can_complete(now):
            return self._plays_on_for_tokens(now)
        # Where the sign stands beyond the arrow, the way to the park is onward.
        return not now.me.park_cards or now.me.passed_sign or _turns_saved_by_park(now) <= 0

    def _plays_on_for_tokens(self, now: Situation) -> bool:
        """With no full set in reach, loop while the dog is behind and could still catch up."""
        behind = max(dog.score for dog in now.rivals) - now.me.score
        if not 0 <= behind < sum(prospects.obtainable(now)):
            return False
        return prospects.has_time(now, behind / now.board.rates[KINDS])

    # The park

    def company(self, now: Situation) -> Deal | None:
        """Find the best deal to be had in the park, with a dog that is there if possible."""
        if not any(now.me.spare):
            return None
        found = [self._deal_with(now, dog) for dog in now.rivals]
        welcome = [deal for deal in found if deal and not deals.has_refused(now, deal.partner)]

        def appeal(deal: Deal) -> tuple[bool, bool, int]:
            return (
                OFFER[deal.partner.seat] in now.moves,
                deal.partner.place == "park",
                sum(deal.got),
            )

        return max(welcome, key=appeal) if welcome else None

    def _deal_with(self, now: Situation, dog: Dog) -> Deal | None:
        deal = deals.even_deal(now.me, dog) if dog.can_meet else None
        return deal if deal and self._likes(now, deal) else None

    def _likes(self, now: Situation, deal: Deal) -> bool:
        return deals.is_fair(now, deal) and not deals.hands_over_the_game(now.me, deal)

    def _parks(self, now: Situation) -> bool:
        """Go for a short cut, for a dog that is there, or to trade spare tokens."""
        me = now.me
        saved = _turns_saved_by_park(now)
        if not me.missing:
            return saved > 0
        if saved == inf or (saved > 0 and self._is_careful()):
            return True
        if not prospects.has_time(now, now.board.circuit_turns):
            return False
        deal = self.company(now)
        if deal and deal.partner.place == "park":
            is_large = 2 * sum(deal.got) >= me.missing
            if is_large or deals.turns_stayed(now, deal.partner) >= WAITING:
                return True
        is_near = me.space - now.board.exits["park"] < len(now.board.circuit) / 2
        is_rich = sum(me.spare) >= self._skill.thrift * me.missing
        return is_near and is_rich and warden_trade(now) is not None

    def _turn_in_park(self, now: Situation) -> str:
        """Make at most one offer in a turn, and trade with the Warden if no dog is expected."""
        deal = self.company(now)
        may_offer = now.view["offers_left"] == OFFERS_PER_TURN
        if deal and may_offer and OFFER[deal.partner.seat] in now.moves:
            return OFFER[deal.partner.seat]
        if card := self._card(now):
            return card
        if prospects.has_time(now) and self._waits_for_company(now, deal):
            return "stay"
        trade = warden_trade(now)
        if trade is not None and trade in now.moves:
            return trade
        return "stay" if trade and _is_worth_staying(now) else "roll"

    def _waits_for_company(self, now: Situation, deal: Deal | None) -> bool:
        """Wait for a dog that has just come, and a little for any that still might."""
        if deal and deal.partner.place == "park":
            return True
        me = now.me
        may_trade = me.missing > 0 and any(me.spare) and any(dog.can_meet for dog in now.rivals)
        patience = max(self._skill.patience, 1 if deal else 0)
        return may_trade and not now.view["last_round"] and deals.turns_stayed(now, me) < patience


def warden_trade(now: Situation) -> str | None:
    """Find a trade with the Warden that pays with spare tokens and may bring a lacking one."""
    me, board = now.me, now.board
    spare = me.spare
    wanted = [kind for kind in KINDS if me.lacking[kind] and now.warden[kind]]
    if not wanted or not any(spare) or not prospects.can_complete(now):
        return None
    paid = max(KINDS, key=lambda kind: spare[kind])
    through_door = [kind for kind in wanted if board.door_cards[kind]]
    if me.pairs and (me.pairs >= me.missing or through_door != wanted):
        beyond_door = [kind for kind in wanted if kind not in through_door]
        got = prospects.scarcest(me, beyond_door or wanted)
        return SWAP[TOKENS[paid]][TOKENS[got]]
    return BUY[TOKENS[paid]] if through_door else None


def _is_worth_staying(now: Situation) -> bool:
    """Stay for one more trade, unless that is a long shot and looping would be quicker."""
    me, door_cards = now.me, now.board.door_cards
    useful_cards = sum(door_cards[kind] for kind in KINDS if me.lacking[kind])
    if me.pairs >= me.missing or useful_cards >= LONG_SHOT * sum(door_cards):
        return True
    return prospects.turns_in_park(now) <= prospects.turns_to_gather(now, me.lacking)


def _tries_again(now: Situation) -> bool:
    in_time = now.round + prospects.turns_home(now.me.in_park()) <= prospects.HOME_BY_ROUND
    return in_time and not now.wins_by_waiting


def _may_loop(now: Situation) -> bool:
    """Rule out a loop near the round limit, and one that would only keep the others waiting."""
    return prospects.has_time(now, now.board.circuit_turns) and not now.wins_by_waiting


def _turns_saved_by_park(now: Situation) -> float:
    """Estimate what the park saves as a short cut, or by trading for all that the dog lacks."""
    me, board = now.me, now.board
    on_foot = prospects.turns_home(me)
    by_park = 1 + prospects.turns_home(me.in_park())
    if not me.missing:
        return on_foot - by_park
    if not prospects.can_complete(now):
        # Playing for the most tokens, it hurries only if the walk might outlast the game.
        return -inf if prospects.has_time(now, SETBACKS * on_foot) else on_foot - by_park
    trading = prospects.turns_in_park(now)
    if not prospects.has_time(now, trading):
        return -inf
    if me.space > board.arrow:
        return inf
    # A dog that isn't complete at the arrow finishes half a loop late, on average.
    late = prospects.turns_to_gather(now, me.lacking) - (board.arrow - me.space) / MEAN_ROLL
    if late > 0:
        on_foot += late + board.circuit_turns / 2
    return on_foot - by_park - (trading - 1)
