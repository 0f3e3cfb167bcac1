"""One learner among built-in bots as a Gymnasium environment, and its policy as a bot.

Importing this registers `playmat/spion-v0` and `playmat/topdog-v0`.
"""

from collections.abc import Callable, Sequence
from numbers import Integral
from random import Random
from typing import Any

from playmat.adapters import MissingExtra
from playmat.api import blank_record
from playmat.core.bot import Bot, check_level, moves_to_choose_from
from playmat.core.editions.loading import EditionSource
from playmat.core.errors import BadSetup, IllegalMove, quoted
from playmat.core.match import Match
from playmat.core.record import Record
from playmat.core.seat import Seat
from playmat.core.state import MAX_ROUNDS, MIN_PLAYERS, Json
from playmat.games import GAMES

try:
    import gymnasium
    import numpy as np
    from numpy.typing import NDArray

    from playmat.adapters._common import RENDER_MODES, Actions, check_render_mode, render, returns
except ImportError as error:
    raise MissingExtra("gymnasium") from error

__all__ = ["as_bot", "env"]

Observation = NDArray[np.float32]
Mask = NDArray[np.bool_]


def env(
    game: str,
    opponents: Sequence[str] = ("casual",),
    edition: EditionSource = None,
    perfect_recall: bool = False,
    *,
    reward: str = "win",
    max_rounds: int = MAX_ROUNDS,
    render_mode: str | None = None,
) -> gymnasium.Env[Observation, Any]:
    """Make an environment in which the learner plays against a bot of each level in `opponents`.

    The `reward` is for the "win", or for each change of the learner's "score". An episode is
    truncated after `max_rounds`.

    >>> table = env("spion", opponents=["beginner"], edition="junior")
    >>> observation, info = table.reset(seed=7)
    >>> observation, reward, terminated, truncated, info = table.step(info["action_mask"].argmax())
    >>> reward, terminated
    (0.0, False)
    """
    levels = [opponents] if isinstance(opponents, str) else list(opponents)
    for level in levels:
        check_level(level)
    if reward not in ("win", "score"):
        raise BadSetup(f"The reward is 'win' or 'score', not {quoted(reward)}.")
    if not isinstance(max_rounds, Integral) or not 1 <= int(max_rounds) <= MAX_ROUNDS:
        raise BadSetup(f"max_rounds is 1 to {MAX_ROUNDS}, not {quoted(max_rounds)}.")
    check_render_mode(render_mode)
    blank = blank_record(game, len(levels) + 1, edition)
    return _Environment(blank, levels, perfect_recall, reward, int(max_rounds), render_mode)


def as_bot(
    policy: Callable[[Observation, Mask], Any],
    game: str,
    edition: EditionSource = None,
    perfect_recall: bool = False,
) -> Bot:
    """Make a bot whose moves come from `policy(observation, mask)`, both as `env` gives them.

    >>> import playmat
    >>> first_legal = as_bot(lambda observation, mask: mask.argmax(), "spion")
    >>> first_legal.choose(playmat.new_match("spion", 2).seat(0))
    'look a1'
    """
    return _PolicyBot(policy, blank_record(game, MIN_PLAYERS, edition), perfect_recall)


