import math
import random
from collections import UserDict
from decimal import Decimal
from fractions import Fraction
from types import MappingProxyType

import numpy
import pytest

import clew
from clew import InputError
from tests.shortest.problems import moves_in, problems

pytestmark = pytest.mark.both_modes

NUMPY_TYPES = [
    "uint8",
    "int8",
    "int16",
    "uint64",
    "int64",
    "float16",
    "float32",
    "float64",
    "longdouble",
]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", NUMPY_TYPES)
def test_numpys_numbers_neither_wrap_nor_stall(name):
    number = getattr(numpy, name)

    def moves(n):
        return [(n + 1, number(101))] + [(n + 2, number(100))] * (n == 0)

    def heuristic(n):
        return number(min(100, 1000 - n))

    problem, best = (0, moves, (1000).__eq__), 100 + 998 * 101
    assert clew.cheapest_path(*problem).cost == best
    assert clew.cheapest_path(*problem, heuristic=heuristic).cost == best
    assert clew.all_cheapest_paths(*problem).cost == best
    assert next(cost for n, cost in clew.costs(0, moves) if n == 1000) == best
    assert clew.shortest_path(0, lambda n: [n + 1], (1000).__eq__, heuristic=heuristic).cost == 1000
    assert clew.check_heuristic(0, lambda n: moves(n) * (n < 1000), problem[2], heuristic) is None


@pytest.mark.parametrize(
    ("costs", "total"),
    [
        ([numpy.True_, numpy.True_], 2),
        ([numpy.array(200, "uint8")] * 2, 400),
        ([numpy.int64(2**62)] * 2, 2**63),
        ([numpy.timedelta64(1, "m"), numpy.timedelta64(1, "s")], numpy.timedelta64(61, "s")),
        ([Decimal("0.1"), numpy.uint8(2)], Decimal("2.1")),
        ([Decimal("0.5"), numpy.float32(2)], 2.5),
        ([Decimal("0.5"), Fraction(1, 3)], Fraction(5, 6)),
        ([Decimal("1e30"), Decimal("0.1")], Decimal(f"{10**30}.1")),
        ([Decimal(1), math.inf], None),
        ([Decimal("Infinity"), 1], None),
    ],
    ids=str,
)
def test_costs_of_mixed_types(costs, total):
    cost = clew.cheapest_path(0, lambda n: [(n + 1, costs[n])], (2).__eq__).cost
    assert (cost, type(cost)) == (total, type(total))


@pytest.mark.parametrize(
    "costs",
    [
        [Decimal("0.1"), Decimal("0.1") + Decimal("1e-20")],
        [Fraction(1, 3), Fraction(1, 3) + Fraction(1, 10**30)],
        [10**30, 10**30 + 1],
        [2**53, 2**53 + 1, 1],
        [1, 2, 3],
    ],
    ids=["decimals", "fractions", "huge", "past the last exact float", "small"],
)
@pytest.mark.parametrize("kind", [float, Fraction, Decimal, numpy.float64])
def test_exact_costs_stay_exact_under_estimates_of_another_type(costs, kind):
    for rng, graph, goals, distances in problems(costs):
        guesses = dict.fromkeys(graph, math.inf)
        for state, cost in distances.items():
            guess = float(cost) * rng.choice([0, 0.5, 1])
            guesses[state] = kind(guess if guess <= cost else math.nextafter(guess, 0))
        problem = 0, moves_in(graph), goals.__contains__
        assert clew.cheapest_path(*problem, heuristic=guesses.get).cost == distances.get(0)
        assert clew.check_heuristic(*problem, guesses.get) is None


@pytest.mark.parametrize(
    ("move", "demand"),
    [
        ((1, -1), "0 or more"),
        ((1, -0.5), "0 or more"),
        *(((1, cost), "a number") for cost in (math.nan, Decimal("NaN"), None, "2", {"weight": 2})),
        ((1, numpy.ones(2)), "a number"),
        ((1, numpy.ones(2, int)), "a number"),
        (1, "is 1"),
    ],
    ids=str,
)
def test_a_bad_move_is_refused(move, demand):
    with pytest.raises(InputError, match=f"from 0 .*{demand}$"):
        clew.cheapest_path(0, lambda state: [move], lambda state: state == 1)


