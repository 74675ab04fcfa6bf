import random

import networkx as nx
import pytest
from librt.vecs import vec
from mypy_extensions import i64

from clew.longest.tjoin.matching import Matching
from tests.longest.circuits import pacer
from tests.longest.questions import ROUNDS


@pytest.mark.both_modes
@pytest.mark.parametrize("dearest", [1, 5, 1000, 10**30])
def test_agrees_with_networkx(dearest):
    rng = random.Random(dearest)
    perfect = 0
    for _ in range(ROUNDS):
        size = 2 * rng.randint(1, 15)
        graph = nx.gnm_random_graph(size, rng.randint(size, 4 * size), seed=rng)
        for *_, data in graph.edges(data=True):
            data["weight"] = rng.randint(0, dearest)
        tails = [node for ends in graph.edges for node in ends]
        costs = [cost for *_, cost in graph.edges(data="weight")]
        expected = nx.min_weight_matching(graph)

        matching = Matching(size, vec[i64](tails), costs, pacer())
        list(matching.turns())
        arcs = list(matching.finish())
        assert bool(arcs) == nx.is_perfect_matching(graph, expected)
        if arcs:
            perfect += 1
            assert [tails[arc] for arc in arcs] == list(range(size))
            assert {arc ^ 1 for arc in arcs} == set(arcs)
            least = sum(graph.edges[ends]["weight"] for ends in expected)
            assert sum(costs[arc >> 1] for arc in arcs) == 2 * least
    assert perfect > ROUNDS // 2
