"""A program's seat at a table on a server. A bot uses it as it does a match's `Seat`."""

import secrets
import time
from contextlib import suppress
from copy import deepcopy

from playmat.cli.remote.client import Refused, TableClient, Unreachable
from playmat.core.errors import PlaymatError
from playmat.core.seat import Seat
from playmat.core.state import Json

SECONDS_BETWEEN_LOOKS = 0.2


class RemoteSeat(Seat):
    def __init__(self, table: TableClient, name: str) -> None:
        """Take the first open seat."""
        self._table = table
        asked = {"name": name, "program": True, "retry_key": secrets.token_hex(16)}
        table.token = table.insist("POST", "/join", asked)["token"]
        self._setup: Json = {}
        self._history: list[Json] = []
        self.snapshot = self._call("GET")
        if not self._chair.get("program"):
            self.leave()
            raise PlaymatError("That server's Playmat is too old to seat a program.")

    @property
    def number(self) -> int:
        # The players move up if the host starts without the open seats.
        number: int = self.snapshot["you"]["seats"][0]
        return number

    def setup(self) -> Json:
        return deepcopy(self._setup)

    def view(self) -> Json:
        view: Json = deepcopy(self.snapshot["view"])
        return view

    def history(self, start: int = 0) -> list[Json]:
        return deepcopy(self._history[start:])

    def legal_moves(self) -> list[str]:
        return list(self.snapshot["legal"])

    def wait_for_turn(self) -> bool:
        """Wait until this seat decides, and fetch what it has witnessed. False means game over."""
        while not self.snapshot["legal"]:
            if self.snapshot["status"] == "over":
                return False
            if self._chair.get("stand_in") and not self._chair.get("returning"):
                # The others gave the seat to a bot while the connection was lost.
                with suppress(Refused, Unreachable):
                    self._table.call("POST", f"/seats/{self.number}/back", api="ui")
            time.sleep(SECONDS_BETWEEN_LOOKS)
            self.snapshot = self._call("GET")
        self._setup = self._setup or self._call("GET", "/setup")
        self._history += self._call("GET", f"/history?start={len(self._history)}")["history"]
        return True

    def play(self, line: str) -> None:
        try:
            move = {"version": self.snapshot["version"], "moves": [line]}
            self.snapshot = self._call("POST", "/moves", move)
        except Refused as refusal:
            # The move got in and its answer was lost, or the table has changed meanwhile.
            if refusal.error not in ("stale-version", "not-your-turn"):
                raise
            self.snapshot = self._call("GET")

    def leave(self) -> str:
        """Give the seat up, so that the others need not wait. Return a sentence on how it went."""
        try:
            self.snapshot = self._table.call("GET")
            if self.snapshot["status"] == "lobby":
                self._table.call("DELETE", f"/seats/{self.number}", api="ui")
                return "Its seat is open again."
            self._table.call("POST", f"/seats/{self.number}/bot", {}, api="ui")
        except (Refused, Unreachable):
            return "The host can let one of Playmat's bots play its seat."
        return "One of Playmat's bots plays its seat from here on."

    @property
    def _chair(self) -> Json:
        chair: Json = self.snapshot["seats"][self.number]
        return chair

    def _call(self, method: str, path: str = "", body: Json | None = None) -> Json:
        try:
            return self._table.insist(method, path, body)
        except Refused as refusal:
            if refusal.error == "bad-token":
                raise PlaymatError(
                    "The host has removed the bot, or given its seat away."
                ) from None
            raise
