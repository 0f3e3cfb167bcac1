"""Measures a seat's situation for the expert's network, from its dossier alone.

Changing a measure means changing it in `benchmarks/spion/train` too, and training again.
"""

from typing import NamedTuple

from playmat.games.spion.bots.dossier import NEUTRAL, TRAIL, Dossier, Player


class Prospects(NamedTuple):
    """The cards on the board that this seat doesn't know, by what its rivals did with them."""

    # No rival has seen these.
    fresh: set[int]
    # A rival has seen these in its latest turn, or earlier, and has not captured since.
    latest: set[int]
    earlier: set[int]
    # A rival has seen these, and left them lying.
    spurned: set[int]


class Situation:
    def __init__(self, dossier: Dossier) -> None:
        self._dossier = dossier
        self._board = set(dossier.space_of)
        self._known = set(dossier.kinds)
        self._neutrals = {card for card, kind in dossier.kinds.items() if kind == NEUTRAL}
        # Agents and cards are counted in quarters of all that there are, so that editions compare.
        self._agent = 4 / dossier.enemy_agents
        self._card = 4 / len(dossier.cards)
        wanted = dossier.known_to_be_wanted_by(dossier.me)
        self.found = wanted & self._board
        self._caught = wanted & dossier.me.pile
        self._unseen_agents = sum(dossier.unseen) - dossier.unseen[TRAIL]
        self._unseen_agents -= dossier.unseen[dossier.me.seat]
        self.prospects = self._sort_unknown_cards()

    def _sort_unknown_cards(self) -> Prospects:
        spurned: set[int] = set()
        leads: set[int] = set()
        latest: set[int] = set()
        for rival in self._dossier.rivals:
            spurned |= rival.spurned
            leads |= rival.leads
            latest |= rival.latest_leads
        unknown = self._board - self._known
        unspurned = unknown - spurned
        return Prospects(
            unspurned - leads, unspurned & latest, (unspurned & leads) - latest, unknown & spurned
        )

    def _density(self) -> float:
        """Estimate the share of enemy agents among the unknown cards that nobody has spurned."""
        taken = sum(len(rival.pile - self._known) for rival in self._dossier.rivals)
        fresh, latest, earlier, _ = self.prospects
        share = (self._unseen_agents - taken) / max(len(fresh | latest | earlier), 1)
        return max(0, min(share, 1))

    def margin(self) -> int:
        """Count by how many agents the seat wins if it captures now, and one rival gets the rest.

        Each doubtful card in its own pile counts against it, so in a duel a margin above 0 is sure.
        """
        dossier = self._dossier
        mine = self._caught | self.found
        doubtful = dossier.me.pile - self._caught
        other_piles = sum(sorted(len(rival.pile) for rival in dossier.rivals)[:-1])
        rest = dossier.enemy_agents - len(mine & self._neutrals) - other_piles
        return len(mine) - len(doubtful) - rest

    def measures(self, turn_begins: bool) -> dict[str, float]:
        """Give the network's inputs. Of the rivals who still play, the largest value counts."""
        measures = self._of_the_game(turn_begins)
        for rival in self._dossier.active_rivals:
            for name, amount in self._of_a_rival(rival).items():
                measures[name] = max(amount, measures.get(name, amount))
        return measures

    def _of_the_game(self, turn_begins: bool) -> dict[str, float]:
        dossier, agent, card = self._dossier, self._agent, self._card
        me, unseen, margin = dossier.me, dossier.unseen, self.margin()
        piles = [len(rival.pile) for rival in dossier.rivals]
        fresh, latest, earlier, spurned = self.prospects
        return {
            "one agent": agent,
            "one card": card,
            "seats": (len(dossier.players) - 2) / 2,
            "rivals playing": len(dossier.active_rivals) / 2,
            "turn begins": float(turn_begins),
            "extra looks": (me.looks - 2) / 2,
            "capture cards": me.capture_cards / 2,
            "last capture card": float(me.capture_cards == 1),
            "found": agent * len(self.found),
            "neutrals found": agent * len(self.found & self._neutrals),
            "caught": agent * len(self._caught),
            "neutrals caught": agent * len(self._caught & self._neutrals),
            "unseen agents": agent * self._unseen_agents,
            "unseen neutrals": agent * unseen[NEUTRAL],
            "largest rival pile": agent * max(piles),
            "all rival piles": agent * sum(piles),
            "margin": max(-4, min(margin, 4)) / 2,
            "sure win": float(margin > 0),
            "sure tie": float(margin == 0),
            "fresh cards": card * len(fresh),
            "last fresh cards": min(len(fresh), 6) / 3,
            "latest leads": len(latest) / 2,
            "earlier leads": card * len(earlier),
            "few earlier leads": min(len(earlier), 4) / 2,
            "spurned cards": card * len(spurned),
            "agents per card": 4 * self._density(),
            "followed last": float(me.followed_last),
            "follows lately": 2 * me.following,
        }

    def _of_a_rival(self, rival: Player) -> dict[str, float]:
        agent, card = self._agent, self._card
        wanted = self._dossier.known_to_be_wanted_by(rival)
        shared = rival.leads & self.found
        waited_on = rival.leads - rival.latest_leads
        return {
            "its capture cards": rival.capture_cards / 2,
            "its last capture card": float(rival.capture_cards == 1),
            "its extra looks": (rival.looks - 2) / 2,
            "its known finds": agent * len(rival.leads & wanted),
            "finds it waited on": agent * len(waited_on & wanted),
            "neutrals it waited on": agent * len(waited_on & self._neutrals),
            "its known neutrals": agent * len(rival.leads & self._neutrals),
            "its likely finds": agent * self._density() * len(rival.leads - self._known),
            "shared finds": len(shared) / 2,
            "shared neutrals": len(shared & self._neutrals) / 2,
            "its known neutrals caught": agent * len(rival.pile & self._neutrals),
            "its unknown cards caught": agent * len(rival.pile - self._known),
            "its last catch": agent * len(rival.last_catch),
            "known in its last catch": agent * len(rival.last_catch & self._known),
            "agents it left": float(min(len(rival.spurned & wanted), 2)),
            "cards it has not seen": card * len(self._board.difference(rival.seen)),
            "leads it could follow": min(len(self._dossier.me.leads.difference(rival.seen)), 12)
            / 4,
            "its nerve": agent * rival.nerve,
            "it follows followers": _share(rival.follows_back, rival.passes_back),
            "it follows explorers": _share(
                rival.follows - rival.follows_back, rival.passes - rival.passes_back
            ),
            "it follows lately": 2 * rival.following,
            "it followed last": float(rival.followed_last),
        }


def _share(follows: int, passes: int) -> float:
    """Give the share of the looks that followed, from 0 to 2. With no looks yet it is 1."""
    return (2 * follows + 1) / (follows + passes + 1)
