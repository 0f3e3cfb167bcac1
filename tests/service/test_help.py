"""Help for one seat, from the opening of a table to its rematch."""

from random import Random

import pytest

from playmat.games import GAMES
from tests.support.client import ADA, BEN, BOT, OPEN
from tests.support.service import MemoryStore, running_service

pytestmark = pytest.mark.anyio

NOTES = {"looks": 3, "notes": True}
MIA = {"name": "Mia", "help": NOTES}
MOST_HELP = len(GAMES["spion"].help_steps(GAMES["spion"].editions.load(None))) - 1


async def helps(client, code):
    return [seat["help"] for seat in (await client.look(code))["seats"]]


async def test_help_outlives_joining_an_early_start_a_restart_and_a_rematch():
    store = MemoryStore()
    async with running_service(store) as client:
        code, host = await client.open(ADA, {**OPEN, "help": NOTES}, OPEN)
        mia = await client.join(code, "Mia")
        await client.ask("POST", f"ui/{code}/start", {"helped": [1]}, host)
    async with running_service(store) as client:
        assert (await client.ask("GET", f"api/{code}/setup"))["help"] == [None, NOTES]
        await client.play(code, host, "retire")
        await client.play(code, mia, "retire")
        record = await client.ask("GET", f"api/{code}/record")
        assert (record["format"], record["players"][1]["help"]) == (2, NOTES)
        assert (await client.ask("GET", f"ui/{code}/replay"))["players"][1]["help"] == NOTES
        again = (await client.ask("POST", f"ui/{code}/rematch", token=mia))["code"]
        assert await helps(client, again) == [NOTES, None]


async def test_only_the_host_gives_help_and_only_before_play():
    async with running_service(lease=0.03, host_wait=0) as client:
        code, host = await client.open(ADA, OPEN, OPEN)
        guest = await client.join(code, "Ben", help=NOTES, help_step=1)
        give = ("POST", f"ui/{code}/seats/1/help", {"help": NOTES})
        async with client.live(code, guest) as ben:
            await ben.next(lambda now: now["you"]["manages"])
            assert [(await client.call(*give, token))[0] for token in (guest, None)] == [403, 403]
        assert await helps(client, code) == [None] * 3
        await client.ask(*give, host)
        await client.join(code, "Cy")
        await client.ask("POST", f"ui/{code}/start", {"helped": [1]}, host)
        assert (await client.call(*give, host))[0] == 409
        assert await helps(client, code) == [None, NOTES, None]


@pytest.mark.parametrize("is_removed", [False, True])
async def test_help_leaves_with_its_guest(client, is_removed):
    code, host = await client.open(ADA, {**OPEN, "help": NOTES}, OPEN)
    lotte = await client.join(code, "Lotte")
    await client.ask("DELETE", f"ui/{code}/seats/1", token=host if is_removed else lotte)
    await client.join(code, "Papa")
    papa = (await client.look(code))["seats"][1]
    assert (papa["help"], papa["help_chosen"]) == (None, False)


async def test_a_program_s_table_starts_when_it_is_full_with_help_too(client):
    code, _ = await client.open(ADA, {**OPEN, "help": NOTES})
    await client.join(code, "Lotte")
    assert (await client.look(code))["status"] == "playing"


async def test_the_page_s_full_table_waits_for_the_host_also_after_a_restart():
    store = MemoryStore()
    async with running_service(store) as client:
        code, host = await client.open(ADA, {**OPEN, "help": NOTES}, host_starts=True)
        guest = await client.join(code, "Lotte")
    async with running_service(store) as client:
        assert (await client.look(code))["status"] == "lobby"
        start = ("POST", f"ui/{code}/start", {"helped": [1]})
        assert (await client.call(*start, guest))[0] == 403
        assert (await client.ask(*start, host))["status"] == "playing"


async def test_help_that_is_given_in_the_lobby_holds_the_start_until_the_host_has_seen_it(client):
    code, host = await client.open(ADA, BEN, OPEN)
    await client.ask("POST", f"ui/{code}/seats/2/help", {"help_step": 1}, host)
    await client.join(code, "Papa")
    status, body = await client.call("POST", f"ui/{code}/start", {"helped": []}, host)
    assert (status, body["error"]) == (409, "seats-changed")
    assert (await client.look(code))["status"] == "lobby"


async def names(client, code):
    return tuple(seat["name"] for seat in (await client.look(code))["seats"])


async def test_whoever_has_the_most_help_begins_and_the_order_round_the_table_stays(client):
    seats = (ADA, {**BEN, "help_step": 1}, {**OPEN, "help_step": 2})
    code, host = await client.open(*seats, draws_first=True)
    claim = await client.ask("POST", f"ui/{code}/claims", {"seat": 1})
    joined = await client.ask("POST", f"api/{code}/join", {"name": "Lotte"})
    assert (joined["seat"], await names(client, code)) == (0, ("Lotte", "Ada", "Ben"))
    assert (await client.look(code, host))["you"]["claims"] == [{"id": claim["id"], "seats": [2]}]


