"""Good plans where the best is out of reach, and the nearest miss where there is none."""

import math
import random
from itertools import pairwise

import networkx as nx
import pytest

import clew
from clew import Budget, Status
from tests.shortest.problems import for_each_kind_of_cost, moves_in, problems

pytestmark = pytest.mark.both_modes


@for_each_kind_of_cost
def test_the_bound_is_true_under_any_admissible_heuristic(costs):
    unproved = 0
    for rng, graph, goals, distances in problems(costs):
        guesses = {s: rng.choice([0, distances.get(s, math.inf)]) for s in graph}
        searches = [(clew.cheapest_path, moves_in(graph))]
        if costs == [1]:
            searches.append((clew.shortest_path, graph.successors))
        for gap in 0, 1e-12, 0.1, 1, 9, math.inf:
            for search, moves in searches:
                budget = Budget(gap=gap, states=rng.choice([None, None, 2]))
                result = search(0, moves, goals.__contains__, heuristic=guesses.get, budget=budget)
                if result.status is not Status.STOPPED:
                    assert result.cost == distances.get(0)
                    continue
                assert result.bound <= distances.get(0, math.inf)
                if "within" in result.reason:
                    unproved += 1
                    plan, cost = result.best_path, result.best_cost
                    assert plan[0] == 0 and plan[-1] in goals and not result.closest
                    assert nx.path_weight(graph, plan, "weight") == cost > result.bound
                    assert gap == math.inf or cost <= (1 + gap) * result.bound
    assert unproved > 10


def slides(tiles):
    blank = tiles.index(0)
    for place in blank - 4, blank + 4, blank - (blank % 4 > 0), blank + (blank % 4 < 3):
        if 0 <= place < 16 and place != blank:
            moved = list(tiles)
            moved[blank], moved[place] = moved[place], 0
            yield tuple(moved)


def manhattan(tiles):
    return sum(abs(t // 4 - at // 4) + abs(t % 4 - at % 4) for at, t in enumerate(tiles) if t)


def test_a_hard_puzzle_gets_a_plan():
    korfs_first, solved = (14, 13, 15, 7, 11, 12, 9, 5, 6, 0, 2, 1, 4, 8, 10, 3), tuple(range(16))
    budget = Budget(gap=3, states=10_000)
    result = clew.shortest_path(
        korfs_first, slides, solved.__eq__, heuristic=manhattan, budget=budget
    )
    assert not result and result.reason == "the best answer is within 300% of the bound"
    assert manhattan(korfs_first) <= result.bound <= 57 <= result.best_cost <= 4 * result.bound
    assert all(after in slides(before) for before, after in pairwise(result.best_path))


@pytest.mark.parametrize("cost", [1, 0.1, 10**400], ids=["whole", "float", "beyond floats"])
def test_a_plan_that_meets_its_bound_is_optimal(cost):
    problem = 0, lambda n: {n + 1: cost, n - 1: cost}, (30).__eq__
    assert clew.cheapest_path(*problem, heuristic=lambda n: (30 - n) * cost, budget=Budget(gap=1))


def test_a_gap_seldom_reopens_a_state():
    rng, side, expanded = random.Random(0), 60, []
    tolls = {(x, y): rng.randint(1, 4) for x in range(side) for y in range(side)}

    def moves(cell):
        expanded.append(cell)
        x, y = cell
        return {c: tolls[c] for c in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)) if c in tolls}

    problem = (0, 0), moves, (side - 1, side - 1).__eq__
    clew.cheapest_path(*problem, heuristic=lambda c: 2 * side - 2 - sum(c), budget=Budget(gap=0.5))
    assert len(expanded) < 1.1 * len(set(expanded))


def test_searches_without_a_heuristic_stay_exact():
    for _, graph, goals, distances in problems([1]):
        start, is_goal, moves, budget = 0, goals.__contains__, moves_in(graph), Budget(gap=5)
        ways = graph.successors, graph.predecessors
        for result in (
            clew.shortest_path(start, ways[0], is_goal, tie_break=abs, budget=budget),
            clew.cheapest_path(start, moves, is_goal, budget=budget),
            clew.all_cheapest_paths(start, moves, is_goal, budget=budget),
            clew.all_shortest_paths(start, ways[0], is_goal, budget=budget),
            clew.shortest_path_between(start, clew.any_of(goals), *ways, budget=budget),
        ):
            assert (result.cost, result.closest) == (distances.get(0), [])
        assert dict(clew.costs(start, moves, budget=budget)) == dict(clew.distances(start, ways[0]))


def test_closest_leads_to_the_lowest_estimate():
    for rng, graph, _, _ in problems([1, 2, 5]):
        guesses, seen = {state: rng.randint(0, 5) for state in graph}, []

        def heuristic(state, guesses=guesses, seen=seen):
            seen.append(guesses[state])
            return guesses[state]

        problem = 0, moves_in(graph), lambda state: False
        way = clew.cheapest_path(*problem, heuristic=heuristic, budget=Budget(states=2)).closest
        assert way[0] == 0 and nx.is_path(graph, way) and guesses[way[-1]] == min(seen)

        way = clew.cheapest_path(*problem, heuristic=guesses.get).closest
        nearest = min((guesses[s], cost) for s, cost in clew.costs(*problem[:2]))
        assert (guesses[way[-1]], nx.path_weight(graph, way, "weight")) == nearest
