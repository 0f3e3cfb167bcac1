"""The course of a turn: at most one transaction, then `roll`, `park`, `stay` or `wait`."""

from collections.abc import Callable, Sequence
from typing import Final

from playmat.core.events import Setup
from playmat.core.players import Player
from playmat.core.state import highest_wins
from playmat.games.topdog.edition.model import Edition
from playmat.games.topdog.help import Help
from playmat.games.topdog.rules import cards, effects, events, park, questions, spaces
from playmat.games.topdog.rules.kinds import OPENING_PIPS
from playmat.games.topdog.rules.lines import DIE, NUMBER, VERB
from playmat.games.topdog.rules.state import Deck, Dog, Phase, TopDogState

Rule = Callable[[TopDogState, str], None]


def begin(players: Sequence[Player], edition: Edition) -> TopDogState:
    dogs = [Dog() for _ in players]
    warden = dict(edition.supply)
    helps = tuple(Help.from_json(player.help) for player in players)
    for dog, given in zip(dogs, helps, strict=True):
        for token, count in given.head_start.items():
            dog.tokens[token] = min(count, warden[token])
            warden[token] -= dog.tokens[token]
    paw_cards = dict(edition.paw)
    paw_cards["park"] -= len(dogs)
    return TopDogState(
        seats=len(players),
        events=[Setup()],
        options=list(DIE),
        edition=edition,
        help=helps,
        dogs=dogs,
        dog=dogs[0],
        warden=warden,
        paw=Deck(paw_cards, discards=dict.fromkeys(edition.paw, 0)),
        door=Deck(dict(edition.door), discards=dict.fromkeys(edition.door, 0)),
        unasked={pack: list(deck) for pack, deck in edition.decks.items()},
    )


def play(state: TopDogState, line: str) -> None:
    """Hand a line to its rule. When that asks nothing further, the turn goes on or ends."""
    rule = _TURN_RULES[VERB[line]] if state.phase == "turn" else _PHASE_RULES[state.phase]
    state.options = []
    rule(state, line)
    if state.options or state.result:
        return
    if state.has_moved:
        _end_turn(state)
    else:
        _ask_for_turn(state)


def _opening_die_rolled(state: TopDogState, line: str) -> None:
    state.die = NUMBER[line]
    state.events.append(events.OpeningDie(state.seat, state.die))
    if state.die == OPENING_PIPS:
        state.first_seat = state.seat
        state.events.append(events.Begin(state.seat))
        _ask_for_turn(state)
    else:
        state.pass_to_next_dog()
        state.leave_to_chance("opening-die", list(DIE))


def _ask_for_turn(state: TopDogState) -> None:
    dog = state.dog
    match dog.place:
        case "path":
            options = ["roll", "park"] if dog.passed_sign and dog.park_cards else ["roll"]
        case "park":
            dog.settled = True
            options = ["roll", "stay"]
        case "doghouse":
            options = ["roll"]
        case _:
            state.ask("turn", ["wait", "park"])
            return
    if not state.has_transacted:
        if dog.choice_cards or dog.steal_cards or dog.door_cards:
            options += cards.kept_card_options(state)
        if dog.place == "park":
            options += park.trade_options(state)
    state.ask("turn", options)


def _roll(state: TopDogState, _line: str) -> None:
    state.has_moved = True
    place = state.dog.place
    if place == "park":
        effects.put_on_exit(state)
    state.leave_to_chance("doghouse-die" if place == "doghouse" else "die", list(DIE))


def _doghouse_die_rolled(state: TopDogState, line: str) -> None:
    state.die = NUMBER[line]
    state.events.append(events.Die(state.seat, state.die))
    if state.die % 2:
        state.events.append(events.Stuck(state.seat))
    else:
        effects.put_on_exit(state)
        state.ask("roll-again", ["roll"])


def _go_to_park(state: TopDogState, _line: str) -> None:
    state.has_moved = True
    state.dog.park_cards -= 1
    state.paw.discards["park"] += 1
    effects.send(state, "park")


def _stay(state: TopDogState, _line: str) -> None:
    state.has_moved = True
    state.events.append(events.Stay(state.seat))


def _wait(state: TopDogState, _line: str) -> None:
    state.has_moved = True
    spaces.wait(state)


def _end_turn(state: TopDogState) -> None:
    """Pass play on until a dog has something to decide, or the game ends."""
    state.has_transacted = state.has_moved = False
    state.offers_made = 0
    while True:
        state.turns_passed += 1
        if state.is_at_limit():
            state.end(highest_wins(effects.scores(state), state.ending_at_limit()))
            return
        state.pass_to_next_dog()
        place = state.dog.place
        if place in ("clinic", "spa"):
            effects.put_on_exit(state)
        elif place != "waiting":
            _ask_for_turn(state)
            return


# At the start of a turn, the line's first word picks the rule.
_TURN_RULES: Final[dict[str, Rule]] = {
    "roll": _roll,
    "park": _go_to_park,
    "stay": _stay,
    "wait": _wait,
    "choice": cards.play_choice_card,
    "steal": cards.play_steal_card,
    "redeem": cards.play_door_card,
    "swap": park.swap,
    "buy": park.buy,
    "offer": park.begin_offer,
}

# At any other time, what was asked picks it.
_PHASE_RULES: Final[dict[Phase, Rule]] = {
    "opening-die": _opening_die_rolled,
    "doghouse-die": _doghouse_die_rolled,
    "roll-again": _roll,
    "die": spaces.die_rolled,
    "arrow": spaces.arrow_chosen,
    "pup-cup": spaces.pup_cup_chosen,
    "steal-bone": spaces.steal_bone_chosen,
    "paw": cards.paw_drawn,
    "choice": cards.choice_card_decided,
    "steal": cards.steal_card_decided,
    "draw-question": questions.drawn,
    "question": questions.answered,
    "judge": questions.answered,
    "reward": questions.reward_chosen,
    "draw-door": park.door_drawn,
    "door": park.door_card_decided,
    "offer": park.offer_continued,
    "reply": park.offer_answered,
}
