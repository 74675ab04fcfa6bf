import math
import random
from fractions import Fraction
from itertools import count, islice, pairwise

import networkx as nx
import pytest

import clew
from clew import Budget, InputError, Status, Stopped

pytestmark = pytest.mark.both_modes


def problems(costs):
    """Random directed graphs from 0, with goals and each state's true distance to one."""
    rng = random.Random(0)
    for seed in range(150):
        graph = nx.gnm_random_graph(14, rng.randint(10, 45), seed, directed=True)
        nx.set_edge_attributes(graph, {edge: rng.choice(costs) for edge in graph.edges}, "weight")
        goals = set(rng.sample(range(14), rng.randint(1, 2)))
        yield rng, graph, goals, nx.multi_source_dijkstra_path_length(graph.reverse(), goals)


def moves_in(graph):
    return lambda state: [(child, edge["weight"]) for child, edge in graph[state].items()]


def check(result, graph, goals, distances):
    assert result.status is (Status.OPTIMAL if 0 in distances else Status.IMPOSSIBLE)
    assert result.cost == distances.get(0)
    if result.path:
        assert result.path[0] == 0 and result.path[-1] in goals
        assert sum(graph.edges[edge]["weight"] for edge in pairwise(result.path)) == result.cost


@pytest.mark.parametrize(
    "costs", [[1], [0, 1, 5, 9], [0.25, 1.5], [Fraction(1, 3), 2], [10**30, 10**30 + 1]], ids=str
)
def test_optimal_under_any_admissible_heuristic(costs):
    for rng, graph, goals, distances in problems(costs):
        guesses = {s: rng.choice([-3, 0, distances.get(s, math.inf)]) for s in graph}
        for options in {}, {"heuristic": guesses.get}, {"heuristic": guesses.get, "tie_break": str}:
            result = clew.cheapest_path(0, moves_in(graph), goals.__contains__, **options)
            check(result, graph, goals, distances)
            if costs == [1]:
                result = clew.shortest_path(0, graph.successors, goals.__contains__, **options)
                check(result, graph, goals, distances)


def test_from_both_ends_and_all_plans():
    for _, graph, goals, distances in problems([1]):
        plans = clew.all_shortest_paths(0, lambda s, g=graph: [*g[s], *g[s]], goals.__contains__)
        check(plans, graph, goals, distances)
        nearest = [g for g in goals if nx.has_path(graph, 0, g)]
        expected = [p for g in nearest for p in nx.all_shortest_paths(graph, 0, g)]
        expected = sorted(path for path in expected if len(path) == distances[0] + 1)
        assert (plans.count, sorted(plans)) == (len(expected), expected)

        goal = min(goals)
        result = clew.shortest_path_between(0, goal, graph.successors, graph.predecessors)
        check(result, graph, {goal}, nx.shortest_path_length(graph, target=goal))


def test_a_stop_gives_a_true_lower_bound():
    stops = 0
    for rng, graph, goals, distances in problems([1]):
        budget, is_goal = Budget(states=rng.randint(0, 4)), goals.__contains__
        for result in (
            clew.shortest_path(0, graph.successors, is_goal, budget=budget),
            clew.cheapest_path(0, moves_in(graph), is_goal, budget=budget),
            clew.all_shortest_paths(0, graph.successors, is_goal, budget=budget),
        ):
            if result.status is Status.STOPPED:
                stops += 1
                assert (result.path, result.cost) == ([], None)
                assert result.bound <= distances.get(0, math.inf)
    assert stops > 50


def test_check_heuristic_finds_exactly_the_overestimates():
    for rng, graph, goals, distances in problems([0, 1, 4]):
        wrong = rng.randrange(14)
        guesses = {s: distances.get(s, 99) + (s == wrong) for s in graph}
        found = clew.check_heuristic(0, moves_in(graph), goals.__contains__, guesses.get)
        matters = wrong in distances and nx.has_path(graph, 0, wrong)
        assert found == ((wrong, distances[wrong] + 1, distances[wrong]) if matters else None)


def test_check_heuristic_among_infinitely_many_states():
    def check_with(heuristic):
        moves, budget = (lambda n: [(n + 1, 1)]), Budget(states=500)
        return clew.check_heuristic(0, moves, lambda n: n == 9, heuristic, budget=budget)

    assert check_with(lambda n: 2 * abs(9 - n)).state == 8
    with pytest.raises(Stopped):
        check_with(lambda n: 0)


@pytest.mark.parametrize("heuristic", [None, lambda state: 0])
def test_a_key_gives_real_moves(heuristic):
    def raise_one(state):
        return [(*state[:at], state[at] + 1, *state[at + 1 :]) for at in range(5) if state[at] < 3]

    search = (0,) * 5, raise_one, lambda state: sum(state) == 15
    plain = clew.shortest_path(*search, heuristic=heuristic)
    keyed = clew.shortest_path(*search, heuristic=heuristic, key=lambda state: tuple(sorted(state)))
    assert keyed.cost == plain.cost == 15
    assert all(after in raise_one(before) for before, after in pairwise(keyed.path))
    assert keyed.expanded < plain.expanded / 10


def test_none_is_a_state():
    ahead, back = {0: [None], None: ["end"], "end": []}, {0: [], None: [0], "end": [None]}
    for result in (
        clew.shortest_path(0, ahead.get, lambda s: s == "end"),
        clew.shortest_path(0, ahead.get, lambda s: s == "end", heuristic=lambda s: 0),
        clew.shortest_path_between(0, "end", ahead.get, back.get),
        clew.all_shortest_paths(0, ahead.get, lambda s: s == "end"),
    ):
        assert result.path == [0, None, "end"]


@pytest.mark.parametrize("move", [(1, -1), (1, math.nan), 1], ids=str)
def test_a_bad_move_is_refused(move):
    with pytest.raises(InputError, match="from 0"):
        clew.cheapest_path(0, lambda state: [move], lambda state: state == 1)


def test_endless_moves_from_one_state_are_stopped():
    result = clew.shortest_path(0, count, lambda state: False, budget=Budget(seconds=0.05))
    assert result.status is Status.STOPPED


def test_plans_are_counted_without_being_listed():
    def steps(cell):
        return [(cell[0] + 1, cell[1]), (cell[0], cell[1] + 1)]

    plans = clew.all_shortest_paths((0, 0), steps, lambda cell: cell == (40, 40))
    assert plans.count == math.comb(80, 40)
    assert [len(plan) for plan in islice(plans, 2)] == [81, 81]
