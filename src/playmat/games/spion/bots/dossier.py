"""Everything that one seat has witnessed, filed by card and by player.

A card is known by a number, the index of the space it was dealt to, so that it keeps its file when
it is moved. Its *kind* is all that matters to the scores: the seat whose agent it is, `NEUTRAL` for
an agent of a colour that nobody plays, or `TRAIL`.
"""

from dataclasses import dataclass, field

from playmat.core.state import Json
from playmat.games.spion.bots.geography import enemy_agents, is_small
from playmat.games.spion.rules.board import LOOKS_PER_TURN, Card, deck_of

# These two index a list of chances from its end, after the seats.
NEUTRAL = -2
TRAIL = -1


@dataclass
class Player:
    seat: int
    capture_cards: int
    looks: int = LOOKS_PER_TURN
    retired: bool = False
    # The cards it has looked at, each with the space where it last saw it.
    seen: dict[int, str] = field(default_factory=dict)
    pile: set[int] = field(default_factory=set)
    # The cards it had seen and then left lying, when it captured or retired.
    spurned: set[int] = field(default_factory=set)
    # How many of those it came back for. It had been bluffing, or had forgotten them.
    second_thoughts: int = 0
    # The cards on the board that it has seen and not spurned. Its next catch will be among them.
    leads: set[int] = field(default_factory=set)
    # For each capture, how many of the cards taken it had seen.
    catches: list[int] = field(default_factory=list)
    # Sets of leads that it held since its last capture, and that did not move it to capture.
    waited_on: list[set[int]] = field(default_factory=list)
    last_catch: set[int] = field(default_factory=set)

    # Its style shows in how often it looked at another player's lead, and how often it passed one
    # by. `following` is the share that it followed, with the latest looks counting most.
    follows: int = 0
    passes: int = 0
    following: float = 0.5
    followed_last: bool = False
    # The same counts for its looks after the player before it had followed. Some answer in kind.
    follows_back: int = 0
    passes_back: int = 0
    # The most agents that it has waited with, of those that the dossier's seat knew of too.
    nerve: int = 0

    @property
    def is_out(self) -> bool:
        return self.retired or not self.capture_cards

    @property
    def latest_leads(self) -> set[int]:
        return self.leads - self.waited_on[-1] if self.waited_on else self.leads

    def wants(self, kind: int) -> bool:
        return kind not in (TRAIL, self.seat)

    def wait(self) -> None:
        if self.waited_on and self.waited_on[-1] <= self.leads:
            self.waited_on.pop()  # Waiting on more says all that waiting on less did.
        self.waited_on.append(set(self.leads))

    def note_style(self, card: int, others_leads: set[int], is_answer: bool) -> None:
        """Note whether a look at this card follows another player."""
        to_follow = others_leads.difference(self.seen)
        self.followed_last = card in to_follow
        if to_follow:
            self.follows += self.followed_last
            self.passes += not self.followed_last
            self.follows_back += is_answer and self.followed_last
            self.passes_back += is_answer and not self.followed_last
            self.following += (self.followed_last - self.following) / 4

    def give_up_leads(self) -> None:
        self.spurned |= self.leads
        self.leads = set()
        self.waited_on = []


class Dossier:
    def __init__(self, seat: int, setup: Json) -> None:
        self._colours: list[str] = setup["colours"]
        seats = len(self._colours)
        spaces: list[str] = setup["spaces"]
        self.cards = range(len(spaces))
        self.enemy_agents = enemy_agents(setup)
        self.is_small = is_small(setup)
        self.players = [
            Player(number, setup["capture_cards"], (given or {}).get("looks", LOOKS_PER_TURN))
            for number, given in enumerate(setup["help"])
        ]
        self.me = self.players[seat]
        self.rivals = [player for player in self.players if player is not self.me]
        # A lifted card stays on its space until it is dropped.
        self.card_on = {space: card for card, space in enumerate(spaces)}
        self.space_of = dict(enumerate(spaces))
        self.kinds: dict[int, int] = {}
        # How many cards of each kind this seat has not seen.
        self.unseen = [0] * (seats + 2)
        for face in deck_of(setup["colours_in_play"], setup["agents"], setup["trails"]):
            self.unseen[self._kind_of(face)] += 1
        self._turn_began_with: str | None = None

    @property
    def active_rivals(self) -> list[Player]:
        return [rival for rival in self.rivals if not rival.is_out]

    def known_to_be_wanted_by(self, player: Player) -> set[int]:
        """List the cards that this seat knows to be enemy agents for that player."""
        return {card for card, kind in self.kinds.items() if player.wants(kind)}

    def file(self, event: Json) -> None:
        if event["seat"] is None:
            return
        player = self.players[event["seat"]]
        match event["type"]:
            case "look":
                self._look(player, event)
            case "capture":
                self._turn_began_with = "capture"
                player.capture_cards -= 1
                player.catches.append(0)
                player.last_catch = set()
            case "take":
                self._take(player, event["space"])
            case "drop":
                card = self.card_on[event["space"]] = self.card_on.pop(event["from"])
                self.space_of[card] = event["space"]
            case "retire":
                player.retired = True
                player.give_up_leads()
            case "done":
                if self._turn_began_with == "capture":
                    player.give_up_leads()
                self._turn_began_with = None

    def note_last_turn(self) -> None:
        """Note that this seat has its last turn, which the seats before it have had."""
        for rival in self.players[: self.me.seat]:
            rival.retired = True

    def forget(self, card: int) -> None:
        """Count a card that this seat has seen as unseen again."""
        self.unseen[self.kinds.pop(card)] += 1

    def _look(self, player: Player, event: Json) -> None:
        if self._turn_began_with is None:
            self._turn_began_with = "look"
            player.wait()
            player.nerve = max(player.nerve, len(player.leads & self.known_to_be_wanted_by(player)))
        card = self.card_on[event["space"]]
        others = [other.leads for other in self.players if other is not player]
        is_answer = self.players[player.seat - 1].followed_last
        player.note_style(card, set[int]().union(*others), is_answer)
        player.seen[card] = event["space"]
        if card not in player.spurned:
            player.leads.add(card)
        if "face" in event and card not in self.kinds:
            self.kinds[card] = self._kind_of(Card(**event["face"]))
            self.unseen[self.kinds[card]] -= 1

    def _take(self, player: Player, space: str) -> None:
        card = self.card_on.pop(space)
        del self.space_of[card]
        player.pile.add(card)
        player.last_catch.add(card)
        player.second_thoughts += card in player.spurned
        player.spurned.discard(card)
        player.catches[-1] += card in player.seen
        for anybody in self.players:
            anybody.leads.discard(card)

    def _kind_of(self, face: Card) -> int:
        if face.kind == "trail":
            return TRAIL
        return self._colours.index(face.colour) if face.colour in self._colours else NEUTRAL
