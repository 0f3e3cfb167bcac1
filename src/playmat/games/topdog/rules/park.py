"""The three trades of the park: with the Warden, through the Doggy Door, and between dogs."""

from playmat.games.topdog.rules import cards, effects, events
from playmat.games.topdog.rules.kinds import OFFERS_PER_TURN, SWAP_PRICE, TOKENS
from playmat.games.topdog.rules.lines import (
    ASK,
    BUY,
    DOOR,
    GIVE,
    NAMED,
    NUMBER,
    OFFER,
    REDEEM,
    SWAP,
)
from playmat.games.topdog.rules.state import Offer, TopDogState


def trade_options(state: TopDogState) -> list[str]:
    held = state.dog.tokens
    options: list[str] = []
    for token in TOKENS:
        if held[token] >= SWAP_PRICE:
            options += effects.in_stock(state, SWAP[token])
    if state.door.can_be_drawn():
        options += [BUY[token] for token in TOKENS if held[token]]
    if state.offers_made < OFFERS_PER_TURN:
        options += [OFFER[seat] for seat in range(state.seats) if _may_trade_with(state, seat)]
    return options


def _may_trade_with(state: TopDogState, seat: int) -> bool:
    other = state.dogs[seat]
    if seat == state.seat or not other.settled:
        return False
    return any(state.dog.tokens.values()) or any(other.tokens.values())


def swap(state: TopDogState, line: str) -> None:
    _, paid, got = line.split()
    state.has_transacted = True
    effects.pay(state, paid, SWAP_PRICE)
    state.events.append(events.Swap(state.seat, paid, got))
    effects.gain(state, got, "swap")


def buy(state: TopDogState, line: str) -> None:
    state.has_transacted = True
    effects.pay(state, NAMED[line], 1)
    state.events.append(events.Buy(state.seat, NAMED[line]))
    state.leave_to_chance("draw-door", state.door.options(DOOR))


def door_drawn(state: TopDogState, line: str) -> None:
    state.door_card = token = NAMED[line]
    state.door.cards[token] -= 1
    state.events.append(events.Door(state.seat, token))
    state.ask("door", ["keep", REDEEM[token]] if state.warden[token] else ["keep"])


def door_card_decided(state: TopDogState, line: str) -> None:
    token, state.door_card = state.door_card, None
    assert token is not None
    if line == "keep":
        state.dog.door_cards.append(token)
        state.events.append(events.Keep(state.seat, "door"))
    else:
        cards.redeem(state, token)


def begin_offer(state: TopDogState, line: str) -> None:
    state.offers_made += 1
    state.offer = Offer(to=NUMBER[line])
    state.events.append(events.Offer(state.seat, state.offer.to))
    state.ask("offer", _tokens_to_add(state, state.offer))


def offer_continued(state: TopDogState, line: str) -> None:
    offer = state.offer
    assert offer is not None
    if line == "propose":
        state.events.append(events.Propose(state.seat, offer.to, offer.give, offer.ask))
        state.ask("reply", ["accept", "decline"])
        state.turn = offer.to
        return
    token = NAMED[line]
    if line == GIVE[token]:
        offer.give[token] += 1
        state.events.append(events.Give(state.seat, token))
    else:
        offer.ask[token] += 1
        state.events.append(events.Ask(state.seat, token))
    state.ask("offer", [*_tokens_to_add(state, offer), "propose"])


def _tokens_to_add(state: TopDogState, offer: Offer) -> list[str]:
    mine = state.dog.tokens
    theirs = state.dogs[offer.to].tokens
    gives = []
    asks = []
    for token in TOKENS:
        given = offer.give[token]
        asked = offer.ask[token]
        if given < mine[token] and not asked:
            gives.append(GIVE[token])
        if asked < theirs[token] and not given:
            asks.append(ASK[token])
    return gives + asks


def offer_answered(state: TopDogState, line: str) -> None:
    offer, state.offer = state.offer, None
    assert offer is not None
    reply = events.Accept if line == "accept" else events.Decline
    state.events.append(reply(offer.to, state.seat, offer.give, offer.ask))
    if line == "decline":
        return
    state.has_transacted = True
    for token in TOKENS:
        handed_over = offer.give[token] - offer.ask[token]
        state.dog.tokens[token] -= handed_over
        state.dogs[offer.to].tokens[token] += handed_over
