"""What is measured. Each function prints its figures, and yields whether each target was met."""

import asyncio
import time
from contextlib import AsyncExitStack
from statistics import median, quantiles

from benchmarks.server.drive import by_the_clock, cost_of_a_move, flat_out
from benchmarks.server.lesson import Lesson
from benchmarks.server.ours import Playmat
from benchmarks.server.peer import Peer

PHONES_UNDER_LOAD = 4
MOST_P99 = 0.020
MOST_TAIL_GROWTH = 5
LEAST_SPEED = 1.2
MOST_MEMORY = 0.5
WAVES = 40
MOST_CREEP = 1.1
MOST_GROWTH = 1.3
# Half of a usual game for two.
MOVES_EACH = 50
# The long games run ten times as far as a usual game, which is about as far as the rules allow.
USUAL_GAME = {"spion": 150, "topdog": 80}
CLASS_SIZE = 36
MOST_SECONDS_TO_JOIN = 10
MOST_REPORT_GROWTH = 12
# Several times as fast as children play.
MOVES_A_SECOND_AT_A_TABLE = 4


async def load(options):
    rate = options.rate
    print(f"{options.tables} tables of {PHONES_UNDER_LOAD} phones, {rate} moves a second")
    for game in options.games:
        async with Playmat(game, database=options.db) as server:
            tables = await server.open_tables(options.tables, PHONES_UNDER_LOAD)
            cpu = server.cpu_seconds()
            delays = await by_the_clock(tables, rate, options.seconds)
            cpu = server.cpu_seconds() - cpu
            megabytes = server.resident_bytes() / 2**20
            server.kill()
            server.start()
            lost = sum(table.version - server.stored_version(table) for table in tables)
        percentiles = quantiles(delays, n=100, method="inclusive")
        yield _row(
            server.name,
            f"{len(delays):,} moves, {lost} lost after kill -9, {cpu / options.seconds:.0%} of a "
            f"core, {megabytes:.0f} MB; to the last phone p50 {percentiles[49] * 1000:.1f} ms, "
            f"p99 {percentiles[98] * 1000:.1f} ms, most {max(delays) * 1000:.1f} ms",
            lost == 0 and percentiles[98] < MOST_P99,
        )


async def tail(options):
    counts = options.tables, options.tables * 10
    print(f"p99 at {counts[1]} tables over that at {counts[0]}, {options.rate} moves a second")
    for game in options.games:
        figures = []
        for count in counts:
            async with Playmat(game, endless=True) as server:
                tables = await server.open_tables(count, PHONES_UNDER_LOAD)
                delays = await by_the_clock(tables, options.rate, options.seconds)
            figures.append((quantiles(delays, n=100, method="inclusive")[98], max(delays)))
        (few, _), (many, longest) = figures
        yield _row(
            server.name,
            f"{many / few:.2f}: {many * 1000:.1f} ms over {few * 1000:.1f} ms; "
            f"most {longest * 1000:.0f} ms",
            many <= few * MOST_TAIL_GROWTH,
        )


