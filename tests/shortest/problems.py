"""Small random problems, with answers from networkx."""

import random
from fractions import Fraction

import networkx as nx
import pytest

SIZE = 14

for_each_kind_of_cost = pytest.mark.parametrize(
    "costs",
    [[1], [0, 1, 5, 9], [0.25, 1.5], [Fraction(1, 3), 2], [10**30, 10**30 + 1]],
    ids=["ones", "some free", "floats", "fractions", "huge"],
)


def problems(costs):
    """Random directed graphs from 0, with goals and each state's true distance to one."""
    rng = random.Random(0)
    for seed in range(150):
        graph = nx.gnm_random_graph(SIZE, rng.randint(10, 45), seed, directed=True)
        nx.set_edge_attributes(graph, {edge: rng.choice(costs) for edge in graph.edges}, "weight")
        goals = set(rng.sample(range(SIZE), rng.randint(1, 2)))
        yield rng, graph, goals, nx.multi_source_dijkstra_path_length(graph.reverse(), goals)


def moves_in(graph):
    return lambda state: [(child, edge["weight"]) for child, edge in graph[state].items()]
