"""The arena that the expert is trained in plays the game that the engine plays."""

import json
from functools import partial

import pytest

from tests.support.needs import need_extra

need_extra("numpy", "pettingzoo")

import numpy as np  # noqa: E402

import playmat  # noqa: E402
from benchmarks.bench import share_with_help  # noqa: E402
from benchmarks.spion.family import NAMED, Simple  # noqa: E402
from benchmarks.spion.train import course, learning, search  # noqa: E402
from benchmarks.spion.train.__main__ import as_json  # noqa: E402
from benchmarks.spion.train.arena import Arena  # noqa: E402
from benchmarks.spion.train.network import Network  # noqa: E402
from benchmarks.spion.train.situation import describe  # noqa: E402
from playmat.games.spion.bots import network  # noqa: E402
from playmat.games.spion.bots.dossier import Dossier  # noqa: E402
from playmat.games.spion.bots.situation import Situation  # noqa: E402
from playmat.games.spion.rules.board import COLOURS  # noqa: E402

THE_GAME = np.array([True])


def arena_for(match, deck, seats):
    dealt = [line.split() for line in match.moves]
    deal = [COLOURS.index(colour) if kind == "agent" else -1 for _, _, colour, kind in dealt]
    cards = {space: np.array([1 << card], np.uint64) for card, (_, space, *_) in enumerate(dealt)}
    return Arena(deck, np.array([deal]), seats), cards


def measures_of(seat, turn_begins):
    dossier = Dossier(seat.number, seat.setup())
    for event in seat.history():
        dossier.file(event)
    return Situation(dossier).measures(turn_begins) if dossier.active_rivals else None


@pytest.mark.parametrize(
    ("edition", "deck", "styles"),
    [
        ("standard", course.STANDARD, ["Explorer", "Pouncer"]),
        ("standard", course.STANDARD, ["Shadow", "Bluffer", "Plain"]),
        ("junior", course.JUNIOR, ["Hasty", "Follower"]),
    ],
)
def test_the_arena_measures_and_scores_a_game_as_the_bots_and_the_engine_do(edition, deck, styles):
    match = playmat.new_match("spion", len(styles), 3, edition)
    arena, cards = arena_for(match, deck, len(styles))
    players = [Simple(3, NAMED[name]) for name in styles]
    compared = 0
    while (seat := match.turn) is not None:
        view = match.seat(seat).view()
        begins = view["phase"] == "start"
        if (begins or view["phase"] == "second-look") and (
            expected := measures_of(match.seat(seat), begins)
        ):
            measures = describe(arena, seat, looks_made=int(not begins))
            assert {name: float(one[0]) for name, one in measures.items()} == pytest.approx(
                expected
            )
            compared += 1
        line = players[seat].choose(match.seat(seat))
        if line.startswith("look"):
            arena.wait(seat, THE_GAME & begins)
            arena.look(seat, cards[line.split()[1]])
        elif line == "retire":
            arena.retire(seat, THE_GAME)
        elif line == "done" and view["phase"] == "taking":
            arena.capture(seat, THE_GAME, sum(cards[space] for space in view["marks"]["taken"]))
        match.play(line)
    assert compared > 10
    assert arena.scores()[:, 0].tolist() == list(match.result.scores)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["Explorer", "Pouncer", "Hasty"])
def test_a_style_does_as_well_in_the_arena_as_in_real_games(name):
    layers = [np.transpose(layer) for layer in network.load_network("small-duel").layers]
    dice = np.random.default_rng(1)
    (expected,) = search.win_shares(dice, Network(layers), course.JUNIOR, 2, [NAMED[name]], 2000)
    bots = [partial(Simple, style=NAMED[name]), "expert"]
    share = share_with_help("spion", bots, [None, None], "junior", games=200, seed=11)
    assert share == pytest.approx(expected, abs=0.08)


@pytest.mark.slow
def test_training_repeats_and_learns_and_writes_what_the_bots_read(monkeypatch):
    monkeypatch.setattr(course, "GENERATIONS", 1)
    monkeypatch.setattr(course, "GAMES", 512)
    monkeypatch.setattr(course, "OTHER_GAMES", 16)
    monkeypatch.setattr(learning, "CHOICES_PER_STEP", 128)

    def trained(batches):
        short = course.Course(course.JUNIOR, (2,), rounds=1, batches_per_round=batches)
        ((result, _),) = course.train(np.random.default_rng(0), short)
        return result

    def lost(result):
        dice = np.random.default_rng(1)
        return search.win_shares(dice, result, course.JUNIOR, 2, list(NAMED.values()), 100).mean()

    novice, practised = trained(1), trained(10)
    assert as_json(novice) == as_json(trained(1))
    assert lost(practised) < lost(novice) - 0.05
    inputs = np.linspace(0, 1, len(course.measures()), dtype=np.float32)
    written = network.Network(**json.loads(as_json(practised)))
    rated = written.rate(dict(zip(course.measures(), inputs.tolist(), strict=True)))
    assert rated == pytest.approx(practised(inputs).tolist(), abs=0.02)
