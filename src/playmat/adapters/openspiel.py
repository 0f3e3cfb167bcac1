"""Importing this registers `playmat_spion` and `playmat_topdog` with OpenSpiel."""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Self

from playmat.adapters import MissingExtra
from playmat.api import blank_record, read_record
from playmat.core.errors import BadSetup, IllegalMove
from playmat.core.game import Game
from playmat.core.playthrough import Playthrough
from playmat.core.record import Record
from playmat.core.state import CHANCE, MAX_PLAYERS, MIN_PLAYERS
from playmat.games import GAMES

try:
    import numpy as np
    import pyspiel

    from playmat.adapters._common import encoding_of, returns
except ImportError as error:
    raise MissingExtra("openspiel") from error

__all__: list[str] = []


class _Position:
    """A playthrough with no dice, in the form that OpenSpiel deep-copies and pickles."""

    def __init__(self, played: Playthrough) -> None:
        self.played = played

    def __deepcopy__(self, _memo: object) -> Self:
        return type(self)(self.played.copy())

    def __reduce__(self) -> tuple[Any, ...]:
        # It is pickled as a record, so that what was saved doesn't depend on the engine's insides.
        return _from_record, (Record.of(self.played).as_json(),)


def _from_record(record: dict[str, Any]) -> _Position:
    return _Position(read_record(record).replay())


class _Game(pyspiel.Game):  # type: ignore[misc]  # OpenSpiel has no types.
    rules: ClassVar[Game]

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        params = {**_default_params(self.rules), **(params or {})}
        players = params["players"]
        self.blank = blank_record(self.rules.name, players, params.get("edition"))
        self.rules.check_bots(self.blank.edition)
        encoding = encoding_of(self.rules)
        self.decisions = encoding.decisions(self.blank.edition)
        self.chances = encoding.chances(self.blank.edition)
        self.actions = {
            line: action
            for lines in (self.decisions, self.chances)
            for action, line in enumerate(lines)
        }
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.decisions),
            max_chance_outcomes=len(self.chances),
            num_players=players,
            min_utility=-1 / (players - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=encoding.most_decisions(players, self.blank.edition),
        )
        super().__init__(_game_type(self.rules), info, params)

    def __reduce__(self) -> tuple[Any, ...]:
        # OpenSpiel's own pickling would drop the attributes set above.
        return _load, (self.get_type().short_name, self.get_parameters())

    def new_initial_state(self) -> "_State":
        return _State(self)

    def max_chance_nodes_in_history(self) -> int:
        return int(self.max_game_length())

    def make_py_observer(self, kind: Any = None, params: Any = None) -> "_Observer":
        if isinstance(kind, dict):  # With no observation type, OpenSpiel passes the params first.
            kind, params = None, kind
        if params:
            raise BadSetup("Playmat's observers take no parameters.")
        if kind and (
            not kind.public_info or kind.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER
        ):
            raise BadSetup("Playmat's observers show all that one player knows, and only that.")
        return _Observer(self.blank, recall=bool(kind and kind.perfect_recall))


def _load(name: str, params: dict[str, Any]) -> Any:
    return pyspiel.load_game(name, params)


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: _Game) -> None:
        super().__init__(game)
        self.position = _Position(game.blank.replay())

    def current_player(self) -> int:
        turn = self.position.played.state.turn
        if turn is None:
            return int(pyspiel.PlayerId.TERMINAL)
        return int(pyspiel.PlayerId.CHANCE) if turn == CHANCE else turn

    def is_terminal(self) -> bool:
        return self.position.played.state.turn is None

    def _legal_actions(self, _player: int) -> list[int]:
        actions = self.get_game().actions
        return sorted(actions[line] for line in self.position.played.state.options)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        actions = self.get_game().actions
        options = self.position.played.state.options
        weights = Counter(options)
        return sorted((actions[line], weight / len(options)) for line, weight in weights.items())

    def _action_to_string(self, player: int, action: int) -> str:
        game = self.get_game()
        lines: Sequence[str] = game.chances if player == pyspiel.PlayerId.CHANCE else game.decisions
        if action not in range(len(lines)):
            raise IllegalMove(f"An action is 0 to {len(lines) - 1}, not {action}.")
        return lines[action]

    def _apply_action(self, action: int) -> None:
        self.position.played.play(self._action_to_string(self.current_player(), action))

    def returns(self) -> list[float]:
        result = self.position.played.state.result
        return returns(result) if result else [0.0] * len(self.position.played.players)

    def resample_from_infostate(self, player: int, random: Callable[[], float]) -> "_State":
        game = self.get_game()
        resample = encoding_of(game.rules).resample
        moves = self.position.played.moves
        twin = _State(game)
        for line in (
            resample(moves, self.position.played.seat(player), random) if resample else moves
        ):
            twin.apply_action(game.actions[line])
        return twin

    def __str__(self) -> str:
        return "\n".join(self.position.played.moves)


class _Observer:
    def __init__(self, blank: Record, recall: bool) -> None:
        self._game = blank.game
        self._recall = recall
        layout = encoding_of(self._game).observer(blank.replay().seat(0), recall).layout
        self.tensor = np.zeros(layout.size, np.float32)
        self.dict = {name: self.tensor[part] for name, part in layout.features.items()}

    def set_from(self, state: _State, player: int) -> None:
        seat = state.position.played.seat(player)
        self.tensor[:] = encoding_of(self._game).observer(seat, self._recall).observe()

    def string_from(self, state: _State, player: int) -> str:
        seat = state.position.played.seat(player)
        if not self._recall:
            view = seat.view()
            del view["last_round"]  # Nobody can call it here.
            return json.dumps(view)
        if encoding_of(self._game).resample is None:  # No secrets, so the lines say it all.
            return "\n".join([f"seat {player}", *state.position.played.moves])
        witnessed = (" ".join(map(_words, event.values())) for event in seat.history(1))
        return "\n".join([f"seat {player}, {len(state.position.played.moves)} lines", *witnessed])


def _words(value: object) -> str:
    return " ".join(value.values()) if isinstance(value, dict) else str(value)


def _default_params(game: Game) -> dict[str, Any]:
    return {"players": MIN_PLAYERS, "edition": game.editions.names[0]}


def _game_type(game: Game) -> Any:
    kinds = pyspiel.GameType
    has_secrets = encoding_of(game).resample is not None
    information = kinds.Information
    return kinds(
        short_name=f"playmat_{game.name}",
        long_name=game.title,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=information.IMPERFECT_INFORMATION
        if has_secrets
        else information.PERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=MAX_PLAYERS,
        min_num_players=MIN_PLAYERS,
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_default_params(game),
    )


def _register(game: Game) -> None:
    class Registered(_Game):
        rules = game

    pyspiel.register_game(_game_type(game), Registered)


for _game in GAMES.values():
    if _game.encoding:
        _register(_game)
