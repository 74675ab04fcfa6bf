from itertools import count, islice

import networkx as nx
import pytest

import clew
from clew import Budget, InputError, Stopped
from tests.shortest.problems import SIZE, moves_in, problems

pytestmark = pytest.mark.both_modes


def until_stopped(states):
    found = []
    try:
        found.extend(states)
    except Stopped:
        return found, True
    return found, False


@pytest.mark.parametrize(
    "costs", [[1], [0, 1, 5], [0.1, 0.2, 0.3]], ids=["ones", "some free", "floats"]
)
def test_against_networkx(costs):
    for rng, graph, _, _ in problems(costs):
        starts = rng.choices(range(SIZE), k=rng.randint(1, 3))
        expected = nx.multi_source_dijkstra_path_length(graph, set(starts))
        searches = [(clew.costs, moves_in(graph))]
        if costs == [1]:
            searches.append((clew.distances, graph.successors))
        for search, moves in searches:
            found = list(search(clew.any_of(starts), moves))
            assert dict(found) == expected
            assert [cost for _, cost in found] == sorted(expected.values())

            budget = Budget(states=rng.randint(0, SIZE))
            some, is_stopped = until_stopped(search(clew.any_of(starts), moves, budget=budget))
            assert some == found[: len(some)] and len(some) >= min(budget.states, len(found))
            assert is_stopped == (budget.states < len(found))


def test_no_state_is_expanded_before_it_must_be():
    asked = []

    def moves(n):
        asked.append(n)
        return [(n + 1, 2)]

    assert list(islice(clew.costs(0, moves), 3)) == [(0, 0), (1, 2), (2, 4)]
    assert asked == [0, 1]
    assert list(islice(clew.distances(0, count), 3)) == [(0, 0), (1, 1), (2, 1)]


def test_a_key_gives_one_state_of_each_class():
    assert list(islice(clew.distances(0, lambda n: [n - 1, n + 1], key=abs), 3)) == [
        (0, 0),
        (-1, 1),
        (-2, 2),
    ]
    assert dict(clew.costs(0, lambda n: [(n + 1, 2)], key=lambda n: n % 3)) == {0: 0, 1: 2, 2: 4}


def test_no_start_reaches_nothing():
    assert [*clew.distances(clew.any_of([]), count), *clew.costs(clew.any_of([]), count)] == []


def test_a_wrong_argument_is_refused_at_the_call():
    with pytest.raises(InputError, match="successors"):
        clew.distances(0, {0: []})
