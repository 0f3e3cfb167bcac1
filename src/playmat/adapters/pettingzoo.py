"""Both games as PettingZoo AEC environments."""

from operator import attrgetter
from random import Random
from typing import Any

from playmat.adapters import MissingExtra
from playmat.api import blank_record, seeded
from playmat.core.editions.loading import EditionSource
from playmat.core.match import Match
from playmat.core.record import Record

try:
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

    from playmat.adapters._common import RENDER_MODES, Actions, check_render_mode, render, returns
except ImportError as error:
    raise MissingExtra("pettingzoo") from error

__all__ = ["env"]


def env(
    game: str,
    players: int = 2,
    edition: EditionSource = None,
    *,
    perfect_recall: bool = False,
    render_mode: str | None = "ansi",
) -> Any:
    """Make an AEC environment. With `perfect_recall`, a Spion agent sees all that it has learnt.

    >>> table = env("spion", players=2, edition="junior")
    >>> table.reset(seed=7)
    >>> table.step(table.unwrapped.lines.index("retire"))
    >>> table.agent_selection
    'player_1'
    """
    check_render_mode(render_mode)
    return _OrderEnforced(
        _Environment(blank_record(game, players, edition), perfect_recall, render_mode)
    )


def _forwarded(name: str) -> property:
    return property(
        attrgetter(f"env.{name}"), lambda wrapper, value: setattr(wrapper.env, name, value)
    )


class _OrderEnforced(OrderEnforcingWrapper):  # type: ignore[misc]
    """Passes on what every step needs directly, since `__getattr__` is slow at that."""

    agents = _forwarded("agents")
    agent_selection = _forwarded("agent_selection")

    def last(self, observe: bool = True) -> Any:
        return self.env.last(observe)

    def __str__(self) -> str:
        return str(self.env)


class _Environment(AECEnv):  # type: ignore[misc]  # PettingZoo has no types.
    def __init__(self, blank: Record, recall: bool, render_mode: str | None) -> None:
        super().__init__()
        self._blank = blank
        self._recall = recall
        self._seeds = Random()
        self.render_mode = render_mode
        self.metadata = {
            "name": f"playmat_{blank.game.name}_v0",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(len(blank.players))]
        self._actions = Actions(blank)
        self.lines = self._actions.lines

        self._new_match()
        layout = self._observers[0].layout
        self.features = layout.features
        self.action_spaces = {
            agent: spaces.Discrete(len(self.lines)) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (layout.size,), np.float32),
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
        observer = self._actions.encoding.observer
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
        return {
            "observation": np.frombuffer(self._observers[seat].observe(), np.float32),
            "action_mask": self._actions.mask(self._seats[seat].legal_moves()),
        }

    def step(self, action: Any) -> None:
        # The rules truncate no game, but a wrapper may.
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self.match.play(self._actions.line(action))
        self._follow_match()
        if self.render_mode == "human":
            self.render()

    def _follow_match(self) -> None:
        if (turn := self.match.turn) is not None:
            self.agent_selection = self.possible_agents[turn]
        elif result := self.match.result:
            self.rewards = dict(zip(self.agents, returns(result), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self.infos = {agent: {"result": result.as_json()} for agent in self.agents}
            self._accumulate_rewards()

    def render(self) -> str | None:
        return render(self._blank.game, self.match, self.possible_agents, self.render_mode)

    def close(self) -> None:
        """Do nothing. PettingZoo wants this wherever there is `render`."""
