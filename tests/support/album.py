"""Finished games, as the server stores them and as a device's album keeps them."""

from functools import cache

import playmat

_PIECES = {"spion": ["red", "blue", "green"], "topdog": ["beagle", "pug", "husky"]}


@cache
def won_by_ada(game="spion"):
    """The record of a game that Ada wins against Ben."""
    match = playmat.new_match(game, ["Ada", "Ben"], seed=1)
    bots = [playmat.new_bot(game, level, seed=1) for level in ("casual", "random")]
    while match.turn is not None:
        match.play(bots[match.turn].choose(match.seat(match.turn)))
    assert match.result.winners == [0]
    return match.record()


def past(scores, game="spion", marks=(), stand_in=None):
    """`scores` is by name, and a name in lower case is a bot's level."""
    seats = [
        {
            "name": name,
            "piece": piece,
            "bot": name if name.islower() else None,
            "stand_in": "casual" if name == stand_in else None,
        }
        for name, piece in zip(scores, _PIECES[game], strict=False)
    ]
    points = list(scores.values())
    winners = [seat for seat, score in enumerate(points) if score == max(points)]
    entry = {"game": game, "status": "over", "seats": seats, "scores": points}
    return {**entry, "winners": winners, "marks": list(marks)}


def album_of(*games):
    """What a device stores of these games, the oldest first. No server has their tables."""
    kept = [
        {**game, "code": f"OLD{number}", "time": 1_700_000_000_000 + number * 3_600_000}
        for number, game in enumerate(games)
    ]
    return {"stamp": "", "games": {game["code"]: game for game in kept}}
