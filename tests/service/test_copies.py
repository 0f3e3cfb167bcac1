"""The server's copies of what a browser's workshop keeps, on both databases."""

import json
import time

import pytest

from playmat.service.calls import copies
from playmat.service.protocol.router import Request, answer
from playmat.service.service import Caller
from tests.service.test_album import home, is_at_home  # noqa: F401
from tests.support.postgres import postgres  # noqa: F401

pytestmark = pytest.mark.anyio

WEEK_1, WEEK_2 = '{"name":"Wörter"}', '{"name":"Week 2"}'
DAY = 24 * 3600


class Browser:
    def __init__(self, service, album, is_owner=False):
        self._service = service
        self._caller = Caller(album=album, is_owner=is_owner)

    async def add(self, copy_id, text):
        return (await self._post(f"/ui/copies/{copy_id}", text)).status

    async def compare(self, **inventory):
        return json.loads((await self._post("/ui/copies", json.dumps(inventory))).content)

    async def gets_back(self):
        return sorted((await self.compare())["missing"])

    async def _post(self, path, text):
        return await answer(self._service, Request("POST", path, self._caller, text.encode()))


@pytest.fixture
def service(home):  # noqa: F811
    return home.service


async def test_a_browser_gets_back_its_own_copies_and_no_other_s(service):
    teacher, pupil = Browser(service, "teacher"), Browser(service, "pupil")
    assert await teacher.compare(kept=["a"]) == {"missing": [], "wanted": ["a"]}
    assert await teacher.add("a", WEEK_1) == await teacher.add("a", WEEK_2) == 200
    assert await teacher.compare(kept=["a"]) == {"missing": [], "wanted": []}

    assert await pupil.compare(removed=["a"]) == {"missing": [], "wanted": []}
    assert await Browser(service, None).gets_back() == []
    assert await teacher.gets_back() == [WEEK_1]
    assert (await teacher.compare(removed=["a"]))["missing"] == await teacher.gets_back() == []


@pytest.mark.parametrize(("is_at_home", "shared"), [(True, [WEEK_1]), (False, [])])
async def test_at_home_the_owner_needs_no_cookie_and_gets_no_guest_s_copies(service, shared):
    before, guest = Browser(service, "before", is_owner=True), Browser(service, "guest")
    await before.compare(kept=["a"])
    await before.add("a", WEEK_1)
    await guest.add("b", WEEK_2)
    assert await Browser(service, "after", is_owner=True).gets_back() == shared


async def test_copies_go_once_their_browser_has_stayed_away(service, monkeypatch):
    away, back = Browser(service, "away"), Browser(service, "back")
    await away.add("a", WEEK_1)
    await back.add("b", WEEK_2)
    later = time.time() + 2 * DAY
    monkeypatch.setattr(time, "time", lambda: later)
    await back.compare(kept=["b"])
    await service.delete_old(later - DAY)
    assert (await away.gets_back(), await back.gets_back()) == ([], [WEEK_2])


async def test_past_its_room_a_browser_is_refused_and_keeps_what_it_has(service, monkeypatch):
    monkeypatch.setattr(copies, "MOST_BYTES", 30)
    teacher = Browser(service, "teacher")
    assert [await teacher.add("a", WEEK_1), await teacher.add("b", WEEK_2)] == [200, 413]
    assert [await teacher.add("c", "\0"), await teacher.add("d" * 65, "{}")] == [422, 422]
    assert await teacher.gets_back() == [WEEK_1]
