"""Nobody is left waiting for somebody who has gone."""

import pytest

import playmat
from tests.support.client import ADA, BEN, OPEN, live, move, refusal, until
from tests.support.server import Server

QUICK = {"grace": 0.05, "lease": 0.3, "host_wait": 0.3}


@pytest.fixture(scope="session")
def quick(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("quick"), timings=QUICK) as running:
        yield running


def seat(snapshot, number, *keys):
    return tuple(snapshot["seats"][number][key] for key in keys)


def test_everybody_sees_who_is_away_and_who_is_back(quick):
    table = quick.open_table("spion", [ADA, OPEN])
    ben = table.join("Ben")
    with live(table) as ada:
        with live(table, ben):
            assert seat(table.snapshot(), 1, "away") == (False,)
            assert refusal(table.call("POST", "ui/seats/1/bot")) == (409, "not-away")
        assert ada.snapshot(lambda snapshot: snapshot["seats"][1]["away"])["version"] == 0
        assert seat(table.snapshot(ben), 1, "away") == (False,)  # Polling counts too.
        ada.snapshot(lambda snapshot: not snapshot["seats"][1]["away"])


def test_a_bot_stands_in_and_the_player_takes_the_seat_back(quick):
    table = quick.open_table("spion", [OPEN, ADA], pace=0)
    ben = table.join("Ben")
    with live(table) as ada:
        until(lambda: table.snapshot()["seats"][0]["away"])
        table.ask("POST", "ui/seats/0/bot", {"level": "beginner"})
        ada.snapshot(lambda snapshot: snapshot["turn"] == 1)

    assert refusal(table.call("POST", "ui/seats/0/back")) == (403, "not-allowed")
    assert seat(table.snapshot(ben), 0, "stand_in") == ("beginner",)
    assert seat(table.ask("POST", "ui/seats/0/back", token=ben), 0, "stand_in") == (None,)
    table.play("retire")
    assert table.play("look a1", token=ben)["view"]["faces"]


def test_a_bot_can_stand_in_for_somebody_who_has_left_the_page_open(tmp_path):
    with Server(tmp_path, timings={"stall": 0.2, "lease": 0.3}) as server:
        table = server.open_table("spion", [ADA, OPEN], pace=0)
        ben = table.join("Ben")
        with live(table), live(table, ben):
            until(lambda: table.snapshot()["stalled"])
            assert refusal(table.call("POST", "ui/seats/1/bot")) == (409, "not-away")
            assert refusal(table.call("POST", "ui/seats/0/bot", token="")) == (403, "not-allowed")
            table.ask("POST", "ui/seats/0/bot", token=ben)  # The host is the one who has stalled.

            until(lambda: (now := table.snapshot())["turn"] == 1 and now["stalled"])
            assert table.ask("POST", "ui/seats/1/bot")["only_bots"]
            assert not until(lambda: (now := table.snapshot())["result"] and now)["stalled"]


def test_a_device_does_not_move_or_look_for_its_stand_in(server):
    table = server.open_table("spion", [ADA, BEN], pace=10)
    table.play("look a1")
    handed = table.ask("POST", "ui/seats/0/bot")
    assert (handed["legal"], handed["view"]["faces"]) == ([], {})
    assert refusal(move(table, 1, "look b1")) == (403, "not-your-turn")

    waiting = table.ask("POST", "ui/seats/0/back")
    assert (seat(waiting, 0, "returning"), waiting["view"]["faces"]) == ((True,), {})
    table.ask("POST", "ui/pace", {"pace": 0})
    until(lambda: table.snapshot()["turn"] == 1)
    assert seat(table.snapshot(), 0, "stand_in", "returning") == (None, False)


def test_a_new_device_gets_its_seat_with_the_host_s_consent(server):
    table = server.open_table("spion", [OPEN, ADA])
    old = table.join("Ben")
    real, stranger = (table.ask("POST", "ui/claims", {"seat": 0}, token="") for _ in range(2))
    assert [claim["id"] for claim in table.snapshot()["you"]["claims"]] == [1, 2]
    assert table.snapshot(old)["you"]["claims"] == []
    assert refusal(move(table, 0, "retire", token=real["token"])) == (403, "not-your-turn")
    for token in (real["token"], old, ""):
        answer = table.call("POST", "ui/claims/1", {"allow": True}, token)
        assert refusal(answer) == (403, "not-allowed")

    with live(table, stranger["token"]) as socket:
        table.ask("POST", "ui/claims/2", {"allow": False})
        assert socket.ending() == ("bad-token", 4403)
    with live(table, real["token"]) as new, live(table, old) as lost:
        assert new.first["you"]["claim"] == {"id": 1, "seats": [0], "answerable": True}
        table.ask("POST", "ui/claims/1", {"allow": True})
        assert "retire" in new.snapshot(lambda snapshot: snapshot["you"]["seats"] == [0])["legal"]
        assert lost.ending() == ("bad-token", 4403)


