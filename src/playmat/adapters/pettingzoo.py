"""Both games as PettingZoo AEC environments."""

from itertools import chain
from numbers import Integral
from random import Random
from typing import Any

from playmat.adapters._common import MissingExtra, returns
from playmat.api import blank_record, seeded
from playmat.core.errors import BadSetup, IllegalMove, quoted
from playmat.core.game import EditionSource
from playmat.core.match import Match
from playmat.core.record import Record
from playmat.core.text import unstyled

try:
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ImportError as error:
    raise MissingExtra("pettingzoo") from error

__all__ = ["env"]

_RENDER_MODES = ("ansi", "human")


def env(
    game: str,
    players: int = 2,
    edition: EditionSource = None,
    *,
    perfect_recall: bool = False,
    render_mode: str | None = "ansi",
) -> Any:
    """An AEC environment. With `perfect_recall`, a Spion agent sees all that it has learnt."""
    if render_mode is not None and render_mode not in _RENDER_MODES:
        raise BadSetup(f"The render mode is 'ansi' or 'human', not {quoted(render_mode)}.")
    blank = blank_record(game, players, edition)
    blank.game.check_bots(blank.edition)
    return OrderEnforcingWrapper(_Environment(blank, perfect_recall, render_mode))


class _Environment(AECEnv):  # type: ignore[misc]  # PettingZoo has no types.
    def __init__(self, blank: Record, recall: bool, render_mode: str | None) -> None:
        super().__init__()
        self._blank = blank
        self._recall = recall
        self._seeds = Random()
        self.render_mode = render_mode
        self.metadata = {
            "name": f"playmat_{blank.game.name}_v0",
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(len(blank.players))]
        self.lines = blank.game.encoding.decisions(blank.edition)
        self._actions = {line: action for action, line in enumerate(self.lines)}

        self._new_match()
        self.features: dict[str, slice] = {}
        size = 0
        for name, numbers in self._observers[0].observe().items():
            self.features[name] = slice(size, size + len(numbers))
            size += len(numbers)
        self.action_spaces = {
            agent: spaces.Discrete(len(self.lines)) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.lines),), np.int8),
            )
            for agent in self.possible_agents
        }

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def _new_match(self) -> None:
        self.match = Match(self._blank.resume(Random(self._seeds.getrandbits(128))))
        observer = self._blank.game.encoding.observer
        self._seats = [self.match.seat(seat) for seat in range(len(self.possible_agents))]
        self._observers = [observer(seat, self._recall) for seat in self._seats]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        # As in Gymnasium, one seed also fixes the games of later resets that give none.
        if seed is not None:
            self._seeds = seeded(seed)
        self._new_match()
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        self._follow_match()

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self.possible_agents.index(agent)
        numbers = chain.from_iterable(self._observers[seat].observe().values())
        mask = np.zeros(len(self.lines), np.int8)
        mask[[self._actions[line] for line in self._seats[seat].legal_moves()]] = 1
        return {"observation": np.fromiter(numbers, np.float32), "action_mask": mask}

    def step(self, action: Any) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if isinstance(action, np.ndarray) and action.size == 1:
            action = action.item()
        if not isinstance(action, Integral) or int(action) not in range(len(self.lines)):
            raise IllegalMove(f"An action is 0 to {len(self.lines) - 1}, not {quoted(action)}.")
        self.match.play(self.lines[int(action)])
        self._follow_match()
        if self.render_mode == "human":
            self.render()

    def _follow_match(self) -> None:
        if self.match.turn is not None:
            self.agent_selection = self.possible_agents[self.match.turn]
        elif result := self.match.result:
            self.rewards = dict(zip(self.agents, returns(result), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self.infos = {agent: {"result": result.as_json()} for agent in self.agents}
            self._accumulate_rewards()

    def render(self) -> str | None:
        """The table as a spectator sees it."""
        if self.render_mode is None:
            return None
        seat = self.match.seat(None)
        text = unstyled(self._blank.game.text.draw(seat.setup(), seat.view(), self.possible_agents))
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release, but PettingZoo wants this wherever there is `render`."""
