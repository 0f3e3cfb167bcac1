"""Trades between dogs: which are fair, which to offer, and when to leave a dog in peace."""

from dataclasses import dataclass, replace

from playmat.games.topdog.bots.board import KINDS, Tokens
from playmat.games.topdog.bots.prospects import can_complete
from playmat.games.topdog.bots.situation import Dog, Situation, as_tokens
from playmat.games.topdog.rules.kinds import SWAP_PRICE, TOKENS
from playmat.games.topdog.rules.lines import ASK, GIVE

# A dog that has said no this often is not asked again in that game.
REFUSALS = 2


@dataclass(frozen=True)
class Deal:
    """As the bot sees it, whoever proposes."""

    partner: Dog
    paid: Tokens
    got: Tokens

    def done_by(self, me: Dog) -> tuple[Dog, Dog]:
        """The bot's dog and its partner afterwards."""
        change = [got - paid for got, paid in zip(self.got, self.paid, strict=True)]
        mine = tuple(me.tokens[kind] + change[kind] for kind in KINDS)
        theirs = tuple(self.partner.tokens[kind] - change[kind] for kind in KINDS)
        return replace(me, tokens=mine), replace(self.partner, tokens=theirs)


def on_the_table(now: Situation) -> Deal:
    offer = now.view["offer"]
    give, ask = as_tokens(offer["give"]), as_tokens(offer["ask"])
    if offer["from"] == now.me.seat:
        return Deal(now.dogs[offer["to"]], paid=give, got=ask)
    return Deal(now.dogs[offer["from"]], paid=ask, got=give)


def is_fair(now: Situation, deal: Deal) -> bool:
    """Whether it brings a full set nearer at no more than the Warden's price, or is pure profit.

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


def even_deal(me: Dog, partner: Dog) -> Deal | None:
    """Spare tokens for needed ones both ways, as many as possible and one for one."""
    paid, got = _useful(me, partner), _useful(partner, me)
    count = min(len(paid), len(got))
    if not count:
        return None
    return Deal(partner, _tally(paid[:count]), _tally(got[:count]))


def _useful(giver: Dog, taker: Dog) -> list[int]:
    spare, lacking = giver.spare, taker.lacking
    scarce_first = sorted(KINDS, key=lambda kind: giver.board.rates[kind,])
    return [kind for kind in scarce_first for _ in range(min(spare[kind], lacking[kind]))]


def _tally(kinds: list[int]) -> Tokens:
    return tuple(kinds.count(kind) for kind in KINDS)


def would_pester(now: Situation, partner: Dog) -> bool:
    """A refusal holds until one of the two dogs comes to the park anew."""
    pair = (now.me.seat, partner.seat)
    refusals = 0
    standing = False
    for event in now.seat.history():
        if event["type"] == "decline" and (event["from"], event["seat"]) == pair:
            refusals += 1
            standing = True
        elif event["type"] == "send" and event["seat"] in pair:
            standing = False
    return standing or refusals >= REFUSALS


def waits_for_company(now: Situation, dog: Dog) -> bool:
    """Whether the dog spent its last turn in the park doing nothing."""
    idle = busy = False
    for event in now.seat.history():
        if event["type"] == "accept" and event["from"] == dog.seat:
            busy = True
        elif event["seat"] == dog.seat and event["type"] != "decline":
            idle = event["type"] == "stay" and not busy
            busy = event["type"] in ("gain", "keep", "steal")
    return idle


def compose(now: Situation) -> str:
    """The next line of the offer that is being put together."""
    draft = on_the_table(now)
    deal = even_deal(now.me, draft.partner)
    if deal and all(
        draft.paid[kind] <= deal.paid[kind] and draft.got[kind] <= deal.got[kind] for kind in KINDS
    ):
        gives = [GIVE[TOKENS[kind]] for kind in KINDS if draft.paid[kind] < deal.paid[kind]]
        asks = [ASK[TOKENS[kind]] for kind in KINDS if draft.got[kind] < deal.got[kind]]
        return (*gives, *asks, "propose")[0]
    return _rescue(now, draft)


def _rescue(now: Situation, draft: Deal) -> str:
    """Somebody else began this offer, and it can't be withdrawn: ask for enough to make it fair."""
    after, _ = draft.done_by(now.me)
    if (asks := now.kinds("ask")) and not is_fair(now, draft):
        return ASK[TOKENS[min(asks, key=after.tokens.__getitem__)]]
    if "propose" in now.moves:
        return "propose"
    return GIVE[TOKENS[max(now.kinds("give"), key=after.tokens.__getitem__)]]
