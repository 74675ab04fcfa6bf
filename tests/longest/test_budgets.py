"""A search stops within a gap, and frees its memory however it ends."""

import gc
import random

import pytest

from clew import Budget, Status, longest_cycle, longest_path, longest_trail
from tests.longest.questions import grid

SEARCHES = pytest.mark.parametrize("longest", [longest_path, longest_trail, longest_cycle])


def blocks_in_a_row(count, side):
    rng, size, edges = random.Random(0), side * side, []
    for first in range(0, count * size, size):
        edges += [(first + u, first + v, rng.randint(20, 600)) for u, v in grid(rng, side)]
        edges += [(first - 1, first, 1)] * bool(first)
    return edges


@pytest.mark.parametrize(
    ("longest", "blocks"),
    [(longest_path, 1), (longest_path, 3), (longest_trail, 1), (longest_cycle, 1)],
)
def test_a_gap_stops_the_search_at_the_same_point_on_any_clock(longest, blocks, ticking):
    edges, results = blocks_in_a_row(blocks, 22), []
    if longest is longest_trail:  # where the first turn's T-join falls apart
        rng = random.Random(0)
        edges = [(*ends, rng.randint(20, 600)) for ends in grid(rng, 40, 0.3)]
    for tick in 1e-6, 1e-2:
        ticking(tick)
        results.append(result := longest(edges, budget=Budget(gap=0.3)))
        assert (result.status, result.path) == (Status.STOPPED, [])
        assert "within 30% of the bound" in result.reason
        assert result.best_cost == sum(edges[edge][2] for edge in result.best_edges)
        assert 0.7 * result.bound <= result.best_cost < result.bound
    assert (results[0].best_path, results[0].bound) == (results[1].best_path, results[1].bound)


@SEARCHES
def test_a_gap_of_nothing_asks_for_the_proof(longest):
    edges = blocks_in_a_row(2, 5)
    assert longest(edges, budget=Budget(gap=0)).cost == longest(edges).cost is not None


@SEARCHES
@pytest.mark.parametrize("directed", [False, True], ids=["undirected", "directed"])
@pytest.mark.parametrize(
    ("side", "states"), [(5, None), (5, 0), (22, 300), (22, 10_000)], ids=lambda value: str(value)
)
def test_nothing_is_left_for_the_garbage_collector(longest, directed, side, states):
    edges = blocks_in_a_row(2, side)
    edges += [(v, u, weight + 1) for u, v, weight in edges if directed and weight % 4]
    budget = Budget(states=states, on_progress=lambda _: None)
    longest(edges, directed=directed, budget=budget)  # imports leave garbage
    gc.freeze()  # so that a collection is quick
    gc.disable()
    try:
        result = longest(edges, directed=directed, budget=budget)
        assert gc.collect() == 0
    finally:
        gc.enable()
        gc.unfreeze()
    assert result.best_path
