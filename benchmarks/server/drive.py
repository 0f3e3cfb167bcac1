"""The two ways of playing many tables: flat out, and by the clock."""

import asyncio
import gc
import time
from collections import deque
from random import Random

# A lost move would otherwise be waited for without end.
LONGEST_RUN = 600


async def cost_of_a_move(server, tables, moves_each, at_once):
    """The server's CPU-seconds a move, with that many moves under way at any time."""
    before = server.cpu_seconds()
    moves = await flat_out(tables, moves_each, at_once)
    return (server.cpu_seconds() - before) / moves


async def flat_out(tables, moves_each, at_once):
    """The tables take turns. Returns how many moves were made, since a game may end first."""
    waiting = deque((table, moves_each) for table in tables if not table.over)
    made = 0

    async def keep_moving():
        nonlocal made
        while waiting:
            table, left = waiting.popleft()
            await table.move()
            made += 1
            if left > 1 and not table.over:
                waiting.append((table, left - 1))

    async with asyncio.timeout(LONGEST_RUN):
        await asyncio.gather(*(keep_moving() for _ in range(at_once)))
    return made


async def by_the_clock(tables, moves_a_second, seconds):
    """The delay of each move until the last phone has it.

    It counts from when the move was due, so a slow answer can't hide the moves that it held up.
    """
    dice = Random(0)
    pause = len(tables) / moves_a_second
    start = time.perf_counter() + 0.1
    delays = []

    async def keep_time(table, due):
        while due < start + seconds and not table.over:
            await asyncio.sleep(due - time.perf_counter())
            began = min(due, time.perf_counter())  # A timer may ring a little early.
            await table.move()
            delays.append(time.perf_counter() - began)
            due += pause

    # A pause of this process's own garbage collector would count as the server's delay.
    gc.disable()
    try:
        async with asyncio.timeout(seconds + LONGEST_RUN):
            await asyncio.gather(*(keep_time(one, start + dice.random() * pause) for one in tables))
    finally:
        gc.enable()
    return delays
