"""The calls with which the page runs a table."""

from concurrent.futures import ThreadPoolExecutor

import playmat
from tests.support.client import ADA, BEN, BOT, OPEN, finished_spion, live, refusal
from tests.support.games import play_randomly
from tests.support.server import Table

NOT_ALLOWED = (403, "not-allowed")


def column(snapshot, key):
    return [seat[key] for seat in snapshot["seats"]]


def test_guests_pick_a_free_piece_and_the_rest_get_what_is_left(server):
    table = server.open_table("topdog", [{**ADA, "dog": "pug"}, BOT, OPEN])
    taken = table.call("POST", "api/join", {**BEN, "piece": "pug"}, token="")
    assert refusal(taken) == (409, "piece-taken")
    table.join("Ben", dog="beagle")
    assert column(table.snapshot(), "piece") == ["pug", "poodle", "beagle"]


def test_guests_who_join_at_once_get_different_seats(server):
    table = server.open_table("spion", [OPEN] * 3)
    with ThreadPoolExecutor(6) as threads:
        answers = list(threads.map(lambda _: table.call("POST", "api/join", BEN, ""), range(6)))
    assert sorted(answer.json().get("seat", 9) for answer in answers) == [0, 1, 2, 9, 9, 9]
    you = table.snapshot()["you"]
    assert (you["seats"], you["host"]) == ([], True)


def test_the_host_removes_a_guest_and_fills_seats_with_bots(server):
    table = server.open_table("spion", [ADA, OPEN, OPEN])
    ben = table.join("Ben")
    assert refusal(table.call("DELETE", "ui/seats/0", token=ben)) == NOT_ALLOWED
    assert refusal(table.call("POST", "ui/seats/2/bot", token=ben)) == NOT_ALLOWED
    assert refusal(table.call("POST", "ui/seats/2/bot", token="")) == NOT_ALLOWED
    assert refusal(table.call("POST", "ui/seats/1/bot")) == (409, "seat-taken")
    with live(table, ben) as socket:
        assert column(table.ask("DELETE", "ui/seats/1"), "open") == [False, True, True]
        assert socket.ending() == ("bad-token", 4403)

    table.ask("POST", "ui/seats/1/bot", {"level": "expert"})
    begun = table.ask("POST", "ui/seats/2/bot")
    assert column(begun, "name") == ["Ada", "Robo", "Pixel"]
    assert (begun["status"], column(begun, "bot")) == ("playing", [None, "expert", "casual"])
    assert refusal(table.call("DELETE", "ui/seats/1")) == (409, "already-started")


def test_a_guest_can_leave_the_lobby(server):
    table = server.open_table("spion", [OPEN, OPEN])
    ben = table.join("Ben")
    assert table.ask("DELETE", "ui/seats/0", token=ben)["you"]["seats"] == []
    assert refusal(table.call("GET", "api", token=ben)) == (403, "bad-token")


def test_one_tap_skips_to_the_scoring_when_only_bots_are_left(server):
    table = server.open_table("spion", [ADA, {"bot": "random"}], pace=10)
    assert refusal(table.call("POST", "ui/skip")) == (409, "people-playing")
    assert table.play("retire")["only_bots"]
    assert refusal(table.call("POST", "ui/skip", token="")) == NOT_ALLOWED
    with live(table) as socket:
        table.ask("POST", "ui/skip")
        assert socket.next()["skipping"]
        end = socket.next()
    assert (end["status"], end["skipping"], end["events"][-1]["type"]) == ("over", False, "end")


def test_players_change_the_pace_and_the_version_stays(server):
    table = server.open_table("spion", [ADA, OPEN])
    changed = table.ask("POST", "ui/pace", {"pace": 2.5}, table.join("Ben"))
    assert (changed["pace"], changed["version"]) == (2.5, 0)
    assert refusal(table.call("POST", "ui/pace", {"pace": 11})) == (422, "bad-request")
    assert refusal(table.call("POST", "ui/pace", {"pace": 1}, token="")) == NOT_ALLOWED


