"""A game that has only its editions, rules and views can be played everywhere."""

from dataclasses import dataclass, replace
from random import Random

import msgspec
import pytest

import playmat
from playmat.core.editions.loading import Editions
from playmat.core.events import SeatEvent
from playmat.core.game import Game
from playmat.core.players import Pieces
from playmat.core.state import State, highest_wins
from playmat.core.text import unstyled
from playmat.games import GAMES
from playmat.lab.plan import make_plan
from playmat.lab.play import play_game
from tests.support.client import ADA, BOT
from tests.support.games import play_randomly, with_help


@dataclass(frozen=True)
class Heap:
    sticks: int
    name = "Heap"
    most_players = 2
    needs_people = needs_format_2 = False

    @property
    def json(self):
        return msgspec.json.encode({"sticks": self.sticks})


class Take(SeatEvent, frozen=True):
    sticks: int


@dataclass(kw_only=True)
class NimState(State):
    sticks: int

    def fork(self):
        return replace(self, events=[])


def begin(players, heap):
    options = ["pick 1", "pick 2"]
    return NimState(seats=len(players), events=[], turn=0, options=options, sticks=heap.sticks)


def play(state, line):
    """Whoever takes the last stick wins."""
    picked = min(int(line[-1]), state.sticks)
    state.sticks -= picked
    state.events.append(Take(state.turn, picked))
    state.turns_passed += 1
    if state.sticks:
        state.turn = 1 - state.turn
    else:
        state.finish(highest_wins([int(seat == state.turn) for seat in (0, 1)], "normal"))


def check(data):
    return Heap(data["sticks"])


NIM = Game(
    name="nim",
    title="Nim",
    pieces=Pieces("hat", ("top", "bowler"), required=False),
    editions=Editions(
        edition_type=Heap,
        names=("standard",),
        built_in=lambda _name: Heap(7),
        check=check,
        check_new=check,
        typical_turns={"standard": {2: 5}},
    ),
    begin=begin,
    play=play,
    setup=lambda state: {},
    view=lambda state, seat: {"sticks": state.sticks},
    witness=lambda state, event, seat: msgspec.to_builtins(event),
)


@pytest.fixture(autouse=True)
def nim(monkeypatch):
    monkeypatch.setitem(GAMES, "nim", NIM)


def test_it_is_played_recorded_drawn_and_simulated():
    match = playmat.new_match("nim", 2)
    with pytest.raises(playmat.IllegalMove, match="Play 'pick 1' or 'pick 2'"):
        match.play("pick 3")
    match.play(playmat.new_bot("nim", "expert").choose(match.seat(0)))
    assert playmat.load_record(play_randomly(match, 1).record()).result == match.result
    assert unstyled(NIM.text.draw({}, match.seat(0).view(), ["Ada", "Ben"])) == "sticks: 0"
    assert play_game(make_plan("nim", ["random", "expert"], 1), 0).result.ending == "normal"


def test_what_needs_a_missing_part_is_refused_by_its_name():
    with pytest.raises(playmat.BadSetup, match="Nim has no review"):
        playmat.review(play_randomly(playmat.new_match("nim", 2), 1).record(), 0)
    with pytest.raises(playmat.BadSetup, match="Nim has no help"):
        playmat.new_match("nim", with_help({"looks": 3}, None))


@pytest.mark.anyio
async def test_it_is_played_at_a_table_and_can_be_replayed(client):
    code, host = await client.open(ADA, BOT, game="nim", pace=0)
    dice = Random(1)
    async with client.live(code, host) as socket:
        now = await socket.next()
        while not now["result"]:
            if now["legal"]:
                socket.say(version=now["version"], moves=[dice.choice(now["legal"])])
            now = await socket.next()
    replay = await client.ask("GET", f"ui/{code}/replay")
    assert (replay["frames"][-1]["view"], replay["reviews"]) == ({"sticks": 0}, [])
