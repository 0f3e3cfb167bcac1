"""A bot that plays by rules of thumb, as somebody in the family would."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from random import Random

from playmat.core.bot import check_game, moves_to_choose_from
from playmat.core.seat import Seat
from playmat.games.topdog.bots import deals, last_turn, prospects, quiz
from playmat.games.topdog.bots.board import BONE, KINDS, MEAN_ROLL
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


@dataclass(frozen=True)
class Skill:
    # The chance of remembering an answer that it knows.
    recall: float
    # The chance of thinking about which token or victim is best, rather than taking a fair one.
    care: float
    # How many turns the park must seem to save before the bot thinks of going there.
    park_blindness: float


class FamilyBot:
    """It keeps nothing between decisions but its dice, so it can take over a seat at any point."""

    def __init__(self, skill: Skill, dice: Random, knowledge: Sequence[Question]) -> None:
        self._skill = skill
        self._dice = dice
        self._knowledge = knowledge

    def choose(self, seat: Seat) -> str:
        moves = moves_to_choose_from(seat)
        if "right" in moves:  # A bot can't hear a spoken answer, and so lets it count.
            return "right"
        check_game(moves, DECISIONS, "Top Dog")
        if len(moves) == 1:
            return moves[0]
        now = Situation(seat, moves)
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
        place = now.me.place
        if place == "centre":
            return "park" if self._tries_again(now) else "wait"
        if not now.view["has_transacted"] and (line := self._transaction(now)):
            return line
        if place == "park":
            return "stay" if self._stays(now) else "roll"
        return "park" if "park" in now.moves and self._parks(now) else "roll"

    def _transaction(self, now: Situation) -> str | None:
        if now.me.place == "park":
            return self._offer(now) or self._card(now) or self._trade(now)
        return self._card(now)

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
        """A choice card is kept only while the Warden has nothing that the dog lacks."""
        lacking = now.me.lacking
        wanted = any(lacking[kind] for kind in now.kinds("take"))
        return now.phase == "choice" and not wanted and prospects.can_complete(now) and any(lacking)

    def _card(self, now: Situation) -> str | None:
        """A kept card to play, one that gives a lacking token first."""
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
        return not (now.me.park_cards and not now.me.passed_sign and self._parks(now))

    def _plays_on_for_tokens(self, now: Situation) -> bool:
        """With no full set in reach, it loops while it is behind and could still catch up."""
        behind = max(dog.score for dog in now.rivals) - now.me.score
        if not 0 <= behind < sum(prospects.obtainable(now)):
            return False
        return prospects.has_time(now, behind / now.board.rates[KINDS])

    def _tries_again(self, now: Situation) -> bool:
        in_time = now.round + prospects.turns_home(now.me.in_park()) <= prospects.HOME_BY_ROUND
        return in_time and not _wins_by_waiting(now)

    # The park

    def _parks(self, now: Situation) -> bool:
        return _turns_saved_by_park(now) > self._skill.park_blindness or self._partner_waits(now)

    def _partner_waits(self, now: Situation) -> bool:
        """Whether a dog is waiting in the park with which a deal would fill the bot's set."""
        for dog in now.rivals:
            deal = deals.even_deal(now.me, dog) if dog.place == "park" else None
            if not deal or sum(deal.got) < now.me.missing or not self._likes(now, deal):
                continue
            if deals.waits_for_company(now, dog) and not deals.would_pester(now, dog):
                return True
        return False

    def _stays(self, now: Situation) -> bool:
        """For one more trade, unless that is a long shot and looping would be quicker."""
        me, door_cards = now.me, now.board.door_cards
        if not self._trade(now):
            return False
        useful_cards = sum(door_cards[kind] for kind in KINDS if me.lacking[kind])
        if me.pairs >= me.missing or useful_cards >= LONG_SHOT * sum(door_cards):
            return True
        return prospects.turns_in_park(now) <= prospects.turns_to_gather(now, me.lacking)

    def _trade(self, now: Situation) -> str | None:
        """A trade with the Warden that pays with spare tokens and may bring a lacking one."""
        me, board = now.me, now.board
        spare = me.spare
        wanted = [kind for kind in KINDS if me.lacking[kind] and now.warden[kind]]
        if not wanted or not any(spare) or not prospects.can_complete(now):
            return None
        paid = max(KINDS, key=spare.__getitem__)
        through_door = [kind for kind in wanted if board.door_cards[kind]]
        if me.pairs and (me.pairs >= me.missing or through_door != wanted):
            beyond_door = [kind for kind in wanted if kind not in through_door]
            got = prospects.scarcest(me, beyond_door or wanted)
            return SWAP[TOKENS[paid]][TOKENS[got]]
        return BUY[TOKENS[paid]] if through_door else None

    def _offer(self, now: Situation) -> str | None:
        """At most one offer in a turn, and only of a deal that helps both dogs."""
        if now.view["offers_left"] < OFFERS_PER_TURN:
            return None
        possible = (deals.even_deal(now.me, partner) for partner in now.rivals_to("offer"))
        for deal in sorted(filter(None, possible), key=lambda deal: -sum(deal.got)):
            if self._likes(now, deal) and not deals.would_pester(now, deal.partner):
                return OFFER[deal.partner.seat]
        return None

    def _likes(self, now: Situation, deal: deals.Deal) -> bool:
        me, partner = deal.done_by(now.me)
        hands_over_the_game = deal.partner.missing and not partner.missing and me.missing
        return deals.is_fair(now, deal) and not hands_over_the_game


def _wins_by_waiting(now: Situation) -> bool:
    return all(dog.place == "waiting" and dog.score < now.me.score for dog in now.rivals)


def _may_loop(now: Situation) -> bool:
    """Not near the round limit, nor for a full set that would only keep the others waiting."""
    return prospects.has_time(now, now.board.circuit_turns) and not _wins_by_waiting(now)


def _turns_saved_by_park(now: Situation) -> float:
    """As a short cut, or by trading for all that the dog lacks."""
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
