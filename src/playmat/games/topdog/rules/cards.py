"""Paw cards, and playing a card that a dog has kept."""

from playmat.games.topdog.rules import effects, events, questions
from playmat.games.topdog.rules.kinds import TOKENS
from playmat.games.topdog.rules.lines import CHOICE, NAMED, NUMBER, PAW, REDEEM, TAKE
from playmat.games.topdog.rules.state import TopDogState


def draw_paw_card(state: TopDogState) -> None:
    if options := state.paw.options(PAW):
        state.leave_to_chance("paw", options)
    else:
        state.events.append(events.NoCard(state.seat))


def paw_drawn(state: TopDogState, line: str) -> None:
    card = NAMED[line]
    state.paw.cards[card] -= 1
    state.events.append(events.Paw(state.seat, card))
    if card == "park":
        state.dog.park_cards += 1
    elif card == "choice":
        state.ask("choice", [*effects.in_stock(state, TAKE), "keep"])
    elif card == "steal":
        state.ask("steal", [*effects.steal_options(state), "keep"])
    else:
        state.paw.discards[card] += 1
        if card in TOKENS:
            effects.gain(state, card, "paw")
        else:
            _obey(state, card)


def _obey(state: TopDogState, card: str) -> None:
    match card:
        case "question":
            questions.draw(state)
        case "clinic":
            effects.send(state, "clinic")
            effects.gain(state, "bone", "clinic")
        case "spa":
            effects.send(state, "spa")
            effects.gain(state, "diamond", "spa")
        case "doghouse":
            effects.send(state, "doghouse")


def choice_card_decided(state: TopDogState, line: str) -> None:
    if line == "keep":
        state.dog.choice_cards += 1
        state.events.append(events.Keep(state.seat, "choice"))
    else:
        state.paw.discards["choice"] += 1
        effects.gain(state, NAMED[line], "choice")


def steal_card_decided(state: TopDogState, line: str) -> None:
    if line == "keep":
        state.dog.steal_cards += 1
        state.events.append(events.Keep(state.seat, "steal"))
    else:
        state.paw.discards["steal"] += 1
        effects.steal(state, NUMBER[line], "card")


def kept_card_options(state: TopDogState) -> list[str]:
    dog = state.dog
    options = effects.in_stock(state, CHOICE) if dog.choice_cards else []
    if dog.steal_cards:
        options += effects.steal_options(state)
    if dog.door_cards:
        for token, line in REDEEM.items():
            if token in dog.door_cards and state.warden[token]:
                options.append(line)
    return options


def play_choice_card(state: TopDogState, line: str) -> None:
    state.has_transacted = True
    state.dog.choice_cards -= 1
    choice_card_decided(state, line)


def play_steal_card(state: TopDogState, line: str) -> None:
    state.has_transacted = True
    state.dog.steal_cards -= 1
    steal_card_decided(state, line)


def play_door_card(state: TopDogState, line: str) -> None:
    state.has_transacted = True
    state.dog.door_cards.remove(NAMED[line])
    redeem(state, NAMED[line])


def redeem(state: TopDogState, token: str) -> None:
    state.door.discards[token] += 1
    effects.gain(state, token, "door")
