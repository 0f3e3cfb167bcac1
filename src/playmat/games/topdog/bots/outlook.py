"""What the plan makes of real dogs, with their kept cards and the risk of being robbed."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from math import ceil, fsum, log
from statistics import fmean

from playmat.games.topdog.bots import prospects
from playmat.games.topdog.bots.board import BONE, Tokens
from playmat.games.topdog.bots.plan import Purse, plan_for
from playmat.games.topdog.bots.situation import Dog, Situation, plus
from playmat.games.topdog.rules.kinds import LONGEST_ROLL, SWAP_PRICE

# The plan looks at dogs that lack this many tokens. More wins no more games, and is slower.
HORIZON = 4
# Beyond this many spaces it looks at one token fewer, so that no decision takes long.
LONG_BOARD = 180
# The chance of losing a bone before the end, if a rival holds a steal card and if none does.
ROBBED_BY_CARD = 0.4
ROBBED_BY_CHANCE = 0.05
# A dog that is stranded at the centre never finishes. That counts as this many turns lost.
STRANDED = 20.0

Worth = Callable[[Purse], float]


class Outlook:
    def __init__(self, now: Situation) -> None:
        self._now = now
        self.plan = plan_for(now.board)
        self._horizon = HORIZON if len(now.board.path) <= LONG_BOARD else HORIZON - 1

    # Kept cards

    def _lacking(self, dog: Dog) -> Tokens:
        """Count what the dog would lack after playing its Doggy Door and steal cards."""
        now = self._now
        cards = [min(held, left) for held, left in zip(dog.door_cards, now.warden, strict=True)]
        bones = sum(other.tokens[BONE] for other in now.dogs if other.seat != dog.seat)
        cards[BONE] += min(dog.steal_cards, bones)
        return tuple(max(need - held, 0) for need, held in zip(dog.lacking, cards, strict=True))

    def missing(self, dog: Dog) -> int:
        """Count the tokens that the dog must still find, beyond those that its cards will give."""
        lacking = self._lacking(dog)
        for_choice = sum(map(min, lacking, self._now.warden))
        return sum(lacking) - min(dog.choice_cards, for_choice)

    def cards_to_play(self, dog: Dog) -> int:
        return dog.missing - self.missing(dog)

    def _purses(self, dog: Dog) -> Iterator[Purse]:
        """Yield a purse for each way to spend the choice cards."""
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
        """Say whether the plan can be trusted with the bot's own dog."""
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
        """Give the worth, allowing for the chance that the dog loses a bone before it is home."""
        thieves = [rival for rival in self._now.rivals if rival.place != "waiting"]
        if not thieves or not dog.tokens[BONE] or self.missing(dog) >= self._horizon:
            return self.best(dog, worth)
        risk = ROBBED_BY_CARD if any(rival.steal_cards for rival in thieves) else ROBBED_BY_CHANCE
        return (1 - risk) * self.best(dog, worth) + risk * self.best(dog.given(BONE, -1), worth)

    def turns_lost(self, worths: dict[str, float]) -> dict[str, float]:
        """Count for each option how many turns more it takes than the best."""
        best = max(worths.values())
        if not best:
            return dict.fromkeys(worths, 0.0)
        return {
            option: min(STRANDED, log(worth / best, self.plan.patience)) if worth else STRANDED
            for option, worth in worths.items()
        }

    def where_it_is(self, dog: Dog) -> Worth:
        """Return the function that gives a purse's worth at the start of that dog's next turn."""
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
        """Estimate how well any dog stands, near or far from a full set."""
        if dog.place == "waiting":
            return 0
        if self.in_range(dog):
            return self.best(dog, self.where_it_is(dog))
        board = dog.board
        gathering = prospects.turns_to_complete(self._now, dog)
        from_loop = prospects.turns_home(replace(dog, space=(board.arrow_to + board.arrow) // 2))
        return float(self.plan.patience ** max(gathering + from_loop, prospects.turns_home(dog)))


class Race:
    """Corrects the plan, which counts a kept card as a token although each takes a turn to play."""

    def __init__(self, outlook: Outlook, dog: Dog) -> None:
        self._plan = outlook.plan
        self._board = dog.board
        self._lacking = dog.lacking
        self._cards = outlook.cards_to_play(dog)
        self._space = dog.space
        self._known: dict[tuple[Purse, int, int], float] = {}

    def rolling(self, purse: Purse) -> float:
        """Give the worth of rolling now, with no further card in this turn."""
        return self._rolling(purse, self._space, self._cards)

    def onward(self, purse: Purse, steps: int) -> float:
        values, target = self._plan.values(purse), self._board.arrow + steps
        if self._cards <= self._fewest_turns(target):
            return values.onward[steps - 1]
        return values.parking if any(purse.lacking) else self._stopping(purse, target, self._cards)

    def _fewest_turns(self, space: int) -> int:
        return max(0, ceil((self._board.centre - space) / LONGEST_ROLL))

    def _rolling(self, purse: Purse, space: int, cards: int) -> float:
        if any(purse.lacking) or cards < self._fewest_turns(space):
            return self._plan.values(purse).rolling[space]
        key = (purse, space, cards)
        if key not in self._known:
            walks = [self._walking(purse, space, pips + 1, cards) for pips in range(LONGEST_ROLL)]
            self._known[key] = self._plan.patience * fmean(walks)
        return self._known[key]

    def _walking(self, purse: Purse, space: int, pips: int, cards: int) -> float:
        board = self._board
        targets = [space + pips]
        if space <= board.arrow < space + pips:
            targets.append(min(board.arrow_to + space + pips - board.arrow - 1, board.arrow))
        return max(self._stopping(purse, target, cards) for target in targets)

    def _stopping(self, purse: Purse, space: int, cards: int) -> float:
        """Count on a card in the next turn, and on a token from the space that may save another."""
        if space >= self._board.centre:
            return self._plan.values(purse).parking
        finds = self._board.finds.get(self._board.path[space], ())
        lucky = fsum(chance for chance, kinds in finds if any(self._lacking[k] for k in kinds))
        with_find, without = (self._rolling(purse, space, cards - used) for used in (2, 1))
        return lucky * with_find + (1 - lucky) * without
