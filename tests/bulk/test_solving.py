import gc
import math
import pickle
import subprocess
import sys
import time
import tracemalloc
from itertools import count, islice, pairwise

import numpy as np
import pytest

import clew
from clew import Budget, InputError, Status, Stopped, bulk

pytestmark = pytest.mark.both_modes

LAST = 2**63 - 1
CALLS = count(1)
NAMINGS = {
    "small": lambda vertices: vertices,
    "across the bitmap's end": lambda vertices: 2**25 - 20 + vertices,
    "high bits only": lambda vertices: vertices << 50,
    "the largest": lambda vertices: LAST - vertices,
}


@pytest.fixture(params=NAMINGS.values(), ids=NAMINGS)
def problems(request, monkeypatch):
    """Random one-way moves, for one state and for arrays, with starts and goals."""
    monkeypatch.setattr("clew.bulk.search.SUCCESSORS_PER_BATCH", 200)
    rng = np.random.default_rng(0)

    def problem(size):
        names = np.sort(request.param(np.arange(size)))
        table = rng.choice(names, (size, rng.integers(1, 4)))
        one = dict(zip(names.tolist(), table.tolist(), strict=True)).get
        starts, goals = (rng.choice(names, rng.integers(0, 4)).tolist() for _ in range(2))
        return one, lambda states: table[names.searchsorted(states)], clew.any_of(starts), goals

    return rng, map(problem, [1, 2, 5, *[40] * 12, 8000, 8000])


def test_layers_are_those_of_the_plain_search(problems):
    rng, problems = problems
    for one, many, start, _ in problems:
        expected = {}
        for state, moves in clew.distances(start, one):
            expected.setdefault(moves, []).append(state)
        expected = [sorted(layer) for layer in expected.values()]
        for limit in math.inf, rng.integers(0, 40):
            found, is_stopped = [], False
            try:
                for layer in bulk.layers(start, many, budget=Budget(states=limit)):
                    found.append(sorted(layer.tolist()))
            except Stopped:
                is_stopped = True
            assert is_stopped == (sum(map(len, expected)) > limit)
            assert found == [
                layer for at, layer in enumerate(expected) if sum(map(len, expected[:at])) <= limit
            ]


def test_plans_are_as_short_as_those_of_the_plain_search(problems):
    rng, problems = problems
    for one, many, start, goals in problems:
        plain = clew.shortest_path(start, one, goals.__contains__)
        for budget in None, Budget(gap=1), Budget(states=rng.integers(0, 20)):
            problem = start, many, lambda states, goals=goals: np.isin(states, goals)
            result = bulk.shortest_path(*problem, budget=budget)
            if result.status is Status.STOPPED:
                assert result.expanded == budget.states and not result.best_path
                assert not plain or result.bound <= plain.cost
                continue
            assert (result.status, result.cost) == (plain.status, plain.cost)
            if result:
                assert result.path[0] in start.states and result.path[-1] in goals
                assert all(after in one(before) for before, after in pairwise(result.path))
                assert {type(state) for state in pickle.loads(pickle.dumps(result)).path} == {int}


def test_arrays_may_be_changed_or_kept():
    kept, reused = [], np.empty(10_000, np.int64)

    def successors(states):
        kept.append((states, states + 1))
        states += 1
        reused[: 2 * len(states)] = np.concatenate([states, 3 * states]) % 1000
        return reused[: 2 * len(states)]

    def is_goal(states):
        states -= 777
        return states == 0

    def one(state):
        return [(state + 1) % 1000, 3 * (state + 1) % 1000]

    found = {}
    for moves, layer in enumerate(bulk.layers(0, successors)):
        found |= dict.fromkeys(layer.tolist(), moves)
        layer[:] = 0
    assert found == dict(clew.distances(0, one))
    path = bulk.shortest_path(0, successors, is_goal).path
    assert len(path) == found[777] + 1 and all(b in one(a) for a, b in pairwise(path))
    assert all((array == as_left).all() for array, as_left in kept)


