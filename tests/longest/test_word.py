import random

import pytest

from clew.graphs.edge_list import from_edges
from clew.longest.bitset_search import PLAIN_STATES, WordSearch
from tests.longest.oracle import brute_force


@pytest.mark.both_modes
@pytest.mark.parametrize("head_start", [0, PLAIN_STATES], ids=["plain", "bounded"])
def test_agrees_with_brute_force(head_start):
    rng = random.Random(head_start)
    for _ in range(150):
        size = rng.randint(2, 13)
        edges = [(*rng.sample(range(size), 2), 1) for _ in range(rng.randint(1, 2 * size))]
        search = WordSearch()
        search.states, search.most_states = head_start, 10**9
        for one, other, _ in edges:
            search.neighbours[one] |= 1 << other
            search.neighbours[other] |= 1 << one
        search.search(search.neighbours[0], 2**size - 2)
        assert search.best == brute_force(from_edges(range(size), edges, False), 0, None, False)
        path = [0, *search.path[: search.best]]
        assert len(set(path)) == len(path)
        assert all(search.neighbours[path[at]] >> path[at + 1] & 1 for at in range(search.best))
