"""Rounding never chooses the dearer plan. The oracle adds the same floats as fractions."""

import math
import random
from fractions import Fraction
from functools import reduce
from itertools import islice, pairwise
from operator import add

import pytest

import clew
from clew import Budget

pytestmark = pytest.mark.both_modes

ROUNDING = Fraction(8, 2**52)
LENGTH, LANES = 300, 3
START, END = (-1, 0), (LENGTH, 0)


def lanes(rng, noise):
    """A long road, on which each step may go to any lane, at costs that nearly tie."""
    road = {START: {(0, 0): rng.choice([0, 0.3, 1e6 / 3])}}
    for at in range(LENGTH):
        cost, ahead = rng.choice([0.1, 1.0, math.pi]), range(LANES if at < LENGTH - 1 else 1)
        for lane in range(LANES if at else 1):
            road[at, lane] = {(at + 1, to): cost * (1 + noise * rng.random()) for to in ahead}
    left = {END: Fraction(0)}
    for state, moves in reversed(road.items()):
        left[state] = min(Fraction(cost) + left[child] for child, cost in moves.items())
    return road, left


def exact_cost(road, plan):
    return sum(Fraction(road[before][after]) for before, after in pairwise(plan))


@pytest.mark.parametrize("noise", [3e-16, 1e-14, 1e-12, 1e-10, 1e-8])
def test_near_ties_in_long_plans(noise):
    rng = random.Random(noise)
    road, left = lanes(rng, noise)
    problem, least = (START, road.get, END.__eq__), left[START]
    exact = {state: float(cost) for state, cost in left.items()}
    uneven = {state: cost * rng.choice([0, 1]) for state, cost in exact.items()}
    for options, allowed in (
        ({}, 0),
        ({"tie_break": hash}, 0),
        ({"heuristic": lambda state: 0}, 0),
        ({"heuristic": lambda state: exact[state] / 2}, 0),
        ({"heuristic": exact.get}, 2 * ROUNDING),
        ({"heuristic": uneven.get}, 2 * ROUNDING),
    ):
        result = clew.cheapest_path(*problem, **options)
        assert exact_cost(road, result.path) <= least * (1 + allowed)
        assert result.cost == reduce(add, (road[a][b] for a, b in pairwise(result.path)))
        assert result.expanded < 4 * len(road) or options["heuristic"] == uneven.get
        budget = Budget(states=result.expanded - 1)
        assert clew.cheapest_path(*problem, **options, budget=budget).bound <= least * (
            1 + ROUNDING
        )

    plans = clew.all_cheapest_paths(*problem)
    assert exact_cost(road, plans.path) == least
    for plan in islice(plans, 3):
        assert exact_cost(road, plan) <= least * (1 + 2 * ROUNDING)
    assert plans.count == 1 or noise < 1e-11


def test_ties_do_not_pile_up_among_all_plans():
    """Each change of lane costs less than rounding explains, but many changes do not."""
    length, extra = 400, 4e-13

    def moves(state):
        at, lane = state
        return {(at + 1, lane): 1.0, (at + 1, 1 - lane): 1.0 + extra}

    plans = clew.all_cheapest_paths(clew.any_of([(0, 0), (0, 1)]), moves, lambda s: s[0] == length)
    changes = int(2 * ROUNDING * length / extra)
    assert 2 <= plans.count <= 2 * sum(math.comb(length, n) for n in range(changes + 1))


def test_a_deep_dead_end_widens_no_tie():
    roads = {"s": {"a": 1e9 + 0.01, "b": 5e8, 0: 0.0}, "a": {"g": 0.0}, "b": {"g": 5e8}}

    def moves(state):
        return roads.get(state) or [(state + 1, 0.0)] * (state < 50_000)

    problem = "s", moves, lambda state: state == "g"
    assert clew.cheapest_path(*problem, heuristic=lambda s: 5e8 * (s == "b")).cost == 1e9
    assert clew.all_cheapest_paths(*problem).count == 1


@pytest.mark.parametrize("order", [list, reversed])
def test_moves_too_small_to_change_the_sum_still_count(order):
    ways = [("a", 2e-9), ("b", 1e-9), ("c", 3e-9)]
    roads = {"s": {"t": 1e9}, "t": list(order(ways))} | {way: {"g": 0} for way, _ in ways}
    for goals in {"g"}, {"a", "b", "c"}:
        problem = "s", lambda state: roads.get(state, []), goals.__contains__
        assert clew.cheapest_path(*problem).path[2] == "b"
        assert clew.cheapest_path(*problem, heuristic=lambda state: 0).path[2] == "b"
        assert [plan[2] for plan in clew.all_cheapest_paths(*problem)] == ["b"]


def test_long_ways_that_differ_by_rounding_alone_tie():
    def moves(state):
        step, at = state
        return {(step, at + step) if at + step < 3000 else "end": step / 10}

    starts = clew.any_of([(1, 0), (3, 0)])
    assert clew.all_cheapest_paths(starts, moves, lambda state: state == "end").count == 2


def test_a_sum_may_overflow():
    assert clew.cheapest_path(0, lambda n: {n + 1: 1e308}, (3).__eq__).cost == math.inf
