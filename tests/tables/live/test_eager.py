import asyncio

import pytest

from playmat.tables.live.eager import start_eagerly

pytestmark = pytest.mark.anyio


async def note(steps, future):
    steps.append("began")
    try:
        steps.append(await future)
    except OSError:
        steps.append("failed")


async def test_work_that_need_not_wait_is_done_at_once():
    steps, future = [], asyncio.Future()
    future.set_result("done")
    assert start_eagerly(note(steps, future)) is None
    assert steps == ["began", "done"]


@pytest.mark.parametrize("is_early", [True, False])
@pytest.mark.parametrize("outcome", ["done", "failed"])
async def test_work_that_waits_goes_on_in_a_task(outcome, is_early):
    steps, future = [], asyncio.Future()
    rest = start_eagerly(note(steps, future))
    assert steps == ["began"]
    if not is_early:
        await asyncio.sleep(0)
    if outcome == "done":
        future.set_result("done")
    else:
        future.set_exception(OSError())
    await rest
    assert steps == ["began", outcome]


async def test_cancelling_the_task_cancels_what_the_work_waits_for():
    future = asyncio.Future()
    rest = start_eagerly(note([], future))
    await asyncio.sleep(0)
    rest.cancel()
    await asyncio.wait([rest])
    assert rest.cancelled() and future.cancelled()
