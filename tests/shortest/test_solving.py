import math
from itertools import pairwise

import networkx as nx
import pytest

import clew
from clew import Budget, InputError, Status, Stopped
from tests.shortest.problems import SIZE, for_each_kind_of_cost, moves_in, problems

pytestmark = pytest.mark.both_modes


def check(result, graph, goals, distances):
    assert result.status is (Status.OPTIMAL if 0 in distances else Status.IMPOSSIBLE)
    assert result.cost == distances.get(0)
    if result.path:
        assert result.path[0] == 0 and result.path[-1] in goals
        assert sum(graph.edges[edge]["weight"] for edge in pairwise(result.path)) == result.cost


@for_each_kind_of_cost
def test_optimal_under_any_admissible_heuristic(costs):
    for rng, graph, goals, distances in problems(costs):
        guesses = {s: rng.choice([-3, 0, distances.get(s, math.inf)]) for s in graph}
        for options in {}, {"heuristic": guesses.get}, {"heuristic": guesses.get, "tie_break": str}:
            result = clew.cheapest_path(0, moves_in(graph), goals.__contains__, **options)
            check(result, graph, goals, distances)
            if costs == [1]:
                result = clew.shortest_path(0, graph.successors, goals.__contains__, **options)
                check(result, graph, goals, distances)


def test_from_both_ends():
    for _, graph, goals, distances in problems([1]):
        ways = graph.successors, graph.predecessors
        check(clew.shortest_path_between(0, clew.any_of(goals), *ways), graph, goals, distances)
        goal = min(goals)
        result = clew.shortest_path_between(0, goal, *ways)
        check(result, graph, {goal}, nx.shortest_path_length(graph, target=goal))


@pytest.mark.parametrize("states", [None, 0, 3], ids=["no limit", "0 states", "3 states"])
def test_several_starts(states):
    budget = Budget(states=states)
    for rng, graph, goals, distances in problems([1]):
        starts = rng.choices(range(SIZE), k=rng.randint(0, 4))
        start, is_goal = clew.any_of(iter(starts)), goals.__contains__
        best = min((distances[s] for s in starts if s in distances), default=None)
        ways = graph.successors, graph.predecessors
        for result in (
            clew.shortest_path(start, graph.successors, is_goal, budget=budget),
            clew.shortest_path(start, graph.successors, is_goal, key=str, budget=budget),
            clew.cheapest_path(
                start, moves_in(graph), is_goal, heuristic=lambda _: 0, budget=budget
            ),
            clew.shortest_path_between(start, clew.any_of(goals), *ways, budget=budget),
        ):
            if result.status is Status.STOPPED:
                assert states == result.expanded and (best is None or result.bound <= best)
            else:
                assert (result.cost, bool(result)) == (best, best is not None)
            if result:
                assert result.path[0] in starts and result.path[-1] in goals
                assert nx.is_path(graph, result.path) and len(result.path) == best + 1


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
        wrong = rng.randrange(SIZE)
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


@pytest.mark.parametrize("heuristic", [None, lambda state: 0], ids=["blind", "informed"])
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


@pytest.mark.parametrize(
    ("arguments", "options", "advice"),
    [
        ((1, list, 10), {}, "is_goal must be a function of a state, not 10; .* state == goal"),
        ((1, list, {9, 10}), {}, "state in goals"),
        ((1, {1: [2]}, bool), {}, "successors must be a function .* for a table"),
        ((1, list, bool), {"heuristic": 0}, "heuristic must be a function"),
        (([1, 2], list, bool), {}, "must be hashable.* clew.any_of"),
        ((1, list, bool), {"budget": 5}, r"Budget\(seconds=5\)"),
    ],
    ids=["a goal", "a set of goals", "a table", "a number", "a list", "bare seconds"],
)
def test_a_wrong_argument_is_named(arguments, options, advice):
    with pytest.raises(InputError, match=advice):
        clew.shortest_path(*arguments, **options)


@pytest.mark.parametrize("search", ["cheapest_path", "all_shortest_paths", "all_cheapest_paths"])
def test_every_search_refuses_a_goal_for_is_goal(search):
    with pytest.raises(InputError, match="is_goal"):
        getattr(clew, search)(0, list, (3, 4))


def test_a_key_lets_states_be_unhashable():
    result = clew.shortest_path([], lambda s: [[*s, 0]], lambda s: len(s) == 2, key=tuple)
    assert result.path == [[], [0], [0, 0]]
