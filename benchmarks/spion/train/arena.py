"""Thousands of games of Spion at once, fast enough to train on.

A set of cards is a 64-bit mask, and each array has one entry for each game. No card is ever moved,
since a move changes nothing for a player who follows it.
"""

from typing import NamedTuple

import numpy as np

from playmat.games.spion.rules.board import (
    ENEMY_AGENT_POINTS,
    LOOKS_PER_TURN,
    OWN_AGENT_POINTS,
    TRAIL_POINTS,
)

ONE = np.uint64(1)
MOST_ROUNDS = 45


class Deck(NamedTuple):
    colours: int
    # Of each colour.
    agents: int
    trails: int
    capture_cards: int

    @property
    def cards(self):
        return self.colours * (self.agents + self.trails)

    @property
    def enemy_agents(self):
        return (self.colours - 1) * self.agents

    def shuffled(self, dice, games):
        """Give a row for each game: for each card its agent's colour, or -1 for a false trail."""
        agents = np.repeat(np.arange(self.colours), self.agents)
        cards = np.concatenate([agents, np.full(self.colours * self.trails, -1)])
        return dice.permuted(np.tile(cards, (games, 1)), axis=1)


def count(cards):
    return np.bitwise_count(cards).astype(np.int16)


def union(sets):
    return np.bitwise_or.reduce(sets, axis=0)


def where(condition, cards):
    """Give the cards in the games where the condition holds, and none in the others."""
    return cards * condition


def first_of(*sets):
    """Give, for each game, the first of the sets that isn't empty."""
    chosen = sets[0]
    for cards in sets[1:]:
        chosen = chosen | where(chosen == 0, cards)
    return chosen


def any_of(dice, cards):
    """Draw one card from each set, by halving the mask until it holds no other."""
    rank = (dice.random(len(cards)) * count(cards)).astype(np.uint8)
    place = np.zeros(len(cards), np.uint64)
    for width in (32, 16, 8, 4, 2, 1):
        lower = np.bitwise_count((cards >> place) & np.uint64((1 << width) - 1))
        is_higher = rank >= lower
        rank -= lower * is_higher
        place += np.uint64(width) * is_higher
    return cards & (ONE << place)


class Arena:
    """Seat n plays colour n. The arrays about players have a row for each seat."""

    def __init__(self, deck, deal, seats, looks=LOOKS_PER_TURN):
        self.deck, self.seats, self.games = deck, seats, len(deal)
        bits = ONE << np.arange(deck.cards, dtype=np.uint64)
        self.agents = (deal >= 0) @ bits
        self.neutrals = (deal >= seats) @ bits
        self.wanted = np.array([self.agents & ~((deal == seat) @ bits) for seat in range(seats)])
        self.board = np.full(self.games, bits.sum())
        self.round = np.ones(self.games, int)

        shape = (seats, self.games)
        self.looks = np.broadcast_to(looks, shape)
        self.capture_cards = np.full(shape, deck.capture_cards)
        self.playing = np.ones(shape, bool)
        # These mean what they do in the bots' `Player`.
        self.seen, self.pile, self.leads, self.spurned, self.waited_on, self.last_catch = np.zeros(
            (6, *shape), np.uint64
        )
        self.follows, self.passes = np.zeros((2, *shape), np.int16)
        self.follows_back, self.passes_back = np.zeros((2, *shape), np.int16)
        self.followed_last = np.zeros(shape, bool)
        self.following = np.full(shape, 0.5, np.float32)
        # By seat and then by witness: the most agents known to both that the seat has sat on.
        self.nerve = np.zeros((seats, *shape), np.int16)

    def rivals_of(self, seat):
        return [rival for rival in range(self.seats) if rival != seat]

    def margin(self, seat, found):
        """Count by how many agents the seat wins if it takes these, and a rival gets the rest."""
        mine = (self.pile[seat] & self.seen[seat] & self.wanted[seat]) | found
        piles = count(self.pile[self.rivals_of(seat)])
        other_piles = piles.sum(axis=0) - piles.max(axis=0)
        rest = self.deck.enemy_agents - count(mine & self.neutrals) - other_piles
        return count(mine) - count(self.pile[seat] & ~mine) - rest

    def wait(self, seat, games):
        """Note that the seat begins a turn of looks in those games."""
        self.waited_on[seat] = np.where(games, self.leads[seat], self.waited_on[seat])
        sat_on = count(where(games, self.leads[seat] & self.wanted[seat]) & self.seen)
        self.nerve[seat] = np.maximum(self.nerve[seat], sat_on)

    def look(self, seat, card):
        """Let the seat look at one card in each game, or at none."""
        to_follow = union(self.leads[self.rivals_of(seat)]) & ~self.seen[seat]
        had_choice = (card != 0) & (to_follow != 0)
        follows = card & to_follow != 0
        self.follows[seat] += follows
        self.passes[seat] += had_choice & ~follows
        is_answer = self.followed_last[seat - 1]
        self.follows_back[seat] += is_answer & follows
        self.passes_back[seat] += is_answer & had_choice & ~follows
        self.following[seat] += had_choice * (follows - self.following[seat]) / 4
        self.followed_last[seat] = np.where(card != 0, follows, self.followed_last[seat])
        self.seen[seat] |= card
        self.leads[seat] |= card & ~self.spurned[seat]

    def capture(self, seat, games, catch):
        catch = where(games, catch)
        self.board &= ~catch
        self.pile[seat] |= catch
        self.last_catch[seat] = np.where(games, catch, self.last_catch[seat])
        self.leads &= ~catch
        self.spurned[seat] &= ~catch
        self.capture_cards[seat] -= games
        self._give_up_leads(seat, games)
        self.playing[seat] &= self.capture_cards[seat] > 0

    def retire(self, seat, games):
        self._give_up_leads(seat, games)
        self.playing[seat] &= ~games

    def _give_up_leads(self, seat, games):
        self.spurned[seat] |= where(games, self.leads[seat])
        self.leads[seat] = where(~games, self.leads[seat])
        self.waited_on[seat] = where(~games, self.waited_on[seat])

    def play(self, players, first_seats):
        """Play every game to its end. Each begins with its entry of `first_seats`."""
        for turn in range(self.seats * MOST_ROUNDS):
            seat = turn % self.seats
            self.round = (turn - first_seats) // self.seats + 1
            games = self.playing[seat] & (self.round > 0)
            if games.any():
                players[seat].take_turn(self, seat, games)

    def scores(self):
        return (
            ENEMY_AGENT_POINTS * count(self.pile & self.wanted)
            + OWN_AGENT_POINTS * count(self.pile & self.agents & ~self.wanted)
            + TRAIL_POINTS * count(self.pile & ~self.agents)
        )

    def win_shares(self):
        scores = self.scores()
        winners = scores == scores.max(axis=0)
        return winners / winners.sum(axis=0)
