"""Two real servers on one database."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import pytest

import playmat
from tests.support.client import ADA, BEN, BOT, OPEN, live, move, refusal, until
from tests.support.postgres import PASSWORD
from tests.support.server import Server

pytestmark = pytest.mark.slow

LOOKS = [f"look {file}1" for file in "abcdef"]


@contextmanager
def two_servers(folder, db, **timings):
    with ExitStack() as stack, ThreadPoolExecutor(2) as threads:
        servers = [Server(folder, db=db, seed=seed, timings=timings) for seed in (1, 2)]
        yield list(threads.map(stack.enter_context, servers))


@pytest.fixture(scope="session")
def on_sqlite(tmp_path_factory):
    with two_servers(tmp_path_factory.mktemp("sqlite"), None, heal=0.05) as servers:
        yield servers


@pytest.fixture(scope="session")
def on_postgres(tmp_path_factory, postgres):
    """They never ask for missed changes, so whatever crosses has come as a notice."""
    folder = tmp_path_factory.mktemp("postgres")
    with two_servers(folder, postgres.new_database(), heal=9999, grace=0.1, lease=1.5) as servers:
        yield servers


@pytest.fixture(params=["on_sqlite", "on_postgres"])
def servers(request):
    return request.getfixturevalue(request.param)


def test_any_server_serves_any_table_and_tells_its_own_sockets(servers):
    here = servers[0].open_table("spion", [ADA, OPEN])
    there = here.at(servers[1])
    with live(there, "") as television:
        ben = here.join("Ben")
        assert there.snapshot(ben)["you"]["seats"] == [1]
        for version, table in enumerate([here, there, here]):
            assert move(table, version, ["look a1", "look b1", "done"][version]).status_code == 200
            told = television.snapshot(lambda snapshot, old=version: snapshot["version"] > old)
            assert told["events"][-1]["type"] == ["look", "look", "done"][version]
        here.ask("DELETE", "api")
        assert television.ending() == ("no-table", 4404)


def test_of_moves_that_race_through_both_servers_exactly_one_applies(servers):
    table = servers[0].open_table("spion", [ADA, BEN])
    ways = [table.at(server) for server in servers] * 3
    with ThreadPoolExecutor(6) as threads:
        for version in range(0, 15, 3):
            answers = threads.map(move, ways, [version] * 6, LOOKS)
            statuses = [answer.status_code for answer in answers]
            assert sorted(statuses) == [200] + [409] * 5
            for way in ways[:2]:
                looked = way.snapshot()["view"]["marks"]["looked"]
                assert [f"look {space}" for space in looked] == [LOOKS[statuses.index(200)]]
            ways[0].play("look h8")
            ways[1].play("done")


def test_a_bot_moves_once_whichever_servers_hold_its_table(servers):
    here = servers[0].open_table("topdog", [BOT, BOT, OPEN], edition="quick", pace=0)
    there = here.at(servers[1])
    with live(here) as first, live(there) as second:
        here.ask("POST", "ui/seats/2/bot")
        ends = [socket.snapshot(lambda snapshot: snapshot["result"]) for socket in (first, second)]
    record = here.ask("GET", "api/record")
    assert record == there.ask("GET", "api/record")
    assert ends[0]["view"] == ends[1]["view"] == playmat.load_record(record).seat(None).view()
    assert "failed" not in servers[0].log() + servers[1].log()


def test_presence_and_phrases_cross_servers(on_postgres):
    here = on_postgres[0].open_table("topdog", [ADA, OPEN])
    there = here.at(on_postgres[1])
    ben = there.join("Ben")
    with live(here) as ada:
        until(lambda: here.snapshot()["seats"][1]["away"])
        with live(there, ben):
            until(lambda: not here.snapshot()["seats"][1]["away"])
            until(lambda: not there.snapshot(ben)["seats"][0]["away"])
            there.ask("POST", "ui/phrases", {"seat": 1, "phrase": "need-bone"}, ben)
            assert ada.reply()["phrase"] == "need-bone"
        ada.snapshot(lambda snapshot: snapshot["seats"][1]["away"])


def test_a_game_goes_on_when_one_server_is_killed(on_postgres):
    doomed, survivor = on_postgres
    table = doomed.open_table("topdog", [OPEN, BOT], edition="quick", pace=0.02)
    ben = table.join("Ben")
    table.ask("POST", "ui/seats/0/bot", token=ben)
    with live(table, ben), live(table.at(survivor)) as television:
        television.snapshot(lambda snapshot: snapshot["version"] >= 5)
        doomed.kill()
        try:
            until(lambda: table.at(survivor).snapshot()["seats"][0]["away"])
            table.at(survivor).ask("POST", "ui/pace", {"pace": 0})
            end = television.snapshot(lambda snapshot: snapshot["result"])
        finally:
            doomed.start()
    assert table.snapshot()["view"] == end["view"]


def test_while_the_database_is_away_moves_wait_and_nothing_is_lost(postgres, tmp_path):
    with two_servers(tmp_path, postgres.new_database(), heal=0.1, retry=0.1) as (first, second):
        table = first.open_table("spion", [ADA, BEN])
        bots = first.open_table("topdog", [BOT, BOT], pace=0.05)
        table.play("look a1")
        with live(table.at(second), "") as television, ThreadPoolExecutor(4) as threads:
            postgres.crash()
            try:
                stuck = threads.submit(bots.snapshot)
                answers = [
                    threads.submit(first.http.get, "/healthz"),
                    threads.submit(move, table, 1, "look b1"),
                    # It may have joined elsewhere, and a page forgets a token that is called wrong.
                    threads.submit(table.call, "GET", "api", token="unknown"),
                ]
                for answer in answers:
                    assert refusal(answer.result()) == (503, "not-stored")
                    assert "database" in answer.result().json()["message"]
                stuck_at = stuck.result()["version"]
            finally:
                postgres.start()

            until(lambda: first.http.get("/healthz").status_code == 200)
            assert move(table, 1, "look c1").json()["view"]["marks"]["looked"] == ["a1", "c1"]
            television.snapshot(lambda snapshot: snapshot["version"] == 2)
        until(lambda: bots.snapshot()["version"] > stuck_at + 1)
        assert PASSWORD not in first.log() + second.log()
