"""What must hold for every game, whatever is played."""

import copy
import json
import pickle
import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import playmat
from playmat.api import read_record
from playmat.core.bot import LEVELS
from playmat.core.replay import replay
from playmat.core.state import CHANCE
from playmat.core.text import unstyled
from playmat.games import GAMES
from playmat.games.spion.rules import lines as spion_lines
from playmat.games.spion.rules.board import deck_of
from playmat.games.topdog.rules import lines as topdog_lines
from tests.support.games import play_randomly
from tests.support.strategies import matches, seeds

pytestmark = pytest.mark.parametrize("game", GAMES)

EVERY_LINE = [
    *spion_lines.DECISIONS,
    *topdog_lines.VERDICTS,
    "last-round",
    *topdog_lines.DECISIONS,
    "die 6",
    "",
    "ROLL",
    "roll ",
    None,
    3,
]
some_way_in = st.integers(0, 300)


def everything(match):
    seats = [match.seat(n) for n in (None, *range(len(match.record()["players"])))]
    shown = [(seat.view(), seat.history(), seat.legal_moves()) for seat in seats]
    return match.turn, match.moves, match.result, shown


def check_spion_conserved(state):
    lifted = [state.lifted[1]] if state.lifted else []
    in_piles = [card for pile in state.piles for card in pile]
    edition = state.edition
    deck = deck_of(edition.colours_in_play(state.colours), edition.agents, edition.trails)
    assert Counter([*state.board.values(), *lifted, *in_piles]) == Counter(deck)


def check_topdog_conserved(state):
    view = GAMES["topdog"].view(state, None)
    dogs = view["dogs"]
    for token, supply in state.edition.supply.items():
        holdings = [view["warden"][token], *(dog["tokens"][token] for dog in dogs)]
        assert min(holdings) >= 0
        assert sum(holdings) == supply
        held = sum(dog["door_cards"][token] for dog in dogs) + (view["door_card"] == token)
        in_deck = view["door"]["cards"][token] + view["door"]["discards"][token]
        assert held + in_deck == state.edition.door[token]
    for card, count in state.edition.paw.items():
        held = sum(dog["cards"].get(card, 0) for dog in dogs) + (
            view["phase"] == card != "question"
        )
        assert held + view["paw"]["cards"][card] + view["paw"]["discards"][card] == count


@given(data=st.data(), seed=seeds)
def test_every_game_ends_with_cards_and_tokens_conserved(game, data, seed):
    match = play_randomly(data.draw(matches(game)), seed, decisions=20_000)
    assert match.result.winners
    assert match.legal_moves() == []
    check = {"spion": check_spion_conserved, "topdog": check_topdog_conserved}[game]
    for state in read_record(match.record()).steps():
        if state.turn != CHANCE:
            check(state)


@given(data=st.data(), seed=seeds, decisions=some_way_in)
def test_every_listed_move_plays_and_no_other_does(game, data, seed, decisions):
    match = play_randomly(data.draw(matches(game)), seed, decisions)
    before = everything(match)
    legal = match.legal_moves()
    assert len(set(legal)) == len(legal)
    for line in EVERY_LINE:
        if line in legal:
            match.copy().play(line)
        else:
            with pytest.raises(playmat.IllegalMove):
                match.play(line)
    assert set(legal) <= set(EVERY_LINE)
    assert everything(match) == before


@given(data=st.data(), seed=seeds, decisions=some_way_in)
def test_a_record_replays_to_the_same_state(game, data, seed, decisions):
    match = play_randomly(data.draw(matches(game)), seed, decisions)
    loaded = playmat.load_record(json.loads(json.dumps(match.record())))
    assert everything(loaded) == everything(match)
    assert loaded.record() == match.record()


@settings(max_examples=20)
@given(
    data=st.data(),
    seed=seeds,
    decisions=some_way_in,
    clone=st.sampled_from([copy.copy, copy.deepcopy, lambda m: pickle.loads(pickle.dumps(m))]),
)
def test_a_copy_is_independent_and_has_the_same_future(game, data, seed, decisions, clone):
    match = play_randomly(data.draw(matches(game)), seed, decisions)
    before = everything(match)
    twin = play_randomly(clone(match), seed + 1, 200)
    assert everything(match) == before
    assert everything(play_randomly(match, seed + 1, 200)) == everything(twin)


