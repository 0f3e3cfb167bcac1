"""What the expert infers, and what it does about it."""

import pytest

import playmat
from playmat.games.spion.bots.dossier import Dossier
from playmat.games.spion.bots.position import Position
from playmat.games.spion.rules.board import SPACES
from tests.support.games import DECK, ScriptedGame, spion

# Agents lie on the first 18 spaces: seat 0's red ones, seat 1's blue ones, and the others.
RED, BLUE, OTHERS, TRAILS = SPACES[:3], SPACES[3:6], SPACES[6:18], SPACES[18:]


def game_of(*turns):
    cards = sorted(DECK, key=lambda card: card.kind)
    game = ScriptedGame("spion", 2)
    for space, card in zip(SPACES, cards, strict=True):
        game.play(f"deal {space} {card.colour} {card.kind}")
    return game.play(*(line for turn in turns for line in turn))


def look(*spaces):
    return [*(f"look {space}" for space in spaces), "done"]


def capture(*spaces):
    return ["capture", *(f"take {space}" for space in spaces), "done"]


IDLE = look(*TRAILS[-2:])


def position_of(game):
    dossier = Dossier(0, spion().seat(0).setup())
    for event in game.seat(0).history():
        dossier.file(event)
    return Position(dossier)


def chance_of_agent(position, space):
    return position.odds.of(position.dossier.card_on[space]).wanted_by(position.me)


def experts_turn(game, seed=0):
    bot = playmat.new_bot("spion", "expert", seed)
    start = len(game.moves)
    while game.moves[start:][-1:] not in (["done"], ["retire"]):
        game.play(bot.choose(game.seat(0)))
    return game.moves[start:]


def spaces_of(lines, verb):
    return [line.split()[1] for line in lines if line.startswith(verb)]


def test_it_counts_the_cards_left():
    assert chance_of_agent(position_of(game_of()), "h8") == pytest.approx(15 / 60)
    position = position_of(game_of(look(*OTHERS[:2])))
    assert chance_of_agent(position, "h8") == pytest.approx(13 / 58)


def test_what_a_rival_took_was_an_agent_and_what_it_left_was_not():
    game = game_of(IDLE, look(OTHERS[0], TRAILS[0]), IDLE, capture(OTHERS[0]))
    position = position_of(game)
    assert 2.5 < position.scores[1] < 3
    # It may still be the rival's own agent.
    assert 0.05 < chance_of_agent(position, TRAILS[0]) < 0.1
    assert chance_of_agent(position, TRAILS[1]) > 0.24


def test_a_rival_that_is_seen_to_slip_is_trusted_less():
    def chance_of_card_left(also_left):
        game = game_of(look(OTHERS[0], TRAILS[1]), look(also_left, TRAILS[0]), IDLE, capture())
        return chance_of_agent(position_of(game), TRAILS[0])

    assert chance_of_card_left(OTHERS[0]) > 1.5 * chance_of_card_left(TRAILS[1])


def test_a_rival_that_comes_back_for_a_card_is_trusted_less():
    def chance_of_card_left(second_catch):
        game = game_of(IDLE, look(OTHERS[0], TRAILS[0]), IDLE, capture(), IDLE)
        game.play(*look(*OTHERS[1:3]), *IDLE, *capture(*second_catch))
        return chance_of_agent(position_of(game), TRAILS[0])

    assert chance_of_card_left(OTHERS[:2]) > 1.5 * chance_of_card_left(OTHERS[1:3])


def test_a_rival_that_keeps_looking_has_found_little():
    turns = [turn for n in range(0, 20, 2) for turn in (IDLE, look(*TRAILS[n : n + 2]))]
    position = position_of(game_of(*turns))
    assert chance_of_agent(position, TRAILS[0]) < chance_of_agent(position, TRAILS[30]) - 0.03


def test_the_alarm_rises_with_the_agents_that_a_rival_has_seen():
    def alarm(first_look):
        game = game_of(look(*OTHERS[:2]), first_look, look(*TRAILS[2:4]), look(*TRAILS[:2]))
        return position_of(game).now[1]

    assert alarm(look(*OTHERS[:2])) > 2 * alarm(look(*TRAILS[2:4]))


def test_it_captures_agents_that_a_rival_knows_and_sits_on_those_that_are_safe():
    def first_move(rivals_look):
        game = game_of(look(*OTHERS[:2]), rivals_look, look(OTHERS[2], TRAILS[5]), IDLE)
        return experts_turn(game)[0].split()[0]

    assert first_move(look(*OTHERS[:2])) == "capture"
    assert first_move(look(*TRAILS[:2])) == "look"


def test_it_takes_an_agent_where_a_rival_moved_it():
    move = ["capture", "take h8", f"lift {OTHERS[0]}", "drop h8", "done"]
    game = game_of(look(OTHERS[0], RED[0]), move, ["capture"])
    assert spaces_of(experts_turn(game), "take") == ["h8"]


def test_it_hides_its_own_agent_from_a_rival_and_leaves_a_trail_in_its_place():
    game = game_of(look(RED[0], OTHERS[0]), look(RED[0], TRAILS[9]), IDLE, IDLE, ["capture"])
    lines = experts_turn(game)
    moves = list(zip(spaces_of(lines, "lift"), spaces_of(lines, "drop"), strict=True))
    assert moves[0] == (RED[0], OTHERS[0])
    assert moves[1] in [(trail, RED[0]) for trail in TRAILS[-2:]]


def test_it_moves_nothing_when_nobody_is_left_to_confuse():
    game = game_of(look(RED[0], OTHERS[0]), look(RED[0], TRAILS[9]), IDLE, ["retire", "capture"])
    assert experts_turn(game) == [f"take {OTHERS[0]}", "done"]


@pytest.mark.parametrize(("own_catch", "gambles"), [(OTHERS[:2], False), ((), True)])
def test_its_last_capture_gambles_only_when_it_is_behind(own_catch, gambles):
    game = game_of(look(*OTHERS[:2]), look(OTHERS[2], TRAILS[0]))
    game.play(*capture(*own_catch), *capture(OTHERS[2]), *capture(), *look(*OTHERS[3:5]))
    game.play(*IDLE, *capture(*(() if own_catch else OTHERS[3:5])), *IDLE, "retire", "capture")
    unseen = set(spaces_of(experts_turn(game), "take")) - set(OTHERS[:2])
    assert bool(unseen) == gambles


def test_left_alone_it_stops_as_soon_as_it_has_won():
    game = game_of(look(*BLUE[:2]), ["retire"])
    assert spaces_of(experts_turn(game), "take") == list(BLUE[:2])
    assert experts_turn(game) == ["retire"]


def test_it_retires_when_every_agent_is_accounted_for():
    agents = [*BLUE, *OTHERS, TRAILS[0]]
    turns = [turn for n in range(0, 16, 2) for turn in (look(*agents[n : n + 2]), IDLE)]
    game = game_of(*turns, capture(*agents[:15]), IDLE)
    assert experts_turn(game) == ["retire"]