def test_only_set_phrases_can_be_said_and_only_for_one_s_own_seat(server):
    table = server.open_table("topdog", [ADA, OPEN])
    ben = table.join("Ben")

    def say(seat, phrase):
        return table.call("POST", "ui/phrases", {"seat": seat, "phrase": phrase}, ben)

    with live(table, "") as television:
        assert refusal(say(0, "need-bone")) == NOT_ALLOWED
        assert refusal(say(1, "You smell")) == (422, "bad-request")
        say(1, "meet-in-park")
        assert television.reply() == {"kind": "phrase", "seat": 1, "phrase": "meet-in-park"}


def test_a_rematch_keeps_everybody_at_their_device_and_another_player_starts(server):
    table = finished_spion(server, [ADA, OPEN], pace=3)
    guest = table.tokens[1]
    assert refusal(table.call("POST", "ui/rematch", token="")) == NOT_ALLOWED
    with live(table, "") as television, ThreadPoolExecutor(2) as threads:
        codes = set(
            threads.map(lambda t: table.ask("POST", "ui/rematch", token=t)["code"], table.tokens)
        )
        assert codes == {television.snapshot(lambda snapshot: snapshot["next"])["next"]}

    rematch = Table(server, codes.pop(), table.token)
    first = rematch.snapshot(guest)
    assert (column(first, "name"), column(first, "piece")) == (["Guest 1", "Ada"], ["blue", "red"])
    assert (first["you"]["seats"], first["turn"], first["pace"]) == ([0], 0, 3)
    assert rematch.snapshot()["you"]["host"]
    assert refusal(rematch.call("POST", "ui/rematch")) == (409, "not-over")
    assert table.ask("GET", "api/record")["moves"][-1] == "retire"


def test_the_host_starts_without_the_open_seats_and_the_others_move_up(server):
    table = server.open_table("spion", [OPEN, ADA, OPEN, OPEN])
    assert refusal(table.call("POST", "ui/start")) == (409, "too-few")
    ben, cy = table.join("Ben"), table.join("Cy")
    table.ask("DELETE", "ui/seats/0", token=ben)
    table.ask("POST", "ui/claims", {"seat": 2}, token="")
    assert refusal(table.call("POST", "ui/start", token=cy)) == NOT_ALLOWED

    started = table.ask("POST", "ui/start")
    assert (started["status"], column(started, "name")) == ("playing", ["Ada", "Cy"])
    assert (started["you"]["seats"], started["you"]["claims"]) == ([0], [{"id": 1, "seats": [1]}])
    assert table.snapshot(cy)["you"]["seats"] == [1]
    assert refusal(table.call("POST", "ui/start")) == (409, "already-started")
    assert refusal(table.call("POST", "api/join", BEN, token="")) == (409, "table-full")


def test_only_the_host_deletes_a_table(server):
    table = server.open_table("spion", [ADA, OPEN])
    ben = table.join("Ben")
    assert refusal(table.call("DELETE", "api", token=ben)) == NOT_ALLOWED
    with live(table, ben) as socket:
        table.ask("DELETE", "api")
        assert socket.ending() == ("no-table", 4404)
    assert refusal(table.call("GET", "api")) == (404, "no-table")


def test_setup_log_and_replay_come_when_they_may(server):
    lobby = server.open_table("topdog", [ADA, OPEN])
    assert lobby.ask("GET", "ui/log") == {"version": 0, "entries": []}
    assert refusal(lobby.call("GET", "api/setup")) == (409, "not-started")
    lobby.join("Ben")
    assert refusal(lobby.call("GET", "ui/replay")) == (409, "not-over")

    match = play_randomly(playmat.new_match("topdog", 2, seed=1, edition="quick"), seed=1)
    table = server.store_table(match.record())
    assert table.ask("GET", "api/setup") == match.seat(None).setup()
    assert table.ask("GET", "ui/log")["entries"] == match.seat(None).history()
    replay = table.ask("GET", "ui/replay", token="")
    assert replay["result"] == match.result.as_json()
    assert [player["piece"] for player in replay["players"]] == column(table.snapshot(), "piece")


def test_the_catalogue_describes_both_games(server):
    catalogue = server.http.get("/ui/catalogue").json()
    spion, topdog = catalogue["games"]
    assert spion["takes_questions"] is False
    assert list(spion["minutes"]["junior"]) == ["2", "3", "4"]
    assert (topdog["editions"][0]["name"], topdog["editions"][0]["setup"]["goal"]) == (
        "standard",
        5,
    )
    assert catalogue["languages"] == ["de", "en", "es", "fr"]
