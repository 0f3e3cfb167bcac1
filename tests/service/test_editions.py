"""Tables and the editions that they are played on."""

import pytest

from tests.support.service import MemoryStore, running_service

pytestmark = pytest.mark.anyio

ADA, BEN = {"name": "Ada"}, {"name": "Ben"}


async def test_a_spion_table_that_was_stored_without_an_edition_is_the_standard_one():
    class OldStore(MemoryStore):
        async def create(self, code, game, edition, first):
            return await super().create(code, game, None, first)

    store = OldStore()
    async with running_service(store) as client:
        code, token = await client.open(ADA, BEN)
        before = await client.play(code, token, "look h8")
    async with running_service(store) as client:
        assert (await client.look(code, token))["view"] == before["view"]


async def test_a_junior_table_outlives_a_restart():
    store = MemoryStore()
    async with running_service(store) as client:
        code, _ = await client.open(ADA, BEN, edition="junior")
    async with running_service(store) as client:
        assert len((await client.look(code))["view"]["cards"]) == 24


@pytest.mark.parametrize(
    ("game", "edition", "others", "message"),
    [
        ("spion", "junior", [{"open": True}] * 4, "at most 4 players"),
        ("topdog", {"base": "quick", "spoken": True}, [{"bot": "casual"}], "can't hear or speak"),
    ],
)
async def test_seats_that_do_not_fit_the_edition_are_refused(game, edition, others, message):
    async with running_service() as client:
        table = {"game": game, "edition": edition, "seats": [ADA, *others]}
        status, body = await client.call("POST", "/api/tables", table)
    assert status == 422
    assert message in body["message"]
