"""Counts the turns that each face of the die would save a dog. The six add up to nothing."""

from statistics import fmean

from playmat.games.topdog.bots.board import KINDS
from playmat.games.topdog.bots.gathering import gathering_on
from playmat.games.topdog.bots.options import Options
from playmat.games.topdog.bots.situation import Dog
from playmat.games.topdog.rules.kinds import LONGEST_ROLL

# A dog waits one turn in the dog house on average, and an odd die starts that wait anew.
DOGHOUSE_TURNS = 1.0
FACES = range(1, LONGEST_ROLL + 1)


def luck_of_faces(options: Options) -> list[float]:
    me = options.now.me
    if me.place == "doghouse":
        return [-DOGHOUSE_TURNS if pips % 2 else DOGHOUSE_TURNS for pips in FACES]
    lost = _near(options) if options.is_near else _far(me)
    return [fmean(lost) - turns for turns in lost]


def _stops(dog: Dog, pips: int) -> list[int]:
    """List where the walk may end: onward, and by the loop if the dog has that choice."""
    board, target = dog.board, dog.space + pips
    stops = [min(target, board.centre)]
    if dog.missing and dog.space <= board.arrow < target:
        stops.append(min(board.arrow_to + target - board.arrow - 1, board.arrow))
    return stops


def _near(options: Options) -> list[float]:
    me, outlook = options.now.me, options.outlook
    board, plan = me.board, outlook.plan

    def standing(dog: Dog, space: int) -> float:
        return outlook.best(dog, lambda purse: plan.values(purse).path[space])

    def stopping(space: int) -> float:
        if board.path[space] == "bad-dog":
            return outlook.best(me, lambda purse: plan.values(purse).doghouse)
        worth = plain = standing(me, space)
        for chance, kinds in board.finds.get(board.path[space], ()):
            worth += chance * (max(standing(me.given(kind), space) for kind in kinds) - plain)
        return worth

    worths = {str(pips): max(map(stopping, _stops(me, pips))) for pips in FACES}
    return list(outlook.turns_lost(worths).values())


def _far(me: Dog) -> list[float]:
    """Count only what the dog finds, since it will go round the loop anyway."""
    board, gathering = me.board, gathering_on(me.board)
    saved = [gathering.turns(me) - gathering.turns(me.given(kind)) for kind in KINDS]

    def stopping(space: int) -> float:
        if board.path[space] == "bad-dog":
            return DOGHOUSE_TURNS
        finds = board.finds.get(board.path[space], ())
        return -sum(chance * max(saved[kind] for kind in kinds) for chance, kinds in finds)

    return [stopping(_stops(me, pips)[-1]) for pips in FACES]
