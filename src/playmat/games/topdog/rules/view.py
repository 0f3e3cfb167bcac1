"""What players are shown: everything but the answer to an open question."""

from playmat.core.state import Event, Json
from playmat.games.topdog.rules.deck import Deck
from playmat.games.topdog.rules.kinds import EXITS, OFFERS_PER_TURN, SWAP_PRICE
from playmat.games.topdog.rules.state import Dog, TopDogState, no_tokens

# The names of each event's details, after its type and seat.
EVENT_DETAILS: dict[str, tuple[str, ...]] = {
    "setup": (),
    "opening-die": ("pips",),
    "begin": (),
    "die": ("pips",),
    "walk": ("from", "to"),
    "loop": ("from", "to"),
    "onward": (),
    "gain": ("token", "source"),
    "run-out": ("token",),
    "steal": ("victim", "source"),
    "skip": (),
    "paw": ("card",),
    "no-card": (),
    "keep": ("card",),
    "question": ("index",),
    "answer": ("index", "choice", "answer", "right"),
    "send": ("building",),
    "exit": ("building", "to"),
    "stuck": (),
    "stay": (),
    "swap": ("paid", "got"),
    "buy": ("paid",),
    "door": ("token",),
    "offer": ("to",),
    "give": ("token",),
    "ask": ("token",),
    "propose": ("to", "give", "ask"),
    "accept": ("from", "give", "ask"),
    "decline": ("from", "give", "ask"),
    "arrive": ("complete",),
    "wait": (),
    "end": (),
}
_EVENT_KEYS = {kind: ("type", "seat", *details) for kind, details in EVENT_DETAILS.items()}


def setup(state: TopDogState) -> Json:
    edition = state.edition
    return {
        "players": len(state.dogs),
        "name": edition.name,
        "goal": edition.goal,
        "path": list(edition.path),
        "arrow_to": edition.arrow_to,
        "exits": {building: edition.landmarks[space] for building, space in EXITS.items()},
        "supply": dict(edition.supply),
        "paw": dict(edition.paw),
        "door": dict(edition.door),
        "questions": len(edition.questions),
        "swap_price": SWAP_PRICE,
    }


def view(state: TopDogState, seat: int | None) -> Json:
    goal = state.edition.goal
    return {
        "seat": seat,
        "turn": state.turn,
        "active": state.seat,
        "first": state.first_seat,
        "round": state.round,
        "phase": state.phase,
        "goal": goal,
        "dogs": [_dog(dog, goal) for dog in state.dogs],
        "warden": state.warden.copy(),
        "paw": _deck(state.paw),
        "door": _deck(state.door),
        "questions_left": len(state.unasked),
        "die": state.die,
        "steps_left": state.steps_left,
        "has_transacted": state.has_transacted,
        "offers_left": OFFERS_PER_TURN - state.offers_made,
        "question": None if state.question is None else _question(state, state.question),
        "door_card": state.door_card,
        "offer": _offer(state),
    }


def reveal(state: TopDogState) -> Json:
    return view(state, None)


def shows_secret(_state: TopDogState) -> bool:
    return False


def _dog(dog: Dog, goal: int) -> Json:
    door_cards = no_tokens()
    for token in dog.door_cards:
        door_cards[token] += 1
    return {
        "place": dog.place,
        "space": dog.space,
        "tokens": dog.tokens.copy(),
        "complete": dog.is_complete(goal),
        "cards": {"park": dog.park_cards, "choice": dog.choice_cards, "steal": dog.steal_cards},
        "door_cards": door_cards,
        "passed_sign": dog.passed_sign,
        "settled": dog.settled,
    }


def _deck(deck: Deck) -> Json:
    """Cards are drawn face up, so anybody could count what is left."""
    return {"cards": deck.cards.copy(), "discards": deck.discards.copy()}


def _question(state: TopDogState, index: int) -> Json:
    return {"index": index, **state.edition.questions[index].as_asked()}


def _offer(state: TopDogState) -> Json | None:
    offer = state.offer
    if offer is None:
        return None
    return {"from": state.seat, "to": offer.to, "give": dict(offer.give), "ask": dict(offer.ask)}


def witness(state: TopDogState, event: Event, _seat: int | None) -> Json:
    kind = event[0]
    seen: Json = dict(zip(_EVENT_KEYS[kind], event))  # noqa: B905 - `strict` is slow.
    if kind == "setup":
        seen.update(setup(state))
    elif kind == "end" and state.result:
        seen.update(state.result.as_json())
    elif kind in ("question", "answer"):
        seen.update(_question(state, seen["index"]))
    elif "give" in seen:
        seen.update(give=dict(seen["give"]), ask=dict(seen["ask"]))
    return seen


def log(state: TopDogState) -> list[Json]:
    return [witness(state, event, None) for event in state.events]
