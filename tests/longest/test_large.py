"""The limit on edges, and stops on graphs that are too large to salvage a route from."""

import random
from itertools import count, repeat
from math import inf

import pytest

from clew import Budget, InputError, Status, longest_cycle, longest_path, longest_trail
from clew.graphs.edge_list import EdgeList
from clew.longest.engine import MOST_SALVAGED

SEARCHES = pytest.mark.parametrize("longest", [longest_path, longest_trail, longest_cycle])


def parallel_edges(number):
    return EdgeList(["a", "b"], [0] * number, [1] * number, [1] * number, False)


@SEARCHES
def test_one_edge_past_the_limit_is_refused(longest, most_edges):
    with pytest.raises(InputError, match="limit of 1,000 edges"):
        longest(parallel_edges(most_edges + 1))


def test_the_limit_itself_is_allowed(most_edges):
    assert longest_path(parallel_edges(most_edges)).cost == 1


def test_an_endless_list_of_edges_is_refused(most_edges):
    with pytest.raises(InputError, match="limit of 1,000 edges"):
        longest_path(repeat((1, 2)))


@SEARCHES
def test_a_stop_while_reading_claims_nothing(longest):
    result = longest(((vertex, vertex + 1) for vertex in count()), budget=Budget(seconds=0))
    assert (result.status, result.best_path, result.best_edges) == (Status.STOPPED, [], [])
    assert result.bound == inf


@SEARCHES
@pytest.mark.parametrize("directed", [False, True], ids=["undirected", "directed"])
@pytest.mark.parametrize("checks", [20, 40], ids=["early", "later"])
def test_a_stop_in_a_very_large_graph_gives_a_true_bound(longest, directed, checks, ticking):
    """The graph is a ring with chords, so a route through every vertex is known."""
    rng, size = random.Random(0), MOST_SALVAGED
    tails = [*range(size), *rng.choices(range(size), k=1000)]
    heads = [*range(1, size), 0, *rng.choices(range(size), k=1000)]
    graph = EdgeList(list(range(size)), tails, heads, [1] * len(tails), directed, True)
    ticking(1)
    result = longest(graph, budget=Budget(seconds=checks, megabytes=inf))
    assert result.status is Status.STOPPED
    assert size - 1 <= result.bound <= len(tails)
    assert len(result.best_edges) == (result.best_cost or 0)
