import random
from itertools import permutations

import networkx as nx
import pytest

from clew import longest_path
from clew.graphs.edge_list import from_edges
from clew.longest import portfolio
from tests.longest.methods import substitute
from tests.longest.oracle import check_proved
from tests.longest.questions import ROUNDS, WEIGHTS


@pytest.mark.both_modes
@pytest.mark.parametrize("weights", ["unit", "signed"])
@pytest.mark.parametrize("trail", [False, True], ids=["path", "trail"])
def test_exits_that_are_skipped_lose_nothing(trail, weights):
    """Rings with many exits, before, after and beside the largest."""
    rng = random.Random(f"{trail} {weights}")
    for _ in range(2 * ROUNDS):
        rings = [[(tier, place) for place in range(rng.randint(1, 4))] for tier in range(4)]
        names = [name for ring in rings for name in ring]
        edges = [ends for ring in rings for ends in zip(ring, ring[1:] + ring[:1], strict=True)]
        edges += [(u, v) for u, v in permutations(names, 2) if u[0] < v[0] and rng.random() < 0.3]
        graph = from_edges((), [(*ends, WEIGHTS[weights](rng)) for ends in edges], True)
        check_proved(graph, rng.choice([None, names[0]]), rng.choice([None, names[-1]]), trail)


def test_a_component_is_not_searched_for_each_of_many_like_exits():
    graph = nx.complete_graph(60, nx.DiGraph)
    graph.remove_edges_from([(u, v) for u, v in graph.edges if u >= 25 > v])
    begun = []

    def solve(problem, pacer):
        begun.append(problem.graph.size)
        return portfolio.solve(problem, pacer)

    with substitute(solve):
        assert longest_path(graph).cost == 59
    assert 0 < begun.count(26) <= 3
