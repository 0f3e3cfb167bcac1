"""What the plan makes of real dogs, with their kept cards and the risk of being robbed."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from playmat.games.topdog.bots import prospects
from playmat.games.topdog.bots.board import BONE, Tokens
from playmat.games.topdog.bots.plan import Purse, plan_for
from playmat.games.topdog.bots.situation import Dog, Situation, plus
from playmat.games.topdog.rules.kinds import SWAP_PRICE

# The plan looks at dogs that lack this many tokens. More wins no more games, and is slower.
HORIZON = 4
# Beyond this many spaces it looks at one token fewer, so that no decision takes long.
LONG_BOARD = 180
# The chance of losing a bone before the end, if a rival holds a steal card and if none does.
ROBBED_BY_CARD = 0.4
ROBBED_BY_CHANCE = 0.05

Worth = Callable[[Purse], float]


class Outlook:
    def __init__(self, now: Situation) -> None:
        self._now = now
        self.plan = plan_for(now.board)
        self._horizon = HORIZON if len(now.board.path) <= LONG_BOARD else HORIZON - 1

    # Kept cards

    def _lacking(self, dog: Dog) -> Tokens:
        """Once its Doggy Door and steal cards are played."""
        now = self._now
        cards = [min(held, left) for held, left in zip(dog.door_cards, now.warden, strict=True)]
        bones = sum(other.tokens[BONE] for other in now.dogs if other.seat != dog.seat)
        cards[BONE] += min(dog.steal_cards, bones)
        return tuple(max(need - held, 0) for need, held in zip(dog.lacking, cards, strict=True))

    def missing(self, dog: Dog) -> int:
        """How many tokens the dog must still find, beyond those that its cards will give."""
        lacking = self._lacking(dog)
        for_choice = sum(map(min, lacking, self._now.warden))
        return sum(lacking) - min(dog.choice_cards, for_choice)

    def cards_to_play(self, dog: Dog) -> int:
        return dog.missing - self.missing(dog)

    def _purses(self, dog: Dog) -> Iterator[Purse]:
        """One for each way to spend the choice cards."""
        spare = dog.spare
        # Two odd tokens of different kinds make no pair.
        pooled = sum(spare) - (sum(count % SWAP_PRICE for count in spare) > 1)
        lacking = self._lacking(dog)
        cards = sum(lacking) - self.missing(dog)
        most = [min(need, left) for need, left in zip(lacking, self._now.warden, strict=True)]
        for bones in range(min(cards, most[0]) + 1):
            for diamonds in range(min(cards - bones, most[1]) + 1):
                if (hearts := cards - bones - diamonds) <= most[2]:
                    left = (lacking[0] - bones, lacking[1] - diamonds, lacking[2] - hearts)
                    yield Purse(left, pooled, dog.park_cards)

    # Worth

    def in_range(self, dog: Dog) -> bool:
        return self.missing(dog) <= self._horizon

    def guides(self) -> bool:
        """Whether the plan can be trusted with the bot's own dog."""
        now = self._now
        if not self.in_range(now.me) or not prospects.has_time(now):
            return False
        left = plus(now.warden, BONE, now.bones_to_steal)
        if any(need > left[kind] for kind, need in enumerate(now.me.lacking)):
            return False
        return self.standing(now.me) > 0

    def best(self, dog: Dog, worth: Worth) -> float:
        return max(map(worth, self._purses(dog)))

    def wary(self, dog: Dog, worth: Worth) -> float:
        """Allowing for the chance that the dog loses a bone before it is home."""
        thieves = [rival for rival in self._now.rivals if rival.place != "waiting"]
        if not thieves or not dog.tokens[BONE] or self.missing(dog) >= self._horizon:
            return self.best(dog, worth)
        risk = ROBBED_BY_CARD if any(rival.steal_cards for rival in thieves) else ROBBED_BY_CHANCE
        return (1 - risk) * self.best(dog, worth) + risk * self.best(dog.given(BONE, -1), worth)

    def where_it_is(self, dog: Dog) -> Worth:
        """The worth of a purse at the start of that dog's next turn."""
        plan = self.plan
        if dog.place == "park":
            return plan.in_park
        if dog.place == "doghouse":
            return lambda purse: plan.values(purse).doghouse
        if dog.place == "centre":
            return lambda purse: plan.values(purse).parking
        delay = plan.patience if dog.place in ("clinic", "spa") else 1
        return lambda purse: delay * plan.values(purse).path[dog.space]

    def standing(self, dog: Dog) -> float:
        """How well any dog stands, near or far from a full set."""
        if dog.place == "waiting":
            return 0
        if self.in_range(dog):
            return self.best(dog, self.where_it_is(dog))
        board = dog.board
        gathering = prospects.turns_to_complete(self._now, dog)
        from_loop = prospects.turns_home(replace(dog, space=(board.arrow_to + board.arrow) // 2))
        return float(self.plan.patience ** max(gathering + from_loop, prospects.turns_home(dog)))
