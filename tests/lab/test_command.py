"""`playmat simulate` on this machine's cores, in real processes."""

import json
import shlex

import pytest

from playmat.games import find_game
from tests.support.command import refusal, run_playmat

pytestmark = pytest.mark.usefixtures("own_bots")


def simulate(options):
    return run_playmat("simulate", *shlex.split(options))


def test_the_json_is_alone_on_the_output_and_the_same_for_any_number_of_jobs():
    options = "topdog --bots random,mine:Chatty,casual --games 12 --seed 3 --edition quick --json"
    one, two = simulate(f"{options} --jobs 1"), simulate(f"{options} --jobs 2")
    assert one.stdout == two.stdout
    assert "Hello from a bot" in one.stderr
    figures = json.loads(two.stdout)
    assert figures["games"] == sum(figures["endings"].values()) == 12
    assert [bot["level"] for bot in figures["bots"]] == ["random", "mine:Chatty", "casual"]
    assert sum(bot["win_share"] for bot in figures["bots"]) == pytest.approx(1)
    assert all(bot["low"] <= bot["win_share"] <= bot["high"] for bot in figures["bots"])


def test_the_tables_and_the_report_tell_the_run(own_bots):
    told = simulate("spion --bots casual,mine:Retiring --games 6 --seed 1 --jobs 1 --report r.html")
    assert told.returncode == 0
    for part in ("6 games", "mine:Retiring", "95% interval", "Order of play", "normal", "Captures"):
        assert part in told.stdout
    assert "--bots casual,mine:Retiring --games 6 --seed 1" in (own_bots / "r.html").read_text()


def test_a_failure_on_a_worker_gives_the_command_that_repeats_it():
    message = refusal(simulate("spion --bots random,mine:Unlucky --games 500 --seed 1 --jobs 2"))
    _, cause, _, command = message.splitlines()
    assert "--games 1 " in command
    assert cause in refusal(run_playmat(*shlex.split(command)[1:]))


def test_a_bot_that_crashes_its_process_gets_a_plain_message():
    message = refusal(simulate("spion --bots random,mine:Crasher --games 9 --seed 1 --jobs 2"))
    assert "--seed 1 --jobs 1" in message


def test_a_report_that_cannot_be_written_is_refused_before_any_game():
    message = refusal(simulate("spion --bots random,mine:Cheat --report missing/r.html"))
    assert "can't be written to 'missing/r.html'" in message


def test_a_bot_in_the_only_worker_reads_the_input_as_a_debugger_would():
    options = ["spion", "--bots", "mine:Asking,random", "--games", 1]
    assert "Heard woof" in run_playmat("simulate", *options, typed="woof\n").stderr


@pytest.mark.parametrize("form", ["", "--json"])
def test_output_gets_what_would_be_printed(own_bots, form):
    options = f"spion --bots random,random --games 2 --seed 1 --jobs 1 {form}"
    assert simulate(f"{options} --output figures").stdout == ""
    assert (own_bots / "figures").read_text(encoding="utf-8") == simulate(options).stdout


def test_against_adds_the_second_edition_s_own_run_and_the_differences(own_bots):
    run = "topdog --bots casual,casual --games 30 --seed 2"
    both = json.loads(simulate(f"{run} --against quick --jobs 2 --json --report r.html").stdout)
    assert both["against"] == json.loads(simulate(f"{run} --edition quick --jobs 1 --json").stdout)
    rounds = both["differences"]["rounds"]
    assert (
        rounds["low"] < both["against"]["rounds"]["mean"] - both["rounds"]["mean"] < rounds["high"]
    )
    interval = f"{rounds['low']:+.2f} to {rounds['high']:+.2f}"
    assert interval in simulate(f"{run} --against quick --jobs 1").stdout
    page = (own_bots / "r.html").read_text(encoding="utf-8")
    assert interval in page and "--seed 2 --against quick" in page


def test_against_is_refused_for_a_game_without_that_edition():
    assert "edition" in refusal(simulate("spion --against quick"))


@pytest.mark.parametrize(("change", "key"), [("goal=1", "goal"), ("paw.steal=0", "paw")])
def test_against_changes_one_key_of_the_edition(own_bots, change, key):
    quick = json.loads(find_game("topdog").editions.load("quick").json)
    edition = quick | ({"goal": 1} if key == "goal" else {"paw": quick["paw"] | {"steal": 0}})
    (own_bots / "changed.json").write_text(json.dumps(edition))
    run = "topdog --bots random,random --games 4 --seed 1 --jobs 1 --edition quick --json --against"
    by_key, by_file = (simulate(f"{run} {against}").stdout for against in (change, "changed.json"))
    assert by_key == by_file
    assert json.loads(by_key)["changed_keys"] == [key]


@pytest.mark.parametrize(("change", "cause"), [("goal=four", "goal=4"), ("gaol=4", "gaol")])
def test_a_wrong_change_is_explained(change, cause):
    assert cause in refusal(simulate(f"topdog --against {change}"))


def test_help_shows_in_the_tables_and_in_the_command_that_repeats_the_run(own_bots):
    told = simulate(
        "spion --bots casual,beginner --games 2 --jobs 1 --help-for Beginner=2 --report r"
    )
    assert "beginner with help" in told.stdout
    assert "--help-for 2=2" in (own_bots / "r").read_text()


def test_a_seed_repeats_the_games_of_a_bot_that_walks_a_set(monkeypatch):
    monkeypatch.delenv("PYTHONHASHSEED", raising=False)
    options = "spion --bots mine:Unordered,random --games 4 --seed 1 --jobs 1 --json"
    assert json.loads(simulate(options).stdout) == json.loads(simulate(options).stdout)


def test_a_comparison_tells_the_change_and_both_editions_but_no_bot_against_itself(own_bots):
    run = "topdog --games 2 --seed 1 --jobs 1 --edition quick --against paw.park=14 --report r.html"
    told = " ".join(simulate(f"{run} --bots casual,casual").stdout.split())
    page = (own_bots / "r.html").read_text(encoding="utf-8")
    for text in (told, page):
        assert "paw.park: 7 → 14" in text
        assert text.count("real choices:") == 2
        assert text.index("real choices:") < text.index("Rounds")
        assert "Wins of" not in text
    assert page.count('class="histogram"') == 2
    assert "Wins of casual" in simulate(f"{run} --bots casual,random --force").stdout
