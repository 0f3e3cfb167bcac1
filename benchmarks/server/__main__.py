"""Measures the server on loopback, beside boardgame.io. Exits with 1 if a target is missed.

    python -m benchmarks.server [MEASURE ...]

The database goes into the temporary folder. If that is in memory, set TMPDIR to a real disk.
"""

import argparse
import os
import resource
import sys

import uvloop

from benchmarks.server import measures

MEASURES = ("load", "tail", "speed", "memory", "churn", "crowd", "length", "lesson", "report")


def parse_options():
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.server",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("measures", nargs="*", help=f"by default {', '.join(MEASURES)}")
    parser.add_argument("--games", nargs="+", choices=measures.USUAL_GAME)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--rate", type=int, default=400, help="the load's moves a second")
    parser.add_argument("--db", help="the URL of an empty PostgreSQL database, for the load")
    parser.add_argument("--seconds", type=float, default=20, help="how long the load lasts")
    parser.add_argument("--rounds", type=int, default=3, help="a figure is the median of these")
    parser.set_defaults(games=list(measures.USUAL_GAME))
    options = parser.parse_args()
    if unknown := set(options.measures) - set(MEASURES):
        parser.error(f"there is no measure {unknown.pop()!r}")
    return options


async def measure(options):
    results = []
    print(f"{os.cpu_count()} cores, with a load average of {os.getloadavg()[0]:.1f} beforehand")
    for name in options.measures or MEASURES:
        results += [met async for met in getattr(measures, name)(options)]
    return all(results)


if __name__ == "__main__":
    # Each socket is an open file, here and in the server, which inherits the limit.
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = 2**16 if most == resource.RLIM_INFINITY else min(most, 2**16)
    resource.setrlimit(resource.RLIMIT_NOFILE, (files, most))
    sys.exit(0 if uvloop.run(measure(parse_options())) else 1)
