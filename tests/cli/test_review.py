import json

import playmat
from tests.support.command import run_playmat
from tests.support.games import play_randomly, spion


def saved(folder, record):
    file = folder / "game.json"
    file.write_text(json.dumps(record))
    return file


def test_it_tells_each_player_what_was_better(tmp_path):
    game = spion(["Ada", "Ben"], a1="blue agent").play("look a1", "look b1", "done", "retire")
    told = run_playmat("review", saved(tmp_path, game.play("retire").record())).stdout
    ada, ben = told.split("\nBen\n")
    assert "You retired, although you had seen an agent that was still there." in ada
    assert "Better: capture, take a1, done" in ada
    assert "You stopped searching with about 15 agents still hidden." in ben


def test_json_is_each_seats_review(tmp_path):
    record = play_randomly(playmat.new_match("topdog", 3, seed=1), seed=1).record()
    printed = run_playmat("review", saved(tmp_path, record), "--json").stdout
    assert json.loads(printed) == [playmat.review(record, seat) for seat in range(3)]