def test_a_seat_never_passes_to_another_device_in_mid_look(server):
    table = server.open_table("spion", [OPEN, ADA], pace=10)
    table.play("look a1", token=table.join("Ben"))
    claim = table.ask("POST", "ui/claims", {"seat": 0}, token="")
    with live(table, claim["token"]) as new:
        table.ask("POST", "ui/claims/1", {"allow": True})
        table.ask("POST", "ui/pace", {"pace": 0})
        while (snapshot := new.snapshot())["turn"] == 0:
            assert (snapshot["view"]["faces"], snapshot["legal"]) == ({}, [])
    assert (snapshot["you"]["seats"], seat(snapshot, 0, "stand_in")) == ([0], (None,))


def test_strangers_cannot_bury_the_host_in_claims(server):
    table = server.open_table("spion", [ADA, OPEN])
    assert refusal(table.call("POST", "ui/claims", {"seat": 1}, "")) == (404, "not-found")
    for _ in range(9):
        table.ask("POST", "ui/claims", {"seat": 0}, token="")
    assert [claim["id"] for claim in table.snapshot()["you"]["claims"]] == [4, 5, 6, 7, 8, 9]


def test_when_the_host_has_gone_a_player_manages_after_a_wait(quick):
    table = quick.open_table("spion", [ADA, OPEN], pace=0)
    ben = table.join("Ben")
    with live(table, ben) as socket:
        with live(table):
            assert refusal(table.call("POST", "ui/seats/0/bot", token=ben)) == (403, "not-allowed")
        until(lambda: table.snapshot(ben)["you"]["manages"])
        assert not table.snapshot("")["you"]["manages"]
        assert refusal(table.call("DELETE", "api", token=ben)) == (403, "not-allowed")
        table.ask("POST", "ui/seats/0/bot", token=ben)
        socket.snapshot(lambda snapshot: snapshot["turn"] == 1)
        with live(table):
            assert not table.snapshot(ben)["you"]["manages"]


def claimed(table, number, consenting, together=False):
    """What a new device is, once it has been given that seat."""
    claim = table.ask("POST", "ui/claims", {"seat": number, "together": together}, token="")
    table.ask("POST", f"ui/claims/{claim['id']}", {"allow": True}, consenting)
    you = table.snapshot(claim["token"])["you"]
    return you["seats"], you["host"]


def test_the_host_s_role_moves_with_the_host_s_last_seat(server):
    table = server.open_table("spion", [ADA, BEN])
    assert claimed(table, 1, table.token) == ([1], False)
    assert claimed(table, 0, table.token) == ([0], True)
    assert refusal(table.call("GET", "api")) == (403, "bad-token")


@pytest.mark.parametrize("own_edition", [False, True])
def test_a_guest_lets_the_host_back_in_as_host_unless_the_host_has_the_answers(quick, own_edition):
    record = playmat.new_match("topdog", 3, seed=1).record()
    table = quick.store_table(record, ["host", "host", "guest"], own_edition=own_edition)
    guest = table.tokens[2]
    until(lambda: table.snapshot(guest)["you"]["manages"])
    assert claimed(table, 0, guest, together=True) == ([0, 1], not own_edition)


def test_the_owner_s_key_takes_over_from_the_host_but_never_in_mid_look(quick):
    table = quick.open_table("spion", [ADA, BEN, OPEN], pace=10)
    cy = table.join("Cy")
    table.play("look a1")

    def take_over(key):
        return quick.http.post(f"/ui/tables/{table.code}/host", headers={"X-Playmat-Key": key})

    for wrong in ("", table.token):
        assert refusal(take_over(wrong)) == (403, "not-owner")
    until(lambda: table.snapshot("")["unattended"])
    owner = take_over(quick.key).json()["token"]
    taken = table.snapshot(owner)
    assert (taken["you"]["seats"], taken["you"]["host"]) == ([0, 1], True)
    assert (taken["view"]["faces"], taken["legal"]) == ({}, [])
    assert [each["returning"] for each in taken["seats"]] == [True, False, False]
    assert refusal(table.call("GET", "api")) == (403, "bad-token")
    assert table.snapshot(cy)["you"]["seats"] == [2]
