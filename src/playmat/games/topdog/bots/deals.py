"""Trades between dogs: which are fair, which to offer, and whom to meet in the park for one."""

from dataclasses import dataclass, replace

from playmat.games.topdog.bots.board import KINDS, Tokens
from playmat.games.topdog.bots.prospects import can_complete
from playmat.games.topdog.bots.situation import Dog, Situation, as_tokens
from playmat.games.topdog.rules.kinds import SWAP_PRICE, TOKENS
from playmat.games.topdog.rules.lines import ASK, GIVE, OFFER


@dataclass(frozen=True)
class Deal:
    """A trade between two dogs as the deciding one sees it, whoever proposes."""

    partner: Dog
    paid: Tokens
    got: Tokens

    def done_by(self, me: Dog) -> tuple[Dog, Dog]:
        """Return the deciding dog and its partner as they would be afterwards."""
        change = [got - paid for got, paid in zip(self.got, self.paid, strict=True)]
        mine = tuple(me.tokens[kind] + change[kind] for kind in KINDS)
        theirs = tuple(self.partner.tokens[kind] - change[kind] for kind in KINDS)
        return replace(me, tokens=mine), replace(self.partner, tokens=theirs)

    def lines(self) -> list[str]:
        """List the lines that offer this deal."""
        gives = [GIVE[TOKENS[kind]] for kind in KINDS for _ in range(self.paid[kind])]
        asks = [ASK[TOKENS[kind]] for kind in KINDS for _ in range(self.got[kind])]
        return [OFFER[self.partner.seat], *gives, *asks, "propose"]


def on_the_table(now: Situation) -> Deal:
    offer = now.view["offer"]
    give, ask = as_tokens(offer["give"]), as_tokens(offer["ask"])
    if offer["from"] == now.me.seat:
        return Deal(now.dogs[offer["to"]], paid=give, got=ask)
    return Deal(now.dogs[offer["from"]], paid=ask, got=give)


def is_fair(now: Situation, deal: Deal) -> bool:
    """Say whether a deal brings a full set nearer at the Warden's price at most, or is pure profit.

    Each fair deal leaves the dog better off than before, so no series of them can milk it.
    """
    me = now.me
    after, _ = deal.done_by(me)
    nearer = me.missing - after.missing
    profit = after.score - me.score
    sold = [kind for kind in KINDS if after.lacking[kind] > me.lacking[kind]]
    if nearer <= 0:
        return profit > 0 and not sold
    # A needed token goes only for more needed ones, and not if it is far harder to come by.
    rates = now.board.rates
    bought = min(rates[kind,] for kind in KINDS if after.lacking[kind] < me.lacking[kind])
    if any(rates[kind,] < bought / 2 for kind in sold):
        return False
    return profit >= 0 or (-profit <= nearer * (SWAP_PRICE - 1) and can_complete(now))


def hands_over_the_game(me: Dog, deal: Deal) -> bool:
    """Say whether a deal fills the partner's set and leaves this dog more than a token short."""
    mine, theirs = deal.done_by(me)
    return deal.partner.missing > 0 and theirs.missing == 0 and mine.missing > 1


def even_deal(me: Dog, partner: Dog) -> Deal | None:
    """Find the largest deal of spare tokens for needed ones, one for one, that suits both dogs."""
    paid, got = _useful(me, partner), _useful(partner, me)
    count = min(len(paid), len(got))
    fewest, most = sorted((me.missing, partner.missing))
    if count == fewest and most > count + 1:  # One of them would hand over the game.
        count -= 1
    return Deal(partner, _tally(paid[:count]), _tally(got[:count])) if count > 0 else None


def _useful(giver: Dog, taker: Dog) -> list[int]:
    spare, lacking = giver.spare, taker.lacking
    scarce_first = sorted(KINDS, key=lambda kind: giver.board.rates[kind,])
    return [kind for kind in scarce_first for _ in range(min(spare[kind], lacking[kind]))]


def _tally(kinds: list[int]) -> Tokens:
    return tuple(kinds.count(kind) for kind in KINDS)


def has_refused(now: Situation, partner: Dog) -> bool:
    """Say whether that dog has lately turned down an offer from the deciding one."""
    return any(
        event["type"] == "decline" and (event["from"], event["seat"]) == (now.me.seat, partner.seat)
        for event in now.recent_events()
    )


def turns_stayed(now: Situation, dog: Dog) -> int:
    """Count the turns for which a dog has stayed in the park since it came."""
    own = [event["type"] for event in now.recent_events() if event["seat"] == dog.seat]
    stays = 0
    for happened in own:
        stays = 0 if happened == "send" else stays + (happened == "stay")
    return stays


def compose(now: Situation) -> str:
    """Choose the next line of the offer that is being put together."""
    draft = on_the_table(now)
    deal = even_deal(now.me, draft.partner)
    if deal and all(
        draft.paid[kind] <= deal.paid[kind] and draft.got[kind] <= deal.got[kind] for kind in KINDS
    ):
        rest = deal.lines()
        for line in draft.lines()[:-1]:
            rest.remove(line)
        return rest[0]
    # Somebody else began this offer. It can't be withdrawn, so ask for enough to make it fair.
    after, _ = draft.done_by(now.me)
    if (asks := now.kinds("ask")) and not is_fair(now, draft):
        return ASK[TOKENS[min(asks, key=lambda kind: after.tokens[kind])]]
    if "propose" in now.moves:
        return "propose"
    return GIVE[TOKENS[max(now.kinds("give"), key=lambda kind: after.tokens[kind])]]
