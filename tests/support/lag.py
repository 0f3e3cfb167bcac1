"""Makes a test server as late as bad Wi-Fi, to bring out races in the page and in its tests."""

import asyncio
from random import Random

from playmat.server.guard import Guard

SECONDS = (0, 0, 0.01, 0.05, 0.15, 0.3)
DELAYED = ("http.response.start", "websocket.send", "websocket.receive")


def add_lag(seed):
    dice = Random(seed)
    answer = Guard.__call__

    async def delay(message):
        if message["type"] in DELAYED:
            await asyncio.sleep(dice.choice(SECONDS))
        return message

    async def answer_late(guard, scope, receive, send):
        async def receive_late():
            return await delay(await receive())

        async def send_late(message):
            await send(await delay(message))

        is_file = "/static-" in scope.get("path", "")
        await asyncio.sleep(dice.choice(SECONDS) / (10 if is_file else 1))
        await answer(guard, scope, receive_late, send if is_file else send_late)

    Guard.__call__ = answer_late
