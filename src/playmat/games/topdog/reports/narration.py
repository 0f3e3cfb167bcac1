"""Top Dog's events as English sentences."""

from collections.abc import Sequence

from playmat.core.state import Json
from playmat.core.text import tell_last_round, tell_winners
from playmat.core.wording import counted, listed

BUILDINGS = {"clinic": "clinic", "spa": "spa", "doghouse": "dog house", "park": "park"}

# Each is filled from its event, with {name} for the dog that acts.
_SENTENCES = {
    "opening-die": "{name} rolls a {pips} to see who begins.",
    "begin": "{name} begins.",
    "die": "{name} rolls a {pips}.",
    "walk": "{name} walks to space {to}.",
    "loop": "{name} takes the loop back to space {to}.",
    "onward": "{name} walks on past the arrow.",
    "gain": "{name} gets a {token}.",
    "skip": "{name} steals nothing.",
    "paw": "{name} draws a {card} card.",
    "no-card": "There is no paw card left to draw.",
    "keep": "{name} keeps the card.",
    "question": "{name} is asked: {text}",
    "stuck": "{name} stays in the dog house.",
    "stay": "{name} stays in the park.",
    "swap": "{name} pays the Warden two {paid}s.",
    "buy": "{name} pays a {paid} for a Doggy Door card.",
    "door": "The card shows a {token}.",
    "accept": "{name} accepts.",
    "decline": "{name} declines.",
    "wait": "{name} waits at the centre for good.",
}
_ENDINGS = {"most-tokens": "Every dog is waiting. "}


def tell(event: Json, names: Sequence[str]) -> str | None:
    kind = event["type"]
    if kind == "end":
        return _ENDINGS.get(event["ending"], "") + tell_winners(event, names)
    if kind == "last-round":
        return tell_last_round(event)
    if event["seat"] is None:
        return None
    name = names[event["seat"]]
    if kind in _SENTENCES:
        return _SENTENCES[kind].format_map({**event, "name": name})
    return _composed(event, name, names)


def _composed(event: Json, name: str, names: Sequence[str]) -> str | None:
    match event["type"]:
        case "run-out":
            return f"The Warden has no {event['token'] or 'token'} left for {name}."
        case "steal":
            return f"{name} steals a bone from {names[event['victim']]}."
        case "answer":
            choices = event["choices"]
            verdict = "Right!" if event["right"] else f"The answer is: {choices[event['answer']]}."
            if event["choice"] is None:
                return f"{name} answers aloud. {verdict}"
            return f"{name} says: {choices[event['choice']]}. {verdict}"
        case "send":
            return f"{name} goes to the {BUILDINGS[event['building']]}."
        case "exit":
            return f"{name} leaves the {BUILDINGS[event['building']]} for space {event['to']}."
        case "propose":
            return f"{name} offers {names[event['to']]} {terms(event)}."
        case "arrive":
            return f"{name} reaches the centre with {'a' if event['complete'] else 'no'} full set."
    return None


def terms(offer: Json) -> str:
    return f"{_tokens(offer['give'])} for {_tokens(offer['ask'])}"


def _tokens(counts: dict[str, int]) -> str:
    return listed([counted(count, token) for token, count in counts.items() if count]) or "nothing"
