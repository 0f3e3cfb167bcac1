"""The level `expert`, which forgets nothing, infers what it has not seen, and reads its rivals."""

from random import Random

from playmat.core.bot import check_game, moves_to_choose_from
from playmat.core.seat import Seat
from playmat.core.state import Json
from playmat.games.spion.bots import decoys
from playmat.games.spion.bots.bookmark import Bookmark
from playmat.games.spion.bots.dossier import Dossier
from playmat.games.spion.bots.position import Position
from playmat.games.spion.bots.tactics import (
    catch_by_the_odds,
    choose_catch,
    choose_opening,
    choose_prospects,
)
from playmat.games.spion.rules.lines import DECISIONS


class Expert:
    def __init__(self, dice: Random) -> None:
        self._dice = dice
        self._dossier: Dossier | None = None
        self._bookmark = Bookmark()
        # The catch of this turn's capture, by the capture cards that are left after it.
        self._catches: dict[int, set[int]] = {}

    def choose(self, seat: Seat) -> str:
        moves = moves_to_choose_from(seat)
        check_game(moves, DECISIONS, "Spion")
        if len(moves) == 1:
            return moves[0]
        view = seat.view()
        dossier = self._catch_up(seat, view)
        match view["phase"]:
            case "start":
                return self._begin_turn(Position(dossier), view, moves)
            case "second-look":
                return self._look(dossier, moves, turn_begins=False)
            case "lifted":
                empty = [move.removeprefix("drop ") for move in moves]
                return f"drop {decoys.space_to_drop_on(Position(dossier), view, empty)}"
            case _:
                return self._go_on_capturing(Position(dossier), view, moves)

    def _catch_up(self, seat: Seat, view: Json) -> Dossier:
        news, afresh = self._bookmark.read_on(seat)
        if afresh or self._dossier is None:
            self._dossier = self._open_dossier(view["seat"], seat.setup())
            self._catches = {}
        for event in news:
            self._witness(self._dossier, event)
        if _is_last_turn(view):
            self._dossier.note_last_turn()
        return self._dossier

    def _begin_turn(self, position: Position, view: Json, moves: list[str]) -> str:
        self._catches = {}
        opening = choose_opening(position, _is_last_turn(view))
        if opening == "capture":
            self._catches[position.me.capture_cards - 1] = choose_catch(
                position, _is_last_turn(view)
            )
        return (
            self._look(position.dossier, moves, turn_begins=True) if opening == "look" else opening
        )

    def _look(self, dossier: Dossier, moves: list[str], turn_begins: bool) -> str:
        cards = choose_prospects(dossier, turn_begins)
        looks = [f"look {dossier.space_of[card]}" for card in sorted(cards)]
        return self._dice.choice(looks or moves)

    def _go_on_capturing(self, position: Position, view: Json, moves: list[str]) -> str:
        if view["phase"] == "taking":
            cards_left = position.me.capture_cards
            # A bot that takes over chooses its catch once, since each card taken shifts the odds.
            if cards_left not in self._catches:
                self._catches[cards_left] = catch_by_the_odds(
                    position, cards_left, _is_last_turn(view)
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


def _is_last_turn(view: Json) -> bool:
    return bool(view["round"] == view["last_round"])
