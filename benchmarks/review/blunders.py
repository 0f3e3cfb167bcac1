"""Blunders to plant in a bot's game. They share no code with the review.

Each gets the seat and the line that the bot has chosen, and returns the lines to play in its
place, or nothing where it doesn't fit.
"""


def _faces(seat):
    """By space, whether the seat has seen an enemy agent there. Unseen cards are left out."""
    mine = seat.setup()["colours"][seat.number]
    faces = {}
    for event in seat.history():
        if face := event.get("face"):
            faces[event["space"]] = face["kind"] == "agent" and face["colour"] != mine
        elif event["type"] == "take":
            faces.pop(event["space"], None)
        elif event["type"] == "drop" and event["from"] in faces:
            faces[event["space"]] = faces.pop(event["from"])
    return faces


def _seen(seat, agents):
    return [space for space, is_agent in _faces(seat).items() if is_agent == agents]


def _capture(spaces):
    return ["capture", *(f"take {space}" for space in spaces), "done"]


def _is_searching(seat, line):
    """The seat begins a turn with a look, and has seen less than half of the cards."""
    view = seat.view()
    is_early = 2 * len(_faces(seat)) < len(view["cards"])
    return view["phase"] == "start" and line.startswith("look") and is_early


def blind_card(seat, line):
    if line != "capture":
        return None
    looked_at = {event.get("space") for event in seat.history()}
    untouched = [space for space in seat.view()["cards"] if space not in looked_at]
    return untouched and _capture([*_seen(seat, True), untouched[0]])


def bad_card(seat, line):
    bad = _seen(seat, False)
    return line == "capture" and bad and _capture([*_seen(seat, True), bad[0]])


def agent_left(seat, line):
    agents = _seen(seat, True)
    return line == "capture" and len(agents) > 1 and _capture(agents[1:])


def wasted_looks(seat, line):
    known = _seen(seat, False)[:2]
    fits = _is_searching(seat, line) and len(known) == 2
    return fits and [*(f"look {space}" for space in known), "done"]


def early_capture(seat, line):
    agents = _seen(seat, True)
    is_last = seat.view()["players"][seat.number]["capture_cards"] == 1
    return _is_searching(seat, line) and len(agents) <= is_last and _capture(agents)


def late_capture(seat, line):
    """It looks on, although rivals have looked at two of its agents since anybody captured."""
    shared = set()
    for event in seat.history():
        if event["type"] == "capture":
            shared.clear()
        elif event["type"] == "look" and event["seat"] != seat.number:
            shared.add(event["space"])
    unseen = [space for space in seat.view()["cards"] if space not in _faces(seat)][:2]
    fits = line == "capture" and len(shared & set(_seen(seat, True))) > 1 and len(unseen) == 2
    return fits and [*(f"look {space}" for space in unseen), "done"]


def early_retirement(seat, line):
    return _is_searching(seat, line) and ["retire"]


def _dog(seat):
    return seat.view()["dogs"][seat.number]


def _lacking(seat):
    goal = seat.setup()["goal"]
    return {token: max(goal - count, 0) for token, count in _dog(seat)["tokens"].items()}


def _short(seat):
    """How many tokens the dog lacks beyond what its cards could give."""
    dog = _dog(seat)
    cards = dog["cards"]["choice"] + dog["cards"]["steal"] + sum(dog["door_cards"].values())
    return sum(_lacking(seat).values()) - cards


def _steps_home(seat):
    return len(seat.setup()["path"]) - 1 - _dog(seat)["space"]


def spare_token(seat, line):
    lacking = _lacking(seat)
    if not line.startswith("take") or not lacking[line.split()[1]]:
        return None
    return [
        f"take {one}" for one in lacking if not lacking[one] and f"take {one}" in seat.legal_moves()
    ][:1]


def never_steals(seat, line):
    kinder = [move for move in ("skip", "keep", "roll") if move in seat.legal_moves()]
    return line.startswith("steal") and kinder[:1]


def card_kept(seat, line):
    """The card would fill the set, and this roll may reach the centre."""
    fills = line.startswith("choice") and sum(_lacking(seat).values()) == 1
    return fills and _dog(seat)["place"] == "path" and _steps_home(seat) <= 6 and ["roll"]


def past_the_arrow(seat, line):
    return line == "loop" and _short(seat) > 1 and ["onward"]


def short_cut_missed(seat, line):
    """With a full set, it rolls past its last chances of a long short cut."""
    path = seat.setup()["path"]
    saved = path.index("park-exit") - (_dog(seat)["space"] or 0)
    return line == "park" and _short(seat) <= 0 and saved > 10 and ["roll"]


def park_never_used(seat, line):
    return line == "park" and "roll" in seat.legal_moves() and ["roll"]


def idle_in_park(seat, line):
    is_ready = _dog(seat)["place"] == "park" and not any(_lacking(seat).values())
    return line == "roll" and is_ready and "stay" in seat.legal_moves() and ["stay"]


def needed_tokens_swapped(seat, line):
    """It pays two tokens that it needs for one that it doesn't."""
    lacking = _lacking(seat)
    swaps = [move.split() for move in seat.legal_moves() if move.startswith("swap")]
    return [" ".join(swap) for swap in swaps if lacking[swap[1]] and not lacking[swap[2]]][:1]


BLUNDERS = {
    "spion": [
        blind_card,
        bad_card,
        agent_left,
        wasted_looks,
        early_capture,
        late_capture,
        early_retirement,
    ],
    "topdog": [
        spare_token,
        card_kept,
        past_the_arrow,
        short_cut_missed,
        idle_in_park,
        needed_tokens_swapped,
    ],
}
