"""Players are shown everything but the answer to an open question, which only a judge sees.

docs/formats.md explains each key.
"""

from typing import NotRequired, TypedDict

from msgspec import to_builtins

from playmat.core.events import End, Event, Setup
from playmat.core.help import help_as_json
from playmat.core.state import MAX_ROUNDS, Json
from playmat.games.topdog.rules import events
from playmat.games.topdog.rules.kinds import EXITS, OFFERS_PER_TURN, OPENING_PIPS, SWAP_PRICE, Place
from playmat.games.topdog.rules.state import Deck, Dog, Phase, TopDogState

Counts = dict[str, int]
OfferView = TypedDict("OfferView", {"from": int, "to": int, "give": Counts, "ask": Counts})


class SetupView(TypedDict):
    players: int
    name: str
    goal: int
    path: list[str]
    arrow_to: int
    exits: dict[str, int]
    supply: Counts
    paw: Counts
    door: Counts
    questions: int
    swap_price: int
    offers_per_turn: int
    opening_pips: int
    max_rounds: int
    most_players: int
    practice: bool
    spoken: bool
    help: list[Json | None]


class DogView(TypedDict):
    place: Place
    space: int
    tokens: Counts
    complete: bool
    cards: Counts
    door_cards: Counts
    passed_sign: bool
    settled: bool


class DeckView(TypedDict):
    cards: Counts
    discards: Counts


class Wording(TypedDict):
    text: str
    choices: NotRequired[list[str]]


class QuestionView(Wording):
    index: int
    translations: dict[str, Wording]
    languages: NotRequired[dict[str, str]]
    picture: NotRequired[str]
    pictures: NotRequired[list[str]]
    pack: NotRequired[str]
    easy: NotRequired[bool]
    repeat: NotRequired[bool]
    answer: NotRequired[int]


class View(TypedDict):
    seat: int | None
    turn: int | None
    active: int
    first: int
    round: int
    last_round: int | None
    phase: Phase
    goal: int
    dogs: list[DogView]
    warden: Counts
    paw: DeckView
    door: DeckView
    questions_left: int
    die: int | None
    steps_left: int
    has_transacted: bool
    offers_left: int
    question: QuestionView | None
    door_card: str | None
    offer: OfferView | None


def setup(state: TopDogState) -> SetupView:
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
        "offers_per_turn": OFFERS_PER_TURN,
        "opening_pips": OPENING_PIPS,
        "max_rounds": MAX_ROUNDS,
        "most_players": edition.most_players,
        "practice": edition.practice,
        "spoken": edition.spoken,
        "help": [help_as_json(given) for given in state.help],
    }


def view(state: TopDogState, seat: int | None) -> View:
    goal = state.edition.goal
    return {
        "seat": seat,
        "turn": state.turn,
        "active": state.seat,
        "first": state.first_seat,
        "round": state.round,
        "last_round": state.last_round,
        "phase": state.phase,
        "goal": goal,
        "dogs": [_dog(dog, goal) for dog in state.dogs],
        "warden": state.warden.copy(),
        "paw": _deck(state.paw),
        "door": _deck(state.door),
        "questions_left": sum(map(len, state.unasked.values())),
        "die": state.die,
        "steps_left": state.steps_left,
        "has_transacted": state.has_transacted,
        "offers_left": OFFERS_PER_TURN - state.offers_made,
        "question": None if state.question is None else _open_question(state, state.question, seat),
        "door_card": state.door_card,
        "offer": _offer(state),
    }


def shows_secret(state: TopDogState) -> bool:
    return state.phase == "judge"


def _dog(dog: Dog, goal: int) -> DogView:
    door_cards = {"bone": 0, "diamond": 0, "heart": 0}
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


def _deck(deck: Deck) -> DeckView:
    """Show what is left, which anybody could count since cards are drawn face up."""
    return {"cards": deck.cards.copy(), "discards": deck.discards.copy()}


def _open_question(state: TopDogState, index: int, seat: int | None) -> QuestionView:
    judges = state.phase == "judge" and seat == state.turn
    shown = _question(state, index, state.seat, with_choices=judges or not state.edition.spoken)
    if state.dog.repeats:
        shown["repeat"] = True
    if judges:
        shown["answer"] = state.edition.questions[index].answer
    return shown


def _question(state: TopDogState, index: int, asked: int, with_choices: bool) -> QuestionView:
    """Show the question that the seat `asked` got, without its answer."""
    question = state.edition.questions[index]
    translations: dict[str, Wording] = {
        language: {"text": text, "choices": list(choices)} if with_choices else {"text": text}
        for language, (text, choices) in question.translations.items()
    }
    shown: QuestionView = {
        "index": index,
        "text": question.text,
        "choices": list(question.choices),
        "translations": translations,
    }
    if not with_choices:
        del shown["choices"]
    if question.languages:
        shown["languages"] = dict(question.languages)
    if question.picture:
        shown["picture"] = question.picture
    if question.pictures and with_choices:
        shown["pictures"] = list(question.pictures)
    if question.pack:
        shown["pack"] = question.pack
    elif question.easy and state.help[asked].easy:
        shown["easy"] = True
    return shown


def _offer(state: TopDogState) -> OfferView | None:
    offer = state.offer
    if offer is None:
        return None
    return {"from": state.seat, "to": offer.to, "give": dict(offer.give), "ask": dict(offer.ask)}


def witness(state: TopDogState, event: Event, _seat: int | None) -> Json:
    seen: Json = to_builtins(event)
    if isinstance(event, (events.Question, events.Answer)):
        with_choices = isinstance(event, events.Answer) or not state.edition.spoken
        seen.update(_question(state, event.index, event.seat, with_choices))
    elif isinstance(event, Setup):
        seen.update(setup(state))
    elif isinstance(event, End) and state.result:
        seen.update(state.result.as_json())
    return seen
