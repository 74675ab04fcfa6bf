import random

import pytest

from clew.graphs.edge_list import from_edges
from clew.longest.bitset_search import BitsetSearch
from tests.longest.oracle import brute_force


@pytest.mark.both_modes
@pytest.mark.parametrize("plain_states", [10**9, 0], ids=["plain", "bounded"])
def test_agrees_with_brute_force(plain_states):
    rng = random.Random(plain_states)
    for _ in range(150):
        size = rng.randint(2, 13)
        edges = [(*rng.sample(range(size), 2), 1) for _ in range(rng.randint(1, 2 * size))]
        search = BitsetSearch(plain_states, 10**9)
        for one, other, _ in edges:
            search.neighbours[one] |= 1 << other
            search.neighbours[other] |= 1 << one
        search.search(search.neighbours[0], 2**size - 2, size - 1)
        assert search.best == brute_force(from_edges(range(size), edges, False), 0, None, False)
        path = [0, *search.path[: search.best]]
        assert len(set(path)) == len(path)
        assert all(search.neighbours[path[at]] >> path[at + 1] & 1 for at in range(search.best))
