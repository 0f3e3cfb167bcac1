"""The start page's one request for all of its tables."""

import pytest

from tests.support.client import ADA, BEN
from tests.support.service import running_service

pytestmark = pytest.mark.anyio


async def remembered(client, *places, **options):
    body = {"tables": [{"code": code, "token": token} for code, token in places]}
    return (await client.ask("POST", "/ui/remembered", body, **options))["tables"]


async def test_a_class_that_remembers_deleted_tables_can_still_type_a_code():
    async with running_service(limits=True) as client:
        code, host = await client.open(ADA, BEN)
        gone = [(f"CC2CC{digit}", "token") for digit in "6789"]
        for _ in range(60):
            tables = await remembered(client, (code, host), *gone)
        assert (tables.pop(code)["you"]["host"], list(tables.values())) == (True, [None] * 4)
        assert (await client.look(code))["status"] == "playing"


async def test_a_right_code_without_its_token_looks_like_a_wrong_one(client):
    code, _ = await client.open(ADA, BEN)
    assert await remembered(client, (code, "x"), ("CC2CC2", "x")) == {code: None, "CC2CC2": None}
    assert await remembered(client, (code, None), ("CC2CC2", None)) == {}
    assert (await remembered(client, (code, None), is_owner=True))[code]["game"] == "spion"


async def test_looking_does_not_count_as_being_back():
    async with running_service(lease=0.03) as client:
        code, host = await client.open(ADA, BEN)
        async with client.live(code) as television:
            await television.next(lambda now: now["seats"][0]["away"])
        assert (await remembered(client, (code, host)))[code]["seats"][0]["away"]
