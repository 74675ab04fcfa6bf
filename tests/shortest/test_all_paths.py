import math
import pickle
from fractions import Fraction
from itertools import islice, pairwise

import networkx as nx
import pytest

import clew
from clew import Budget, Status, Stopped
from tests.shortest.problems import SIZE, for_each_kind_of_cost, moves_in, problems

pytestmark = pytest.mark.both_modes


def by_brute_force(graph, starts, goals):
    """The best plans that repeat no state, how many best plans there are, and their states."""
    moves = {state: [] if state in goals else moves_in(graph)(state) for state in graph}
    walks, least, plans = [([start], 0) for start in starts], math.inf, []
    while walks:
        walk, cost = walks.pop()
        if cost > least:
            continue
        if walk[-1] in goals:
            plans, least = [*plans, walk] if cost == least else [walk], cost
        walks += [([*walk, to], cost + step) for to, step in moves[walk[-1]] if to not in walk]
    states = {state for plan in plans for state in plan}
    free = nx.DiGraph([(u, v) for u in moves for v, cost in moves[u] if cost == 0])
    loops = [part for part in nx.strongly_connected_components(free) if part & states]
    loops = [part for part in loops if len(part) > 1]
    return sorted(plans), math.inf if loops else len(plans), states.union(*loops)


@for_each_kind_of_cost
def test_against_brute_force(costs):
    endless = 0
    for rng, graph, goals, _ in problems(costs):
        starts = set(rng.sample(range(SIZE), rng.randint(1, 2)))
        expected = by_brute_force(graph, starts, goals)
        endless += expected[1] == math.inf
        searches = [(clew.all_cheapest_paths, moves_in(graph))]
        if costs == [1]:
            searches.append((clew.all_shortest_paths, graph.successors))
        for search, moves in searches:
            for budget in None, Budget(states=rng.randint(0, 8)):
                problem = clew.any_of(starts), lambda s, m=moves: [*m(s), *m(s)], goals.__contains__
                plans = search(*problem, budget=budget)
                cost = nx.path_weight(graph, expected[0][0], "weight") if expected[0] else None
                if plans.status is Status.STOPPED:
                    assert (plans.count, plans.expanded) == (None, budget.states)
                    assert cost is None or plans.bound <= cost
                else:
                    assert (sorted(plans), plans.count, plans.states) == expected
                    assert plans.cost == cost and plans.path in (expected[0] or [[]])
    assert bool(endless) == (0 in costs)


def test_a_stopped_search_lists_nothing():
    plans = clew.all_shortest_paths(0, lambda n: [n + 1], (9).__eq__, budget=Budget(states=3))
    for ask in list, lambda plans: plans.states:
        with pytest.raises(Stopped, match="3 states"):
            ask(plans)


def east_or_north(cell):
    return [(cell[0] + 1, cell[1]), (cell[0], cell[1] + 1)]


def test_plans_are_counted_without_being_listed():
    plans = clew.all_shortest_paths((0, 0), east_or_north, (40, 40).__eq__)
    plans = pickle.loads(pickle.dumps(plans))
    assert (plans.count, len(plans.states)) == (math.comb(80, 40), 41 * 41)
    assert [len(plan) for plan in islice(plans, 2)] == [81, 81]
    assert next(iter(plans)) == plans.path


def test_counting_keeps_few_counts():
    def steps(state):
        return [(state[0] + 1, side) for side in range(2)]

    length, budget = 40_000, Budget(megabytes=60)  # all the counts together take 210 MB
    plans = clew.all_shortest_paths((0, 0), steps, lambda state: state[0] == length, budget=budget)
    assert plans.count == 2**length and "over 10**18" in repr(plans)


def test_a_stop_while_counting_keeps_the_plan():
    def report(progress):
        if progress.best_cost is not None:
            raise Stopped("enough")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("clew.budget.PROGRESS_INTERVAL", 0)
        budget = Budget(on_progress=report)
        plans = clew.all_shortest_paths((0, 0), east_or_north, (70, 70).__eq__, budget=budget)
    assert (plans.count, plans.cost, plans.best_cost, plans.bound) == (None, None, 140, 140)


def test_rounding_loses_no_plan():
    def with_costs(unit):
        def moves(n):
            return [(n + length, length * unit) for length in (1, 2, 3, 7)]

        return clew.all_cheapest_paths(0, moves, (300).__eq__).count

    assert with_costs(0.1) == with_costs(1e-9 * math.pi) == with_costs(Fraction(1, 10)) > 10**50


@pytest.mark.parametrize(
    ("low", "high"),
    [(1.0, 1 + 1e-13), (1e15, 1e15 + 1), (10**30, 10**30 + 1), (1, 1 + Fraction(1, 10**30))],
    ids=["floats", "whole floats", "integers", "fractions"],
)
def test_close_costs_are_no_tie(low, high):
    moves = {"s": [("a", high), ("b", low)], "a": [("t", 0)], "b": [("t", 0)]}
    assert list(clew.all_cheapest_paths("s", moves.get, "t".__eq__)) == [["s", "b", "t"]]


def test_waiting_for_free_makes_the_plans_endless():
    plans = clew.all_cheapest_paths(0, lambda n: [(n, 0), (n + 1, 1)], (2).__eq__)
    assert (plans.count, list(plans), plans.states) == (math.inf, [[0, 1, 2]], {0, 1, 2})


def test_listing_does_not_get_lost_among_free_moves():
    maze = nx.complete_graph(30)  # a dead end, with 29! ways to walk round in it
    maze.add_edges_from(pairwise(["start", 0, "goal"]))
    nx.set_edge_attributes(maze, 0, "weight")
    plans = clew.all_cheapest_paths("start", moves_in(maze), lambda state: state == "goal")
    assert list(plans) == [["start", 0, "goal"]]
