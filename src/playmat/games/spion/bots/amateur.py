"""The levels `beginner` and `casual`, which carry out sensible plans with a faulty memory."""

from dataclasses import dataclass
from random import Random

from playmat.core.bot import check_game, moves_to_choose_from
from playmat.core.seat import Seat
from playmat.core.state import Json
from playmat.games.spion.bots.bookmark import Bookmark
from playmat.games.spion.bots.geography import is_small
from playmat.games.spion.bots.memory import Faults, Memory
from playmat.games.spion.rules.board import SPACES, Card
from playmat.games.spion.rules.lines import DECISIONS

# After this many turns without a new agent an amateur settles for a smaller catch.
RESTLESS_TURNS = 3
# How many such turns it sits through before it retires: fewer as the piles grow, and on a
# smaller board than the printed one.
MOST_PATIENCE = 16
LEAST_PATIENCE = 4


@dataclass(frozen=True)
class Character:
    faults: Faults
    # How many agents it likes to catch at once. On a small board it is one fewer.
    catch: int
    # Whether it hurries when a rival looks at an agent that it is after.
    watchful: bool
    most_moves: int


BEGINNER = Character(
    Faults(forgets_agent=0.12, forgets_trail=0.25, mixes_up_neighbours=0.10, misses_move=0.6),
    catch=2,
    watchful=False,
    most_moves=1,
)
CASUAL = Character(
    Faults(forgets_agent=0.02, forgets_trail=0.05, mixes_up_neighbours=0.02, misses_move=0.25),
    catch=3,
    watchful=True,
    most_moves=2,
)


class Amateur:
    def __init__(self, dice: Random, character: Character) -> None:
        self._dice = dice
        self._character = character
        self._memory: Memory | None = None
        self._bookmark = Bookmark()
        self._setup: Json = {}
        self._colour = ""
        self._dry_turns = 0
        self._rivals_looks: dict[int, list[str]] = {}

    def choose(self, seat: Seat) -> str:
        moves = moves_to_choose_from(seat)
        check_game(moves, DECISIONS, "Spion")
        if len(moves) == 1:
            return moves[0]
        view = seat.view()
        known = self._catch_up(seat, view).recall(view["cards"])
        if "notes" in view:
            known = {space: Card(**face) for space, face in view["notes"].items()}
        agents = [space for space, card in known.items() if card.points_for(self._colour) > 0]
        unknown = [space for space in view["cards"] if space not in known]

        if view["phase"] == "lifted":
            return self._dice.choice(moves)
        if view["phase"] == "taking" and agents:
            return f"take {agents[0]}"
        if view["phase"] in ("taking", "moving"):
            return self._move_a_card(view, known, moves)
        if view["phase"] == "start":
            if view["round"] == view["last_round"]:
                return "capture" if agents else "retire"
            if agents and (not unknown or len(agents) >= self._catch_wanted(view, agents)):
                return "capture"
            if not agents and (not unknown or self._dry_turns >= self._patience(view)):
                return "retire"
        return f"look {self._dice.choice(unknown)}" if unknown else self._dice.choice(moves)

    def _catch_up(self, seat: Seat, view: Json) -> Memory:
        me = view["seat"]
        news, afresh = self._bookmark.read_on(seat)
        if afresh or self._memory is None:
            self._setup = seat.setup()
            self._memory = Memory(me, self._character.faults, self._dice, self._setup["spaces"])
            self._colour = view["players"][me]["colour"]
            self._dry_turns = 0
            self._rivals_looks = {}
        for event in news:
            self._memory.witness(event)
            if "face" in event and Card(**event["face"]).points_for(self._colour) > 0:
                self._dry_turns = -1  # The turn's own `done` brings it to 0.
            elif event["type"] == "done" and event["seat"] == me:
                self._dry_turns += 1
            elif event["type"] == "look" and event["seat"] != me:
                earlier = self._rivals_looks.get(event["seat"], [])
                self._rivals_looks[event["seat"]] = [*earlier[-1:], event["space"]]
        return self._memory

    def _watched(self, view: Json) -> list[str]:
        """List the spaces where the rivals who are still playing looked last."""
        return [
            space
            for rival, spaces in self._rivals_looks.items()
            if not view["players"][rival]["out"]
            for space in spaces
        ]

    def _catch_wanted(self, view: Json, agents: list[str]) -> int:
        wanted = self._character.catch - is_small(self._setup)
        if view["players"][view["seat"]]["capture_cards"] == 1:
            wanted += 1
        if self._character.watchful and any(space in agents for space in self._watched(view)):
            wanted -= 1
        return wanted - self._dry_turns // RESTLESS_TURNS

    def _move_a_card(self, view: Json, known: dict[str, Card], moves: list[str]) -> str:
        """Hide one of the bot's own agents, or else a card that a rival has just looked at."""
        moved = [target for _, target in view["marks"]["moved"]]
        still_playing = [seat for seat, player in enumerate(view["players"]) if not player["out"]]
        if len(moved) >= self._character.most_moves or still_playing in ([], [view["seat"]]):
            return "done"
        own_agents = [space for space, card in known.items() if card == (self._colour, "agent")]
        watched = [space for space in self._watched(view) if space not in known]
        for space in own_agents + watched:
            if space not in moved and f"lift {space}" in moves:
                return f"lift {space}"
        return "done"

    def _patience(self, view: Json) -> int:
        at_first = MOST_PATIENCE * len(self._setup["spaces"]) // len(SPACES)
        cards_taken: int = sum(player["pile_size"] for player in view["players"])
        return max(LEAST_PATIENCE, at_first - cards_taken)