def test_a_state_that_a_table_lacks_is_named():
    with pytest.raises(InputError, match=r"None for 'b'; for a dead end, give \[\] or \{\}"):
        list(clew.costs("a", {"a": {"b": 1}}.get))


@pytest.mark.parametrize("mapping", [dict, MappingProxyType, UserDict])
def test_moves_may_be_a_mapping(mapping):
    grid = {(0, 0): {(0, 1): 5}, (0, 1): {(1, 1): 5}, (1, 1): {}}
    problem = start, moves, _ = (0, 0), lambda cell: mapping(grid[cell]), (1, 1).__eq__
    assert clew.cheapest_path(*problem).cost == clew.all_cheapest_paths(*problem).cost == 10
    assert dict(clew.costs(start, moves)) == {(0, 0): 0, (0, 1): 5, (1, 1): 10}
    assert clew.check_heuristic(*problem, lambda cell: 6 * (cell == (0, 1))) == ((0, 1), 6, 5)
    back = {(0, 0): {}, (0, 1): {(0, 0): 5}, (1, 1): {(0, 1): 5}}
    assert clew.shortest_path(*problem).cost == 2
    assert clew.shortest_path_between(start, (1, 1), moves, back.get).cost == 2


@pytest.mark.parametrize("estimate", [math.nan, None, numpy.float16("nan")], ids=repr)
def test_a_bad_estimate_is_refused(estimate):
    with pytest.raises(InputError, match="the heuristic gives"):
        clew.shortest_path(0, lambda n: [n + 1], bool, heuristic=lambda n: estimate)


def expansions_on_a_grid(straight, diagonal, goal, walls=()):
    """The states that A* expands, in order, with the heuristic that is exact without walls."""
    steps = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
    expanded = []

    def moves(cell):
        expanded.append(cell)
        for x, y in steps:
            if (child := (cell[0] + x, cell[1] + y)) not in walls:
                yield child, diagonal if x and y else straight

    def octile(cell):
        short, long = sorted((abs(cell[0] - goal[0]), abs(cell[1] - goal[1])))
        return (long - short) * straight + short * diagonal

    assert clew.cheapest_path((0, 0), moves, goal.__eq__, heuristic=octile)
    return expanded


@pytest.mark.parametrize("unit", [1, 0.1, 1e-9, 1e12])
@pytest.mark.parametrize("goal", [(300, 170), (300, 299), (2000, 700)], ids=str)
def test_an_exact_heuristic_expands_only_the_plan(unit, goal):
    assert len(expansions_on_a_grid(unit, unit * math.sqrt(2), goal)) == goal[0]


@pytest.mark.parametrize("seed", range(5))
def test_rounding_neither_reopens_a_state_nor_breaks_a_tie(seed):
    rng = random.Random(seed)
    walls = {(rng.randrange(3, 57), rng.randrange(-20, 50)) for _ in range(1200)}
    rounded = expansions_on_a_grid(1, math.sqrt(2), (60, 25), walls)
    exact = expansions_on_a_grid(10**9, 1414213562, (60, 25), walls)
    assert len(set(rounded)) == len(rounded)
    assert set(rounded) == set(exact)


def test_of_equal_totals_the_lowest_estimate_goes_first():
    moves = {"s": [("far", 1), ("near", 3), ("between", 2)]}
    moves |= {state: [("t", 5 - cost)] for state, cost in moves["s"]}
    estimates = {"s": 0, "far": 4, "near": 2, "between": 3, "t": 0}
    problem = "s", moves.get, "t".__eq__
    assert clew.cheapest_path(*problem, heuristic=estimates.get).path[1] == "near"
    assert clew.cheapest_path(*problem, heuristic=estimates.get, tie_break=len).path[1] == "far"