FORMS = {
    "narrow": lambda states: states.astype(np.uint8),
    "unsigned": lambda states: states.astype(np.uint64),
    "big-endian": lambda states: states.astype(">i8"),
    "objects": lambda states: states.astype(object),
    "strided": lambda states: np.repeat(states, 2)[::-2],
    "columns": lambda states: np.stack([states, states]).T,
    "a list": lambda states: states.tolist(),
    "a set": lambda states: set(states.tolist()),
    "unequal arrays": lambda states: [states[:1], states[1:], np.array([])],
    "a generator": lambda states: (part for part in (states[:1], states[1:])),
    "masked": lambda states: np.ma.masked_less(np.append(states, -1), 0),
}


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_successors_may_come_in_any_form(form):
    def successors(states):
        children = np.concatenate([2 * states, 2 * states + 1])
        return form(children[children < 8])

    layers = bulk.layers(np.uint8(1), successors)
    assert [sorted(layer.tolist()) for layer in layers] == [[1], [2, 3], [4, 5, 6, 7]]


@pytest.mark.parametrize(
    ("successors", "problem"),
    [
        (lambda states: states - 2, "gives -1, but .* cannot be made"),
        (lambda states: states * 2**62 * 2, "overflows"),
        (lambda states: states / 1, "float64 such as 1.0, .* floats come from"),
        (lambda states: [states, states / 2], "float64 such as 0.5"),
        (lambda states: states > 0, "bool such as True"),
        (lambda states: states.astype(np.uint64) << 63, f"gives {2**63}, but"),
        (lambda states: [2**70], f"gives {2**70}, but"),
        (lambda states: None, "such as None"),
        (lambda states: "12", "such as '12'"),
    ],
)
def test_what_is_no_state_is_refused(successors, problem):
    with pytest.raises(InputError, match=problem):
        list(bulk.layers(1, successors))


@pytest.mark.parametrize(
    "start", [-1, 2**63, 1.0, "1", (1, 2), None, clew.any_of([1, -1])], ids=str
)
def test_a_bad_start_is_refused_at_the_call(start):
    with pytest.raises(InputError, match="a start must be a whole number"):
        bulk.layers(start, abs)


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ((np.arange(3), abs, abs), "any_of"),
        ((0, abs, 7), "is_goal must be a function"),
        ((0, abs, lambda states: 7 in states), "a truth value for each state"),
        ((0, lambda states: states + next(CALLS), lambda states: states == 3), "chance"),
    ],
)
def test_a_wrong_argument_is_named(arguments, advice):
    with pytest.raises(InputError, match=advice):
        bulk.shortest_path(*arguments)


def tree(states):
    return [2 * states, 2 * states + 1]


def never(states):
    return states < 0


def test_layers_are_made_only_when_read():
    def successors(states):
        assert states.max() < 4
        return tree(states)

    assert len(list(islice(bulk.layers(1, successors), 3))) == 3


def test_progress_tells_the_bound(ticking):
    ticking(0.02)
    reports, chain = [], lambda states: states + 1
    result = bulk.shortest_path(0, chain, never, budget=Budget(2, on_progress=reports.append))
    assert "time limit" in result.reason and result.bound == result.expanded + 1
    assert {report.bound - report.expanded for report in reports} == {1}


def test_slow_rules_get_small_batches_under_a_time_limit():
    def successors(states):
        time.sleep(0.002 * len(states))
        return states

    start = clew.any_of(range(10_000))
    assert bulk.shortest_path(start, successors, never, budget=Budget(0.2)).expanded < 300


@pytest.mark.parametrize("start", [1, 2**30])
def test_a_memory_limit_stops_a_search(start):
    result = bulk.shortest_path(start, tree, never, budget=Budget(states=10**8, megabytes=3))
    assert "memory limit" in result.reason


@pytest.mark.parametrize("start", [1, 2**30])
def test_a_search_frees_its_memory(start):
    gc.disable()
    tracemalloc.start()
    try:
        bulk.shortest_path(start, tree, never, budget=Budget(states=10_000))
        bulk.shortest_path(start, tree, lambda states: states == start << 13)
        next(islice(bulk.layers(start, tree), 13, None))
        kept, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
        gc.enable()
    assert kept < peak / 10


def test_only_these_searches_import_numpy():
    script = "import clew, sys; clew.costs(0, list); assert 'numpy' not in sys.modules; clew.bulk"
    subprocess.run([sys.executable, "-c", script], check=True)