def scribble_on(value):
    if isinstance(value, dict | list):
        for inner in list(value.values() if isinstance(value, dict) else value):
            scribble_on(inner)
        value.clear()


@given(data=st.data(), seed=seeds, decisions=some_way_in)
def test_what_a_caller_gets_is_plain_json_and_its_own_to_change(game, data, seed, decisions):
    match = play_randomly(data.draw(matches(game)), seed, decisions)
    before = copy.deepcopy(everything(match))
    seat = match.seat(match.turn)
    handed_out = [seat.view(), seat.history(), seat.setup(), seat.legal_moves(), match.record()]
    assert json.loads(json.dumps(handed_out)) == handed_out
    scribble_on([*handed_out, match.moves, match.legal_moves()])
    if match.result:
        match.result.scores.clear()
    assert everything(match) == before


@settings(max_examples=12)
@given(data=st.data(), seed=seeds, decisions=some_way_in)
def test_bots_take_over_at_any_point_and_play_legally(game, data, seed, decisions):
    match = play_randomly(data.draw(matches(game)), seed, decisions)
    levels = random.Random(seed).choices(LEVELS, k=6)
    bots = [playmat.new_bot(game, level, seed) for level in levels]
    for _ in range(150):
        if match.turn is None:
            break
        line = bots[match.turn].choose(match.seat(match.turn))
        assert line in match.legal_moves()
        match.play(line)


@given(data=st.data(), seed=seeds)
def test_guidance_fits_the_legal_moves(game, data, seed):
    match = play_randomly(data.draw(matches(game)), seed, 200)
    for state in read_record(match.record()).steps():
        if state.turn not in (CHANCE, None):
            guidance = GAMES[game].guidance(state)
            assert set(guidance["risky"]) <= set(state.options)
            assert not set(guidance["blocked"]) & {line.split()[0] for line in state.options}


@given(data=st.data(), seed=seeds, decisions=some_way_in)
def test_a_seat_sees_what_a_spectator_does_except_for_its_notes_and_a_secret(
    game, data, seed, decisions
):
    match = play_randomly(data.draw(matches(game)), seed, decisions)
    public = match.seat(None).view()
    played = read_record(match.record()).replay()
    assert "notes" not in public
    for seat, player in enumerate(played.players):
        own = match.seat(seat).view()
        assert (own.pop("notes", None) is not None) == ("notes" in (player.help or ()))
        assert (own != {**public, "seat": seat}) == played.shows_secret_to(seat)


@given(data=st.data(), seed=seeds, decisions=some_way_in)
def test_any_position_can_be_drawn_and_told_in_the_terminal(game, data, seed, decisions):
    match = play_randomly(data.draw(matches(game)), seed, decisions)
    seat, text = match.seat(match.turn), GAMES[game].text
    names = [player["name"] for player in match.record()["players"]]
    assert unstyled(text.draw(seat.setup(), seat.view(), names)).strip()
    assert all("None" not in (text.tell(event, names) or "") for event in seat.history())


@settings(max_examples=12)
@given(data=st.data(), seed=seeds)
def test_any_finished_game_has_a_look_back_that_tells_every_event_once(game, data, seed):
    match = play_randomly(data.draw(matches(game)), seed)
    told = replay(read_record(match.record()))
    events = [event for frame in told["frames"] for event in frame["events"]]
    assert events == match.seat(None).history()
    assert all((praise["frame"] or 0) < len(told["frames"]) for praise in told["praises"])


def test_the_steps_of_help_begin_with_none_and_all_differ(game):
    rules = GAMES[game]
    for edition in map(rules.editions.load, rules.editions.names):
        none, *steps = rules.help_steps(edition)
        assert none is None
        assert len({json.dumps(step) for step in steps if step}) == 3
        assert [rules.check_help(step, edition) for step in steps] == steps
