"""The bots' `situation.py` for the arena. A test holds that the two agree."""

import numpy as np

from benchmarks.spion.train.arena import count, union


def prospects(arena, seat):
    """Sort the unseen cards into fresh ones, the latest leads, earlier leads and spurned ones."""
    rivals = arena.rivals_of(seat)
    unknown = arena.board & ~arena.seen[seat]
    spurned = unknown & union(arena.spurned[rivals])
    leads = unknown & union(arena.leads[rivals]) & ~spurned
    latest = leads & union(arena.leads[rivals] & ~arena.waited_on[rivals])
    return unknown & ~leads & ~spurned, latest, leads & ~latest, spurned


def describe(arena, seat, looks_made):
    rivals = arena.rivals_of(seat)
    agent, card = _units(arena)
    seen = arena.seen[seat]
    found = arena.board & seen & arena.wanted[seat]
    caught = arena.pile[seat] & seen & arena.wanted[seat]
    margin = arena.margin(seat, found)
    everywhere = np.ones(arena.games, np.float32)
    fresh, latest, earlier, spurned = prospects(arena, seat)
    hidden = count(arena.wanted[seat] & ~seen) - count(union(arena.pile[rivals]) & ~seen)
    density = np.clip(hidden / np.maximum(count(fresh | latest | earlier), 1), 0, 1)
    measures = {
        "one agent": agent * everywhere,
        "one card": card * everywhere,
        "seats": (arena.seats - 2) / 2 * everywhere,
        "rivals playing": arena.playing[rivals].sum(axis=0) / 2,
        "turn begins": (looks_made == 0) * everywhere,
        "extra looks": (arena.looks[seat] - 2) / 2,
        "capture cards": arena.capture_cards[seat] / 2,
        "last capture card": arena.capture_cards[seat] == 1,
        "found": agent * count(found),
        "neutrals found": agent * count(found & arena.neutrals),
        "caught": agent * count(caught),
        "neutrals caught": agent * count(caught & arena.neutrals),
        "unseen agents": agent * count(arena.wanted[seat] & ~seen),
        "unseen neutrals": agent * count(arena.neutrals & ~seen),
        "largest rival pile": agent * count(arena.pile[rivals]).max(axis=0),
        "all rival piles": agent * count(union(arena.pile[rivals])),
        "margin": np.clip(margin, -4, 4) / 2,
        "sure win": margin > 0,
        "sure tie": margin == 0,
        "fresh cards": card * count(fresh),
        "last fresh cards": np.minimum(count(fresh), 6) / 3,
        "latest leads": count(latest) / 2,
        "earlier leads": card * count(earlier),
        "few earlier leads": np.minimum(count(earlier), 4) / 2,
        "spurned cards": card * count(spurned),
        "agents per card": 4 * density,
        "followed last": arena.followed_last[seat],
        "follows lately": 2 * arena.following[seat],
    }
    for name, amounts in _of_rivals(arena, seat, rivals, found, density).items():
        measures[name] = (amounts * arena.playing[rivals]).max(axis=0)
    return measures


def _of_rivals(arena, seat, rivals, found, density):
    agent, card = _units(arena)
    seen = arena.seen[seat]
    leads, pile, wanted = arena.leads[rivals], arena.pile[rivals], arena.wanted[rivals]
    follows, passes = arena.follows[rivals], arena.passes[rivals]
    follows_back, passes_back = arena.follows_back[rivals], arena.passes_back[rivals]
    waited_on = leads & arena.waited_on[rivals]
    return {
        "its capture cards": arena.capture_cards[rivals] / 2,
        "its last capture card": arena.capture_cards[rivals] == 1,
        "its extra looks": (arena.looks[rivals] - 2) / 2,
        "its known finds": agent * count(leads & seen & wanted),
        "finds it waited on": agent * count(waited_on & seen & wanted),
        "neutrals it waited on": agent * count(waited_on & seen & arena.neutrals),
        "its known neutrals": agent * count(leads & seen & arena.neutrals),
        "its likely finds": agent * density * count(leads & ~seen),
        "shared finds": count(leads & found) / 2,
        "shared neutrals": count(leads & found & arena.neutrals) / 2,
        "its known neutrals caught": agent * count(pile & seen & arena.neutrals),
        "its unknown cards caught": agent * count(pile & ~seen),
        "its last catch": agent * count(arena.last_catch[rivals]),
        "known in its last catch": agent * count(arena.last_catch[rivals] & seen),
        "agents it left": np.minimum(count(arena.spurned[rivals] & seen & wanted), 2),
        "cards it has not seen": card * count(arena.board & ~arena.seen[rivals]),
        "leads it could follow": np.minimum(count(arena.leads[seat] & ~arena.seen[rivals]), 12) / 4,
        "its nerve": agent * arena.nerve[rivals, seat],
        "it follows followers": _share(follows_back, passes_back),
        "it follows explorers": _share(follows - follows_back, passes - passes_back),
        "it follows lately": 2 * arena.following[rivals],
        "it followed last": arena.followed_last[rivals],
    }


def _share(follows, passes):
    return (2 * follows + 1) / (follows + passes + 1)


def truth(arena, seat):
    """Measure what only the critic is told, so that the luck of the deal doesn't count as skill."""
    rivals = arena.rivals_of(seat)
    agent, _ = _units(arena)
    scores = arena.scores()
    finds = arena.board & arena.leads[rivals] & arena.wanted[rivals]
    return [
        agent * (scores[seat] - scores[rivals].max(axis=0)) / 3,
        agent * count(arena.pile[rivals] & arena.neutrals).max(axis=0),
        agent * count(finds).max(axis=0),
        agent * count(finds & arena.neutrals).max(axis=0),
        *(agent * count(cards & arena.neutrals) for cards in prospects(arena, seat)),
    ]


def _units(arena):
    return np.float32(4 / arena.deck.enemy_agents), np.float32(4 / arena.deck.cards)
