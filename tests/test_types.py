"""mypy understands a user's script. A line that it must refuse says so in a comment."""

import os
import re
import subprocess
import sys

from tests.support import ROOT

SCRIPT = """
import math
from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from typing import assert_type

import clew

def steps(n: int) -> list[int]:
    return [n + 1]

def thirds(n: int) -> list[tuple[int, Fraction]]:
    return [(n + 1, Fraction(1, 3))]

def prices(n: int) -> Iterator[tuple[int, Decimal]]:
    yield n + 1, Decimal("0.1")

def tolls(n: int) -> dict[int, Fraction]:
    return {n + 1: Fraction(1, 3)}

def done(n: int) -> bool:
    return n == 9

assert_type(clew.cheapest_path(0, thirds, done).cost, Fraction | None)
assert_type(clew.cheapest_path(0, thirds, lambda n: n > 8, heuristic=lambda n: 0).path, list[int])
assert_type(clew.cheapest_path(0, prices, done, heuristic=lambda n: math.inf).cost, Decimal | None)
assert_type(clew.shortest_path(clew.any_of([0, 1]), steps, done), clew.Result[int, int])
assert_type(clew.shortest_path(clew.any_of(range(3)), steps, lambda n: n > 8).path, list[int])
assert_type(clew.shortest_path(0, lambda n: [n + 1], lambda n: n > 8).path, list[int])
assert_type(clew.all_cheapest_paths(0, thirds, done), clew.AllPaths[int, Fraction])
assert_type(clew.all_shortest_paths(0, steps, done).states, set[int])
assert_type(dict(clew.costs(clew.any_of({0}), thirds)), dict[int, Fraction])
assert_type(dict(clew.distances(0, steps)), dict[int, int])
assert_type(clew.check_heuristic(0, thirds, done, Fraction), clew.Overestimate[int] | None)
assert_type(clew.cheapest_path(0, tolls, done), clew.Result[int, Fraction])
assert_type(clew.bulk.shortest_path(0, lambda s: [s + 1, 2 * s], lambda s: s == 9).path, list[int])
assert_type(next(clew.bulk.layers(clew.any_of([0]), lambda s: iter([s + 1]))).size, int)
assert_type(clew.hops.solve("1010000000000", rules="long").cost, int | None)
clew.longest_path({"a": {"b": Fraction(1, 3)}}, directed=True)

clew.hops.solve("1010000000000", rules="lnog")  # refused
clew.shortest_path(0, steps, 9)  # refused
clew.cheapest_path(0, steps, done)  # refused
clew.shortest_path(0, steps, done, budget=5)  # refused
clew.longest_cycle([(1, 2)], budget=5)  # refused
clew.longest_trail([(1, 2)], wieght="km")  # refused
clew.shortest_paht  # refused
"""


def test_a_users_script(tmp_path):
    (tmp_path / "script.py").write_text(SCRIPT)
    done = subprocess.run(
        [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent", "script.py"],
        cwd=tmp_path,
        env=os.environ | {"MYPYPATH": str(ROOT / "src")},
        capture_output=True,
        text=True,
        timeout=600,
    )
    refused = {int(line) for line in re.findall(r"^script.py:(\d+): error", done.stdout, re.M)}
    marked = {n for n, line in enumerate(SCRIPT.split("\n"), 1) if line.endswith("# refused")}
    assert refused == marked, done.stdout + done.stderr