@pytest.mark.parametrize(
    ("game", "asked", "firsts"),
    [("spion", True, {"Ada", "Ben"}), ("spion", False, {"Ada"}), ("topdog", True, {"Ada"})],
)
async def test_the_first_seat_is_drawn_where_it_begins_and_only_on_request(game, asked, firsts):
    dice = Random(1)
    async with running_service(new_dice=lambda: dice) as client:
        tables = [await client.open(ADA, BEN, game=game, draws_first=asked) for _ in range(10)]
        assert {(await names(client, code))[0] for code, _ in tables} == firsts


async def test_a_bot_that_fills_an_open_seat_does_not_get_its_help(client):
    code, host = await client.open(ADA, {**OPEN, "help": NOTES})
    await client.ask("POST", f"ui/{code}/seats/1/bot", token=host)
    assert await helps(client, code) == [None, None]


@pytest.mark.parametrize("game", GAMES)
async def test_a_step_stands_for_the_help_that_the_catalogue_lists(client, game):
    entries = (await client.ask("GET", "/ui/catalogue"))["games"]
    entry = next(entry for entry in entries if entry["name"] == game)
    for edition, steps in entry["help_steps"].items():
        for step, given in enumerate(steps):
            code, _ = await client.open({**ADA, "help_step": step}, BEN, game=game, edition=edition)
            seat = (await client.look(code))["seats"][0]
            assert (seat["help"], seat["help_step"]) == (given, step)


@pytest.mark.parametrize(
    ("game", "asked", "cause"),
    [
        ("spion", {"help": {"peeks": 3}}, "no help 'peeks'"),
        ("spion", {"help": {"looks": 5}}, "from 2 to 4, not 5"),
        ("spion", {"help": "much"}, "an object with looks or notes"),
        ("spion", {"help": False}, "an object with looks or notes"),
        ("topdog", {"help": {"looks": 3}}, "no help 'looks'"),
        ("topdog", {"help": {"head_start": {"bone": 6}}}, "from 0 to 5, not 6"),
        ("spion", {"help_step": -1}, "steps of help are 0 to"),
        ("spion", {"help_step": 1, "help": NOTES}, "not both"),
    ],
)
async def test_bad_help_is_refused_at_once_even_for_an_open_seat(client, game, asked, cause):
    table = {"game": game, "seats": [ADA, {**OPEN, **asked}]}
    status, body = await client.call("POST", "/api/tables", table)
    assert (status, body["error"]) == (422, "bad-setup")
    assert cause in body["message"]


async def test_a_device_has_its_own_seats_notes_also_while_another_decides(client):
    code, host = await client.open(MIA, BEN, OPEN)
    guest = await client.join(code, "Cy")
    face = (await client.play(code, host, "look a1"))["view"]["faces"]["a1"]
    for line in ("look b1", "look c1", "done"):
        now = await client.play(code, host, line)
    assert (list(now["notes"]), now["notes"]["0"]["a1"]) == (["0"], face)
    assert "notes" not in now["view"]
    assert [(await client.look(code, token))["notes"] for token in (guest, None)] == [{}, {}]

    draft = {"version": 4, "moves": ["capture", "take b1", "lift a1", "drop b1"]}
    noted = (await client.ask("POST", f"api/{code}/preview", draft, host))["notes"]["0"]
    assert (sorted(noted), noted["b1"]) == (["b1", "c1"], face)


async def lopsided(client, *seats):
    """Seat 0 takes every card, which scores far below 0."""
    code, host = await client.open(*seats, pace=0)
    cards = (await client.look(code))["view"]["cards"]
    await client.play(code, host, "capture", *[f"take {card}" for card in cards], "done")
    return code, host


async def test_after_a_lopsided_game_the_host_may_even_it_up_by_one_step(client):
    code, host = await lopsided(client, {**ADA, "help_step": 1}, {**BEN, "help_step": 1})
    assert (await client.look(code))["even_up"] == {"seat": 0, "step": 2}
    body = {"help": {"0": {"help_step": 2}}}
    again = (await client.ask("POST", f"ui/{code}/rematch", body, host))["code"]
    seats = (await client.look(again))["seats"]
    assert [(seat["name"], seat["help_step"]) for seat in seats] == [("Ben", 1), ("Ada", 2)]


@pytest.mark.parametrize(
    ("seats", "offer"),
    [
        ([ADA, BOT], {"seat": 0, "step": 1}),
        ([ADA, {**BEN, "help_step": 2}], {"seat": 1, "step": 1}),
        ([{**ADA, "help_step": MOST_HELP}, BEN], None),
    ],
)
async def test_evening_up_first_takes_help_from_the_winner(client, seats, offer):
    code, _ = await lopsided(client, *seats)
    assert (await client.look(code))["even_up"] == offer


async def test_a_close_game_needs_no_evening_up_and_a_guest_cannot_ask_for_it(client):
    code, host = await client.open(ADA, OPEN)
    guest = await client.join(code, "Ben")
    await client.play(code, host, "retire")
    assert (await client.play(code, guest, "retire"))["even_up"] is None
    body = {"help": {"1": {"help_step": 2}}}
    assert (await client.call("POST", f"ui/{code}/rematch", body, guest))[0] == 403
