import random
from collections import Counter
from itertools import combinations

import networkx as nx
import pytest

from clew import Budget, Status, longest_trail
from clew.longest.graph import NO_EDGE, numbered
from clew.longest.problem import HUB, Problem
from clew.longest.tjoin.even_edges import EvenEdges
from tests.longest.circuits import pacer
from tests.longest.questions import ROUNDS


def is_even(ends, chosen, required):
    degrees = Counter(vertex for edge in chosen for vertex in ends[edge])
    has_no_odd = all(degree % 2 == 0 for degree in degrees.values())
    return has_no_odd and degrees[HUB] == 2 and required in (NO_EDGE, *chosen)


@pytest.mark.both_modes
@pytest.mark.parametrize("scale", [1, 10**30])
def test_no_even_edges_are_heavier(scale):
    """Some vertices have enough edges to be a chain of cliques."""
    rng = random.Random(scale)
    for _ in range(ROUNDS):
        size = rng.randint(2, 6)
        ends = [(HUB, 1), *(rng.sample(range(size), 2) for _ in range(rng.randint(1, 9)))]
        weights = [rng.randint(-5, 9) * scale + rng.randint(0, 1) for _ in ends]
        required = rng.choice([NO_EDGE, 0])
        graph = numbered(size, False, *map(list, zip(*ends, strict=True)), weights)
        even = EvenEdges(Problem(graph, required, True, None), weights, pacer())
        list(even.turns())
        totals = [
            sum(weights[edge] for edge in chosen)
            for count in range(2, len(ends) + 1)
            for chosen in combinations(range(len(ends)), count)
            if is_even(ends, chosen, required)
        ]
        assert is_even(ends, even.edges, required) == bool(totals)
        assert sum(weights[edge] for edge in even.edges) == max(totals, default=0)


@pytest.mark.parametrize(("source", "target"), [(None, None), (0, None), (0, 500), (500, 500)])
def test_the_portfolio_proves_a_trail_in_a_well_connected_graph(source, target):
    rng = random.Random(0)
    graph = nx.random_regular_graph(5, 600, seed=0)
    edges = [(*edge, rng.randint(1, 100)) for edge in graph.edges]
    result = longest_trail(edges, source=source, target=target, budget=Budget(states=20_000))
    assert result.status is Status.OPTIMAL
