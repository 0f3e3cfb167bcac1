"""The family's players and the expert, as they play in the arena."""

import numpy as np

from benchmarks.spion.family import Facts, Style, has_finished
from benchmarks.spion.train.arena import any_of, count, first_of, union, where
from benchmarks.spion.train.situation import describe, prospects, truth
from playmat.games.spion.bots.catch import MOST_GAMBLES
from playmat.games.spion.bots.situation import Prospects
from playmat.games.spion.bots.tactics import GAMBLES


class Family:
    """This contestant plays a style of its own in each game, as `Simple` would."""

    def __init__(self, dice, styles):
        """`styles` has a row of habits for each game."""
        self.dice = dice
        self.style = Style(*np.ascontiguousarray(styles.T))
        self.known, self.bait = np.zeros((2, len(styles)), np.uint64)
        self.last_capture_round = np.zeros(len(styles), int)

    def take_turn(self, arena, seat, games):
        facts = self.facts(arena, seat)
        captures = games & self.style.captures(facts)
        retires = games & ~captures & has_finished(facts)
        looks = games & ~captures & ~retires
        if captures.any():
            self.last_capture_round[captures] = arena.round[captures]
            arena.capture(seat, captures, self.plan_catch(arena, seat, captures, facts))
        arena.retire(seat, retires)
        arena.wait(seat, looks)
        for number in range(arena.looks[seat].max()):
            cards = self.prospects(arena, seat, self.facts(arena, seat) if number else facts)
            card = any_of(self.dice, where(looks & (arena.looks[seat] > number), cards))
            arena.look(seat, card)
            self.known |= card
        self.forget(games)

    def finds(self, arena, seat):
        bait = where(arena.capture_cards[seat] > 1, self.bait)
        return arena.board & self.known & arena.wanted[seat] & ~bait

    def unknown(self, arena, seat):
        rivals = arena.rivals_of(seat)
        unknown = arena.board & ~self.known
        spurned = unknown & union(arena.spurned[rivals])
        leads = unknown & union(arena.leads[rivals]) & ~spurned
        return leads, unknown & ~leads & ~spurned, spurned

    def facts(self, arena, seat):
        rivals = arena.rivals_of(seat)
        found = self.finds(arena, seat)
        shared = found & union(arena.leads[rivals])
        leads, fresh, _ = self.unknown(arena, seat)
        return Facts(
            round=arena.round,
            captures_made=arena.deck.capture_cards - arena.capture_cards[seat],
            capture_cards=arena.capture_cards[seat],
            turns_since_capture=arena.round - self.last_capture_round,
            rivals_playing=arena.playing[rivals].sum(axis=0),
            found=count(found),
            shared=count(shared),
            neutral_found=count(found & arena.neutrals),
            neutral_shared=count(shared & arena.neutrals),
            margin=arena.margin(seat, found),
            unknown=count(arena.board & ~self.known),
            leads=count(leads),
            fresh=count(fresh),
            is_followed=arena.followed_last[seat - 1],
        )

    def prospects(self, arena, seat, facts):
        style, rivals = self.style, arena.rivals_of(seat)
        leads, fresh, spurned = self.unknown(arena, seat)
        latest = leads & union(arena.leads[rivals] & ~arena.waited_on[rivals])
        follows = self.dice.random(arena.games) < style.chance_to_follow(facts)
        to_follow = first_of(where(style.prefers_latest > 0, latest), leads)
        watching = first_of(where(follows, to_follow), fresh, to_follow)
        at_random = leads | fresh | where(style.skips_spurned == 0, spurned)
        return first_of(np.where(style.watches > 0, watching, at_random), spurned)

    def plan_catch(self, arena, seat, games, facts):
        catch = self.finds(arena, seat)
        is_last = facts.capture_cards == 1
        bluffs = games & ~is_last & (self.style.bluffs > 0) & (facts.found > 1)
        bait = any_of(self.dice, where(bluffs, catch))
        self.bait |= bait
        is_behind = games & is_last & (facts.margin < 0) & (facts.rivals_playing > 0)
        leads = self.unknown(arena, seat)[0]
        return (catch & ~bait) | _some_of(self.dice, [leads], self.style.gambles * is_behind)

    def forget(self, games):
        forgetful = np.flatnonzero(games & (self.style.forgets > 0))
        slips = self.dice.random((len(forgetful), 64), np.float32)
        lost = np.packbits(slips < self.style.forgets[forgetful, None], axis=1)
        self.known[forgetful] &= ~lost.view(np.uint64).ravel()