class _Environment(gymnasium.Env[Observation, Any]):
    def __init__(
        self,
        blank: Record,
        levels: list[str],
        recall: bool,
        reward: str,
        max_rounds: int,
        render_mode: str | None,
    ) -> None:
        self._blank = blank
        self._levels = levels
        self._recall = recall
        self._rewards_score = reward == "score"
        self._max_rounds = max_rounds
        self._actions = Actions(blank)
        self.lines = self._actions.lines
        self.render_mode = render_mode
        self.metadata = {"render_modes": list(RENDER_MODES), "render_fps": 1}

        self._deal(Random())
        self._is_running = False
        layout = self._observer.layout
        self.features = layout.features
        self.observation_space = gymnasium.spaces.Box(0, 1, (layout.size,), np.float32)
        self.action_space = gymnasium.spaces.Discrete(len(self.lines))

    def reset(
        self, *, seed: int | None = None, options: Json | None = None
    ) -> tuple[Observation, Json]:
        super().reset(seed=seed)
        self._is_running = False
        # A bot that moves first may end the game alone, and that would be no episode.
        while not self._is_running:
            self._deal(Random(self.np_random.bytes(16)))
            self._let_opponents_play()
        self._score = self._score_now()
        return self._report({})

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Json]:
        if not self._is_running:
            raise gymnasium.error.ResetNeeded("No episode is running. Call reset first.")
        line = self._actions.line(action)
        if line not in self._played.state.options:
            return self._forfeit()
        self.match.play(line)
        self._let_opponents_play()

        result = self.match.result
        if self._rewards_score:
            before, self._score = self._score, self._score_now()
            reward = float(self._score - before)
        else:
            reward = returns(result)[self.seat] if result else 0.0
        observation, info = self._report({"result": result.as_json()} if result else {})
        return observation, reward, result is not None, not (result or self._is_running), info

    def action_masks(self) -> Mask:
        """Say which actions are legal now. sb3-contrib looks for a method of this name."""
        return self._mask().view(np.bool_)

    def render(self) -> Any:
        names = [player.name for player in self._blank.players]
        return render(self._blank.game, self.match, names, self.render_mode)

    def _deal(self, dice: Random) -> None:
        game, edition = self._blank.game, self._blank.edition
        self._played = self._blank.resume(Random(dice.getrandbits(128)))
        self.match = Match(self._played)
        players = len(self._blank.players)
        self.seat = dice.randrange(players)
        self._observer = self._actions.encoding.observer(self.match.seat(self.seat), self._recall)
        self._opponents = {
            (self.seat + step) % players: game.new_bot(
                level, Random(dice.getrandbits(128)), edition
            )
            for step, level in enumerate(self._levels, start=1)
        }

    def _let_opponents_play(self) -> None:
        match, state = self.match, self._played.state
        while state.turn in self._opponents and state.round <= self._max_rounds:
            match.play(self._opponents[state.turn].choose(match.seat(state.turn)))
        self._is_running = state.turn is not None and state.round <= self._max_rounds

    def _forfeit(self) -> tuple[Observation, float, bool, bool, Json]:
        """End the episode as a loss. By score, that costs all points won so far, and one more."""
        self._is_running = False
        by_score, by_win = -max(self._score, 0) - 1.0, -1 / len(self._opponents)
        observation, info = self._report({"illegal": True})
        return observation, by_score if self._rewards_score else by_win, True, False, info

    def _score_now(self) -> int:
        return self._actions.encoding.score(self._played.state, self.seat)

    def _mask(self) -> NDArray[np.int8]:
        return self._actions.mask(self._played.seat(self.seat).legal_moves())

    def _report(self, info: Json) -> tuple[Observation, Json]:
        if self.render_mode == "human":
            self.render()
        observation = np.frombuffer(self._observer.observe(), np.float32)
        return observation, {"seat": self.seat, "action_mask": self._mask(), **info}


class _PolicyBot:
    """It keeps nothing between decisions, so one bot may play any seat of any match."""

    def __init__(
        self, policy: Callable[[Observation, Mask], Any], blank: Record, recall: bool
    ) -> None:
        self._policy = policy
        self._game, self._edition = blank.game, blank.edition
        self._recall = recall
        self._actions = Actions(blank)
        counts = range(MIN_PLAYERS, blank.edition.most_players + 1)
        self._layouts = [self._features_with(players) for players in counts]

    def _features_with(self, players: int) -> dict[str, slice]:
        seat = blank_record(self._game.name, players, self._edition).replay().seat(0)
        return self._actions.encoding.observer(seat, self._recall).layout.features

    def choose(self, seat: Seat) -> str:
        legal = moves_to_choose_from(seat)
        known = [line for line in legal if line in self._actions.numbers]
        # No two games share a line.
        if not known:
            raise BadSetup(f"This bot plays {self._game.title}, and has no action for that seat.")
        observer = self._actions.encoding.observer(seat, self._recall)
        if known != legal or observer.layout.features not in self._layouts:
            raise BadSetup(
                f"This bot was made for the edition {quoted(self._edition.name)}, and the seat is "
                f"in a game of {quoted(seat.setup()['name'])}. Give as_bot that edition."
            )
        observation = np.frombuffer(observer.observe(), np.float32)
        action = self._policy(observation, self._actions.mask(legal).view(np.bool_))
        line = self._actions.line(action)
        if line not in legal:
            raise IllegalMove(f"The policy chose {quoted(line)}, which its mask rules out.")
        return line


for _name in GAMES:
    gymnasium.register(f"playmat/{_name}-v0", f"{__name__}:env", kwargs={"game": _name})
