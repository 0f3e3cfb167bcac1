"""`expert`: forgets nothing, infers what it has not seen, and weighs looking against capturing."""

from random import Random

from playmat.core.bot import check_game, moves_to_choose_from
from playmat.core.seat import Seat
from playmat.core.state import Json
from playmat.games.spion.bots import decoys
from playmat.games.spion.bots.bookmark import Bookmark
from playmat.games.spion.bots.catch import best_catch, final_catch, paying_catch
from playmat.games.spion.bots.dossier import Dossier
from playmat.games.spion.bots.position import Position
from playmat.games.spion.bots.reasons import Reasons, reasons_to_capture, reasons_to_look
from playmat.games.spion.bots.weights import weigh
from playmat.games.spion.rules.lines import DECISIONS

# With fewer enemy agents than this likely to be hidden, the search is over.
NOTHING_LEFT = 0.02


class Expert:
    def __init__(self, dice: Random) -> None:
        self._dice = dice
        self._dossier: Dossier | None = None
        self._bookmark = Bookmark()
        self._catches: dict[int, set[int]] = {}

    def choose(self, seat: Seat) -> str:
        moves = moves_to_choose_from(seat)
        check_game(moves, DECISIONS, "Spion")
        if len(moves) == 1:
            return moves[0]
        view = seat.view()
        position = Position(self._catch_up(seat, view))
        match view["phase"]:
            case "start" if _is_last_turn(view):
                return "capture" if _last_catch(position) else "retire"
            case "start":
                return self._begin_turn(position)
            case "second-look":
                return self._look(position) if position.unknown else self._dice.choice(moves)
            case "lifted":
                empty = [move.removeprefix("drop ") for move in moves]
                return f"drop {decoys.space_to_drop_on(position, view, empty)}"
            case _:
                return self._go_on_capturing(position, view, moves)

    def _catch_up(self, seat: Seat, view: Json) -> Dossier:
        news, afresh = self._bookmark.read_on(seat)
        if afresh or self._dossier is None:
            self._dossier = self._open_dossier(view["seat"], seat.setup())
            self._catches = {}
        for event in news:
            self._witness(self._dossier, event)
        if _is_last_turn(view):
            for rival in self._dossier.players[: view["seat"]]:
                rival.retired = True  # It has had its last turn.
        return self._dossier

    def _begin_turn(self, position: Position) -> str:
        # Left alone with the game won, it keeps nobody waiting for a higher score.
        if position.hidden < NOTHING_LEFT or position.is_won():
            return "capture" if position.found else "retire"
        if position.rivals:
            catch, chance_to_win = final_catch(position)
            if position.me.capture_cards > 1:
                catch = paying_catch(position)
            reasons = reasons_to_capture(position, catch, chance_to_win)
            if catch and self._wants_to_capture(position, reasons):
                return "capture"
        return self._look(position)

    def _look(self, position: Position) -> str:
        if position.rivals:
            best = self._best_look(position, reasons_to_look(position))
            group = position.unknown[best]
        else:
            group = max(position.unknown, key=lambda group: group.wanted_by(position.me))
        return f"look {position.dossier.space_of[self._dice.choice(sorted(group.cards))]}"

    def _go_on_capturing(self, position: Position, view: Json, moves: list[str]) -> str:
        if view["phase"] == "taking":
            cards_left = position.me.capture_cards
            # Decided once, since each card taken shifts the odds.
            if cards_left not in self._catches:
                self._catches[cards_left] = (
                    _last_catch(position)
                    if _is_last_turn(view)
                    else best_catch(position, is_last=not cards_left)
                )
            catch = self._catches[cards_left]
            if still_to_take := catch & position.board:
                card = self._reach_for(position.dossier, min(still_to_take), catch)
                return f"take {position.dossier.space_of[card]}"
        space = decoys.card_to_lift(position, view)
        return f"lift {space}" if f"lift {space}" in moves else "done"

    # The level `skilled` replaces these three, to err as a person does.

    def _open_dossier(self, seat: int, setup: Json) -> Dossier:
        return Dossier(seat, setup)

    def _witness(self, dossier: Dossier, event: Json) -> None:
        dossier.file(event)

    def _reach_for(self, dossier: Dossier, card: int, catch: set[int]) -> int:
        return card

    # The program that fits the weights replaces these two, to try other choices.

    def _wants_to_capture(self, position: Position, reasons: Reasons) -> bool:
        return weigh(position, reasons) > 0

    def _best_look(self, position: Position, options: list[Reasons]) -> int:
        values = [weigh(position, reasons) for reasons in options]
        return values.index(max(values))


def _is_last_turn(view: Json) -> bool:
    return bool(view["round"] == view["last_round"])


def _last_catch(position: Position) -> set[int]:
    """While rivals have a turn to come, the final scores are too open to gamble on."""
    return best_catch(position, is_last=not position.rivals)