class Player:
    """This contestant plays as the expert does with this network.

    Given a list of `steps`, it draws its choices at random, and adds them to that list.
    """

    def __init__(self, dice, network, steps=None):
        self.dice, self.network, self.steps = dice, network, steps
        self.gambles = GAMBLES[: network.layers[-1].shape[1] - len(Prospects._fields)]

    def take_turn(self, arena, seat, games):
        # Left alone, it has the time to find every agent.
        is_alone = ~arena.playing[arena.rivals_of(seat)].any(axis=0)
        hidden = arena.wanted[seat] & ~arena.seen[seat]
        is_over = games & (is_alone | (hidden == 0) | (arena.board & ~arena.seen[seat] == 0))
        if is_over.any():
            arena.capture(seat, is_over, arena.board & arena.wanted[seat])
            arena.retire(seat, is_over)
        games = games & ~is_over
        for number in range(arena.looks[seat].max()):
            found = arena.board & arena.seen[seat] & arena.wanted[seat]
            looks = np.array(prospects(arena, seat))
            leads = count(looks[1] | looks[2])
            catches = [(number == 0) & (leads >= k if k else found != 0) for k in self.gambles]
            allowed = np.array([*(looks != 0), *catches])
            games = games & (arena.looks[seat] > number) & allowed.any(axis=0)
            if not games.any():
                return
            choices = self.choose(arena, seat, np.flatnonzero(games), number, allowed.T)
            captures = games & (choices >= len(looks))
            games = games & ~captures
            if number == 0:
                gambles = np.take(self.gambles, choices - len(looks), mode="clip") * captures
                catch = found | _some_of(self.dice, looks[1:3], gambles)
                catch |= self.last_gambles(arena, seat, captures & (gambles == 0), found)
                arena.capture(seat, captures, catch)
                arena.wait(seat, games)
            cards = where(games, np.choose(choices, looks, mode="clip"))
            arena.look(seat, any_of(self.dice, cards))

    def choose(self, arena, seat, games, looks_made, allowed):
        measures = describe(arena, seat, looks_made)
        inputs = np.array([*measures.values()], np.float32)[:, games].T
        values = np.where(allowed[games], self.network(inputs), -np.inf)
        choices = np.zeros(arena.games, int)
        if self.steps is None:
            choices[games] = values.argmax(axis=1)
        else:
            choices[games] = (values + self.dice.gumbel(size=values.shape)).argmax(axis=1)
            secrets = np.array(truth(arena, seat), np.float32)[:, games].T
            self.steps.append((games, inputs, secrets, values, choices[games]))
        return choices

    def last_gambles(self, arena, seat, games, found):
        """Stand in for `final_catch`, which gambles if the last capture would lose a duel."""
        is_last = games & (arena.capture_cards[seat] == 1) & (arena.seats == 2)
        short = np.clip(-arena.margin(seat, found), 0, None) * is_last
        fresh, latest, earlier, _ = prospects(arena, seat)
        return _some_of(self.dice, [latest, fresh, earlier], np.minimum(3 * short, MOST_GAMBLES))


def _some_of(dice, sets, how_many):
    """Draw so many cards in each game, from the first of the sets until that runs out."""
    drawn = np.zeros_like(sets[0])
    for number in range(int(how_many.max())):
        left = first_of(*(cards & ~drawn for cards in sets))
        drawn |= any_of(dice, where(how_many > number, left))
    return drawn
