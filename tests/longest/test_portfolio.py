"""Each method earns its place: on some graph, the same states leave a wider gap without it.

The tree decomposition and the T-join have such a case among their own tests.
"""

import random
from itertools import chain, combinations

import networkx as nx
import pytest

from clew import Budget, longest_path
from clew.longest.improve import rins
from tests.longest.questions import grid


def weighted(pairs):
    rng = random.Random(0)
    return [(*pair, rng.randint(1, 100)) for pair in pairs]


# Where the portfolio finds the method, the graph, and the states.
CASES = {
    "annealing": (
        "_Competition._anneal",
        lambda: nx.random_regular_graph(3, 3000, 0),
        200_000,
    ),
    "windows": (
        "_Competition._try_windows",
        lambda: weighted(grid(random.Random(0), 80, 0.2)),
        4_000_000,
    ),
    "dual": (
        "_Competition._tune_dual",
        lambda: weighted(nx.gnm_random_graph(8000, 16_000, 0).edges),
        1_500_000,
    ),
    "cutting": (
        "solve_by_branch_and_cut",
        lambda: weighted(nx.gnm_random_graph(300, 700, 0).edges),
        400_000,
    ),
    "sweep": ("SweepSearch.turns", lambda: grid(random.Random(0), 18, 0.25), 1_500_000),
}


@pytest.mark.parametrize("method", CASES)
def test_the_gap_is_wider_without(method, monkeypatch):
    name, make, states = CASES[method]

    def gap(graph):
        result = longest_path(graph, budget=Budget(states=states))
        return result.bound - result.best_cost

    graph = make()
    narrow = gap(graph)
    monkeypatch.setattr(f"clew.longest.portfolio.{name}", lambda *_: iter(()))
    assert gap(graph) > narrow


def test_rins_improves_routes_among_small_clusters(monkeypatch):
    """Others find those routes sooner or later, so the last gap would show only luck."""
    follow, gains = rins.follow_the_relaxation, []

    def watched(problem, *rest):
        before = problem.best
        for work in follow(problem, *rest):
            gains.append(problem.best - before)
            yield work
            before = problem.best

    monkeypatch.setattr(rins, "follow_the_relaxation", watched)
    for seed in range(4):
        longest_path(nx.powerlaw_cluster_graph(600, 2, 0.9, seed), budget=Budget(states=700_000))
    assert sum(gains) > 0


def unwanted(*_):
    pytest.fail("a cheaper method should have been enough")
    yield


def test_a_splice_lets_annealing_start_before_the_simplex(monkeypatch):
    monkeypatch.setattr("clew.longest.portfolio.solve_by_branch_and_cut", unwanted)
    assert longest_path(nx.random_regular_graph(3, 3000, 0)).cost == 2999


def test_depth_first_search_is_enough_for_small_blocks(monkeypatch):
    monkeypatch.setattr("clew.longest.portfolio._Competition.turns", unwanted)
    blocks = [combinations(range(first, first + 4), 2) for first in range(0, 300, 3)]
    assert len(longest_path(weighted(chain(*blocks)), source=0, target=300).path) > 200
