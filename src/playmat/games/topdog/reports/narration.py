"""Tells Top Dog's events in the sentences of the page's log."""

from collections.abc import Sequence
from itertools import zip_longest

from playmat.core.pictures import with_picture
from playmat.core.state import MAX_ROUNDS, Json
from playmat.core.wording import listed, say
from playmat.games.topdog.rules.kinds import SWAP_PRICE

# The finished offer is told, and not the steps that put it together.
_UNTOLD = ("setup", "offer", "give", "ask")


def tell(event: Json, names: Sequence[str]) -> str | None:
    if event["type"] in _UNTOLD:
        return None
    if event["type"] == "end":
        return _tell_ending(event, names)
    name = None if event["seat"] is None else names[event["seat"]]
    told = say(f"topdog.log.{_key(event)}", **{**event, "name": name, **_values(event, names)})
    # A terminal shows no dog on its way, so it says where the way ends.
    return f"{told} (space {event['to']})" if event["type"] in ("walk", "loop", "exit") else told


def _key(event: Json) -> str:
    kind: str = event["type"]
    match kind:
        case "run-out" if event["token"]:
            return f"run-out.{event['token']}"
        case "answer" if event["right"]:
            return "answer.right"
        case "answer":
            return "answer.wrong-aloud" if event["choice"] is None else "answer.wrong"
        case "send" | "exit":
            return f"{kind}.{event['building']}"
        case "arrive":
            return "arrive.complete" if event["complete"] else "arrive.incomplete"
    return kind


def _values(event: Json, names: Sequence[str]) -> Json:
    """Give the values of an event's sentence that the event doesn't hold as words."""
    match event["type"]:
        case "walk":
            return {"count": event["to"] - event["from"]}
        case "gain" | "door":
            return {"token": say(f"topdog.a.{event['token']}")}
        case "buy":
            return {"token": say(f"topdog.a.{event['paid']}")}
        case "swap":
            return {"tokens": _tokens({event["paid"]: SWAP_PRICE})}
        case "paw":
            return {"card": say(f"topdog.card.{event['card']}")}
        case "steal":
            return {"other": names[event["victim"]]}
        case "question":
            return {"text": with_picture(event["text"], event.get("picture"))}
        case "answer":
            texts = dict(enumerate(choices_in_words(event)))
            return {"answer": texts[event["answer"]], "choice": texts.get(event["choice"])}
        case "propose":
            give, ask = _tokens(event["give"]), _tokens(event["ask"])
            return {"other": names[event["to"]], "give": give, "ask": ask}
        case "accept" | "decline":
            return {"other": names[event["from"]]}
    return {}


def _tell_ending(result: Json, names: Sequence[str]) -> str:
    winners = [names[seat] for seat in result["winners"]]
    won = say("topdog.end.wins", names=listed(winners), count=len(winners))
    if result["ending"] == "normal":
        return won
    return f"{say('topdog.end.' + result['ending'], rounds=MAX_ROUNDS)} {won}"


def choices_in_words(question: Json) -> list[str]:
    pairs = zip_longest(question.get("choices", ()), question.get("pictures", ()))
    return [with_picture(text, picture) for text, picture in pairs]


def terms(offer: Json) -> str:
    return f"{_tokens(offer['give'])} for {_tokens(offer['ask'])}"


def _tokens(counts: dict[str, int]) -> str:
    held = [say(f"topdog.count.{token}", count=count) for token, count in counts.items() if count]
    return listed(held) or say("topdog.nothing")
