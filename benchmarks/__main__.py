"""Times every feature beside its baseline, checks every answer, and writes Markdown tables.

Each area is a module here with `measure(quick, seed)`, which yields rows.
"""

import argparse
import os
import platform
import random
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from pathlib import Path

from benchmarks.harness import scratch
from clew import __version__

AREAS = (
    "maze",
    "hops",
    "everyday",
    "longest",
    "hard",
    "cycles",
    "reading",
    "shortest",
    "bulk",
    "elevator",
    "pictures",
    "interpreted",
)


def duration(seconds):
    for unit, size in (("s", 1), ("ms", 1e-3)):
        if seconds >= size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds * 1e6:.3g} µs"


def cells(row):
    peer = ratio = ""
    if row.peer_seconds is not None:
        speed = row.peer_seconds / row.timing.seconds
        peer = f"{row.peer} {duration(row.peer_seconds)}"
        ratio = f"{speed:,.0f}×" if speed >= 100 else f"{speed:.3g}×"
        if row.must is not None:
            ratio += f" ({'needs' if speed >= row.must else 'MISSED:'} {row.must:g}×)"
    time, memory = duration(row.timing.seconds), f"{row.timing.megabytes:.0f}"
    return row.job, row.interface, time, memory, peer, ratio, row.note


def table(area, *settings):
    """The lines of one area's table, which are printed as they are measured."""
    lines = [f"\n## {area.capitalize()}\n"]
    lines += ["| Job | Through | CPU | MB | Peer | Speed | Note |", "|---|---|--:|--:|---|--:|---|"]
    print(*lines, sep="\n")
    for row in import_module(f"benchmarks.{area}").measure(*settings):
        lines.append(f"| {' | '.join(cells(row))} |")
        print(lines[-1], flush=True)
    return lines


def main():
    parser = argparse.ArgumentParser(prog="make bench ARGS=", description=__doc__)
    parser.add_argument("areas", nargs="*", metavar="AREA", help=f"any of {', '.join(AREAS)}")
    parser.add_argument("--quick", action="store_true", help="a few minutes in all")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="default: fresh")
    parser.add_argument("--graphs", type=Path, metavar="FOLDER", help="further graphs for hard.py")
    parser.add_argument("--output", type=Path, metavar="FILE", default=scratch("benchmark.md"))
    args = parser.parse_args()
    if unknown := set(args.areas) - set(AREAS):
        parser.error(f"no such area: {', '.join(unknown)}")

    lines = [
        "# Benchmark\n",
        f"clew {__version__} with seed {args.seed}, on {os.cpu_count()} cores and Python "
        f"{platform.python_version()}. `make bench` writes this page, and\n"
        "[performance](performance.md) has its method.",
    ]
    print(*lines, sep="\n", flush=True)
    for area in args.areas or AREAS:
        settings = [args.quick, args.seed] + [args.graphs] * (area == "hard")
        # What one area leaves in memory must not skew the next.
        with ProcessPoolExecutor(1) as fresh:
            lines += fresh.submit(table, area, *settings).result()
        args.output.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return int(any("MISSED" in line for line in lines))


if __name__ == "__main__":
    raise SystemExit(main())
