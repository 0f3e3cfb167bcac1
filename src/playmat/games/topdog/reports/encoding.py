"""Top Dog in numbers. Dogs are listed in order of play, from the observing seat on."""

from typing import get_args

from playmat.core.encoding import Encoding, Features, one_hot, seats_from
from playmat.core.seat import Seat
from playmat.core.state import MAX_ROUNDS, Json
from playmat.games.topdog.edition.model import Edition
from playmat.games.topdog.rules.kinds import OFFERS_PER_TURN, TOKENS, Place
from playmat.games.topdog.rules.lines import DECISIONS, DIE, DOOR, PAW
from playmat.games.topdog.rules.state import Phase

# A transaction, two rolls, the arrow at each of six steps, an answer and its reward.
_MOST_OTHER_DECISIONS_IN_A_TURN = 12
# Agents can't play with spoken questions, so they never see a judge decide.
_PHASES = tuple(phase for phase in get_args(Phase) if phase != "judge")


class _Observer:
    """Everything is on the table, so there is nothing to recall."""

    def __init__(self, seat: Seat, _recall: bool) -> None:
        self._seat = seat
        self._setup = seat.setup()

    def observe(self) -> Features:
        view = self._seat.view()
        setup = self._setup
        order = seats_from(view["seat"], len(view["dogs"]))
        features: Features = {}
        for seat in order:
            for name, numbers in self._dog(view["dogs"][seat]).items():
                features.setdefault(name, []).extend(numbers)
        offer = view["offer"] or {"to": None, "give": {}, "ask": {}}
        question = view["question"] or {"index": None}
        return {
            **features,
            # `steal` and `offer` name seats by number, so an agent must know its own.
            "seat": one_hot(view["seat"], range(len(order))),
            "turn": one_hot(view["turn"], order),
            "active": one_hot(view["active"], order),
            "phase": one_hot(view["phase"], _PHASES),
            "progress": [
                view["round"] / MAX_ROUNDS,
                view["steps_left"] / len(DIE),
                view["offers_left"] / OFFERS_PER_TURN,
                float(view["has_transacted"]),
            ],
            "warden": _shares(view["warden"], setup["supply"]),
            "paw_deck": _shares(view["paw"]["cards"], setup["paw"]),
            "door_deck": _shares(view["door"]["cards"], setup["door"]),
            "door_card": one_hot(view["door_card"], TOKENS),
            "offer_to": one_hot(offer["to"], order),
            "offer_give": _shares(offer["give"], setup["supply"]),
            "offer_ask": _shares(offer["ask"], setup["supply"]),
            # The last entry stands for no question, so the group is never empty.
            "question": one_hot(question["index"], [*range(setup["questions"]), None]),
        }

    def _dog(self, dog: Json) -> Features:
        setup = self._setup
        goal = setup["goal"]
        return {
            "spaces": one_hot(dog["space"], range(len(setup["path"]))),
            "places": one_hot(dog["place"], get_args(Place)),
            "tokens": _shares(dog["tokens"], setup["supply"]),
            "lacking": [max(goal - dog["tokens"][token], 0) / goal for token in TOKENS],
            "cards": _shares(dog["cards"], {card: setup["paw"][card] for card in dog["cards"]}),
            "door_cards": _shares(dog["door_cards"], setup["door"]),
            "flags": [float(dog["passed_sign"]), float(dog["settled"])],
        }


def _shares(counts: dict[str, int], totals: dict[str, int]) -> list[float]:
    return [counts.get(kind, 0) / max(total, 1) for kind, total in totals.items()]


def _decisions(_edition: Edition) -> tuple[str, ...]:
    return DECISIONS


def _chances(edition: Edition) -> tuple[str, ...]:
    return (*DIE, *PAW.values(), *DOOR.values(), *edition.question_lines)


def _most_decisions(players: int, edition: Edition) -> int:
    # `offer`, `propose` and the reply, with every token of the game named in between.
    offer = 3 + sum(edition.supply.values())
    return MAX_ROUNDS * players * (OFFERS_PER_TURN * offer + _MOST_OTHER_DECISIONS_IN_A_TURN)


ENCODING = Encoding(
    decisions=_decisions,
    chances=_chances,
    most_decisions=_most_decisions,
    observer=_Observer,
)
