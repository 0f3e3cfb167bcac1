"""Records that stop at each kind of decision, on small editions of the tests' own."""

from tests.support.games import ScriptedTopDog, edition

NAMES = ["Maximiliane Wolkenstein", "Großmutter Hildegard", "Ben", "W" * 24, "Ada", "<b>Rex</b>"]
QUESTION = {
    "text": "What is a baby dog called?",
    "choices": ["A kitten", "A puppy", "A foal"],
    "answer": 1,
    "easy": True,
    "translations": {
        "de": {"text": "Wie heißt ein Hundebaby?", "choices": ["Küken", "Welpe", "Fohlen"]}
    },
}
LONG_QUESTION = {
    "text": "<img src=x> Grandma's dog\n" + "Donaudampfschifffahrt" * 5 + " and so on," * 15,
    "choices": [f"{letter} " + "is a very long answer, " * 12 for letter in "wxyz"],
    "answer": 3,
}
# A dog that rolls ones draws a card in every turn, and passes the sign with its second step.
PAWS = "start park-sign" + " paw" * 14
SHORT = (
    "start paw paw paw cross spa-exit doghouse-exit park-sign arrow park-exit plain plain centre"
)
# A game on this board takes few turns, and meets most kinds of decision.
WHOLE_GAME = edition(
    "start paw park-sign pup-cup paw cross steal-bone paw spa-exit paw doghouse-exit bone paw "
    "park-exit pup-cup paw arrow paw centre",
    goal=1,
    arrow_to=9,
)


def begin(path=PAWS, players=2, help=None, **changes):
    """A game in which seat 0 has the `help`, and has rolled the opening 4."""
    paw = dict.fromkeys(edition()["paw"], 40)
    written = edition(path, **{"questions": [QUESTION, LONG_QUESTION], "paw": paw, **changes})
    seats = [{"name": name} for name in NAMES[:players]]
    if help:
        seats[0]["help"] = help
    return ScriptedTopDog("topdog", seats, written).play("die 4")


def draw(game, *cards, pips=1):
    """A round in which every dog steps onto a paw and draws the same card, for each card.

    The dogs roll `pips` in the first round, and ones after that.
    """
    for card in cards:
        for _ in game.state.dogs:
            game.roll(pips).play(f"paw {card}")
            if "keep" in game.legal:
                game.play("keep")
        pips = 1
    return game


def stocked(players=2, **changes):
    """Every dog is past the sign with two bones, two diamonds and a heart."""
    game = begin(players=players, **{"goal": 3, **changes})
    return draw(game, "bone", "bone", "diamond", "diamond", "heart", pips=2)


def drawn(card, players=2, **changes):
    return stocked(players, **changes).roll(1).play(f"paw {card}")


def asked(index=0, players=2, **changes):
    return drawn("question", players, **changes).play(f"question {index}")


def in_park(players=2):
    """All dogs have settled in the park, each with a choice card and a steal card."""
    game = draw(stocked(players), "choice", "steal")
    return game.play(*["park"] * players, *["stay"] * players)


def offered(players=2):
    return in_park(players).play("offer 1", "give bone", "give bone", "ask heart", "propose")


def at_the_door(players=2):
    return in_park(players).play("buy bone", "door heart")


def on_space(kind, players=2):
    """Seat 0 stops there while every dog has a bone."""
    return draw(begin(f"start paw {kind}", players), "bone").roll(1)


def at_the_arrow(players=2):
    """Seat 0 has two steps left, tokens missing, and no park card."""
    game = begin("start park-sign park-exit plain arrow", players, arrow_to=1)
    game.roll(*[3] * players).play("park").roll(*[1] * (players - 1))
    return game.roll(4)


def at_the_centre(players=2):
    game = begin(SHORT, players).roll(*[6] * players)
    for _ in range(players):
        game.roll(6).play("onward")
    return game


def a_card_short(players=2):
    """Seat 0 is near the podium, and its choice card would complete its set."""
    game = draw(begin(SHORT, players, goal=1), "bone", "heart", "choice")
    return game.roll(*[4] * players)


def won(players=2):
    return a_card_short(players).play("choice diamond").roll(6)


def won_with_fewer(players=2):
    """Seat 0 wins with one of each, while every other dog has three bones and a heart."""
    path = SHORT.replace("paw paw paw cross", "paw paw paw paw cross").replace("plain plain ", "")
    game = begin(path, players, goal=1)
    for mine in ("bone", "diamond", "heart", "park"):
        game.roll(1).play(f"paw {mine}")
        for _ in range(players - 1):
            game.roll(1).play("paw heart" if mine == "heart" else "paw bone")
    return game.roll(*[2] * players).roll(6)


def out_of_time(players=2):
    """The last round is over, and seat 0 has one token more than the others."""
    game = begin("start bone", players).roll(1).play("last-round")
    while not game.result:
        game.roll(2)
    return game


def all_waiting(players=2):
    """Nobody has a token, so all share the win."""
    return at_the_centre(players).play(*["wait"] * players)
