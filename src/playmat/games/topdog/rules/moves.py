"""Hands each line to its rule. When a rule asks nothing further, the turn goes on or ends."""

from collections.abc import Callable, Sequence

from playmat.core.events import Setup
from playmat.core.players import Player
from playmat.core.state import MAX_ROUNDS
from playmat.games.topdog.edition.model import Edition
from playmat.games.topdog.rules import cards, park, questions, spaces, turn
from playmat.games.topdog.rules.deck import Deck
from playmat.games.topdog.rules.lines import DOOR, PAW, VERB
from playmat.games.topdog.rules.state import Dog, Phase, TopDogState

Rule = Callable[[TopDogState, str], None]

# At the start of a turn, by the line's first word.
_TURN_VERBS: dict[str, Rule] = {
    "roll": turn.roll,
    "park": turn.go_to_park,
    "stay": turn.stay,
    "wait": turn.wait,
    "choice": cards.play_choice_card,
    "steal": cards.play_steal_card,
    "redeem": cards.play_door_card,
    "swap": park.swap,
    "buy": park.buy,
    "offer": park.begin_offer,
}
_TURN_RULES = {line: _TURN_VERBS[verb] for line, verb in VERB.items() if verb in _TURN_VERBS}

# At any other time, by what was asked.
_PHASE_RULES: dict[Phase, Rule] = {
    "opening-die": turn.opening_die_rolled,
    "doghouse-die": turn.doghouse_die_rolled,
    "roll-again": turn.roll,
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


def begin(players: Sequence[Player], edition: Edition) -> TopDogState:
    dogs = [Dog() for _ in players]
    warden = dict(edition.supply)
    helps = tuple([player.help or {} for player in players])
    for dog, given in zip(dogs, helps, strict=True):
        for token, count in given.get("head_start", {}).items():
            dog.tokens[token] = min(count, warden[token])
            warden[token] -= dog.tokens[token]
    return TopDogState(
        edition=edition,
        help=helps,
        dogs=dogs,
        dog=dogs[0],
        warden=warden,
        paw=Deck.of({**edition.paw, "park": edition.paw["park"] - len(dogs)}, PAW),
        door=Deck.of(edition.door, DOOR),
        unasked=edition.question_lines,
        events=[Setup()],
        turn_limit=MAX_ROUNDS * len(dogs),
    )


def play(state: TopDogState, line: str) -> None:
    rule = _TURN_RULES[line] if state.phase == "turn" else _PHASE_RULES[state.phase]
    state.options = ()
    rule(state, line)
    if state.options or state.result:
        return
    if state.has_moved:
        turn.end_turn(state)
    else:
        turn.ask_for_turn(state)