async def churn(options):
    print(
        f"Peak memory in the last quarter of {WAVES * options.tables:,} tables over the first half"
    )
    for game in options.games:
        async with Playmat(game) as server:
            sizes = []
            for _ in range(WAVES):
                tables = await server.open_tables(options.tables)
                await flat_out(tables, MOVES_EACH // 10, len(tables))
                sizes.append(server.resident_bytes() / 2**20)
                await server.close_tables()
        early, late = max(sizes[: WAVES // 2]), max(sizes[WAVES * 3 // 4 :])
        figures = f"{late / early:.2f}: {late:.0f} MB over {early:.0f} MB"
        yield _row(server.name, figures, late <= early * MOST_CREEP)


async def speed(options):
    print(f"Moves per server CPU-second, {options.tables} tables of two sockets")
    async with AsyncExitStack() as stack:
        rivals = [*_rivals(options), *(Playmat(game, programs=True) for game in options.games)]
        servers = [await stack.enter_async_context(server) for server in rivals]
        costs = {server: [] for server in servers}
        # They take turns, so that a busy spell of the machine hits them all.
        for _ in range(options.rounds + 1):
            for server in servers:
                tables = await server.open_tables(options.tables)
                costs[server].append(await cost_of_a_move(server, tables, MOVES_EACH, len(tables)))
                await asyncio.gather(*(table.leave() for table in tables))
    # The first round lets Node compile its hot code.
    rates = {server.name: 1 / median(costs[server][1:]) for server in servers}
    peer = rates.pop(Peer.name)
    _row(Peer.name, f"{peer:,.0f}")
    for name, rate in rates.items():
        figures = f"{rate:,.0f}, {rate / peer:.2f} times the peer"
        yield _row(name, figures, rate >= peer * LEAST_SPEED)


async def memory(options):
    print(f"Resident memory a table, {options.tables} tables of two sockets, {MOVES_EACH} moves in")
    sizes = {}
    for server in _rivals(options):
        async with server:
            # One table first, so that code which is loaded on demand isn't counted.
            await flat_out(await server.open_tables(1), MOVES_EACH, 1)
            before = server.resident_bytes()
            await flat_out(await server.open_tables(options.tables), MOVES_EACH, options.tables)
            sizes[server.name] = (server.resident_bytes() - before) / options.tables / 1024
    peer = sizes.pop(Peer.name)
    _row(Peer.name, f"{peer:.0f} KB")
    for name, size in sizes.items():
        figures = f"{size:.0f} KB, {size / peer:.2f} of the peer's"
        yield _row(name, figures, size <= peer * MOST_MEMORY)


async def crowd(options):
    count = options.tables
    print(f"Cost of a move at {count * 10} tables over that at {count}, with {count} under way")
    for game in options.games:
        async with Playmat(game, endless=True) as small, Playmat(game, endless=True) as large:
            few, many = await small.open_tables(count), await large.open_tables(count * 10)
            ratios = []
            for _ in range(options.rounds):
                base = await cost_of_a_move(small, few, MOVES_EACH, count)
                ratios.append(await cost_of_a_move(large, many, MOVES_EACH // 10, count) / base)
        yield _growth(small.name, ratios)


async def length(options):
    count = max(options.tables // 4, 1)
    print(f"Cost of a move late in a game ten times as long over that early on, {count} tables")
    for game in options.games:
        moves = USUAL_GAME[game]
        async with Playmat(game, endless=True) as young, Playmat(game, endless=True) as old:
            late = await old.open_tables(count)
            await flat_out(late, moves * 9, count)
            # Both play on through the span of one usual game, a stretch at a time.
            early = await young.open_tables(count)
            stretch = max(moves // options.rounds, 1)
            ratios = []
            for _ in range(options.rounds):
                base = await cost_of_a_move(young, early, stretch, count)
                ratios.append(await cost_of_a_move(old, late, stretch, count) / base)
            if any(table.over for table in late):
                raise SystemExit("A long game ended early, so it can't be compared.")
        yield _growth(f"{old.name}, move {moves * 10}", ratios)


async def lesson(options):
    print(f"A class of {CLASS_SIZE} devices behind one address, with the rate limits on")
    async with (
        Playmat("topdog", database=options.db, rate_limits=True) as server,
        Lesson(server) as taught,
    ):
        began = time.perf_counter()
        await taught.gather(CLASS_SIZE)
        tables = await taught.start()
        seconds = time.perf_counter() - began
        moves, polls = await asyncio.gather(
            by_the_clock(tables, MOVES_A_SECOND_AT_A_TABLE * len(tables), options.seconds),
            taught.poll(options.seconds),
        )
    yield _row("Joined and seated", f"in {seconds:.2f} s", seconds < MOST_SECONDS_TO_JOIN)
    for name, delays in [("Moves, to the last device", moves), ("Requests for news", polls)]:
        percentiles = quantiles(delays, n=100, method="inclusive")
        yield _row(
            name,
            f"{len(delays):,}, none refused; p50 {percentiles[49] * 1000:.1f} ms, "
            f"p99 {percentiles[98] * 1000:.1f} ms",
            percentiles[98] < MOST_P99,
        )


async def report(options):
    print(f"Server CPU time of a report, for {10 * CLASS_SIZE} pupils over {CLASS_SIZE}")
    async with Playmat("topdog") as server, Lesson(server) as small, Lesson(server) as large:
        for taught, size in [(small, CLASS_SIZE), (large, 10 * CLASS_SIZE)]:
            await taught.gather(size)
            tables = await taught.start()
            await flat_out(tables, 2 * MOVES_EACH, len(tables))
        for path in ("api/report", "ui/report", "ui/report.xlsx"):
            await small.cost_of(path, 1)  # This loads code that is imported on demand.
            # CPU time is counted in hundredths of a second, so the small report is made often.
            times = 1 if path.endswith("xlsx") else 4
            costs = [
                (await small.cost_of(path, 10 * times), await large.cost_of(path, times))
                for _ in range(options.rounds)
            ]
            name = f"{path}, {median(cost for cost, _ in costs) * 1000:.0f} ms"
            yield _growth(name, [late / early for early, late in costs], MOST_REPORT_GROWTH)


def _rivals(options):
    return [Peer(), *map(Playmat, options.games)]


def _growth(name, ratios, most=MOST_GROWTH):
    figures = f"{median(ratios):.2f} (rounds from {min(ratios):.2f} to {max(ratios):.2f})"
    return _row(name, figures, median(ratios) <= most)


def _row(name, figures, met=True):
    print(f"  {name:28}{figures}{'' if met else '  MISSED'}", flush=True)
    return met
