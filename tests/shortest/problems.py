"""Small random problems, with answers from networkx, and a way to call each search."""

import random
from fractions import Fraction
from functools import cache

import networkx as nx
import pytest

import clew

SIZE = 14

for_each_kind_of_cost = pytest.mark.parametrize(
    "costs",
    [[1], [0, 1, 5, 9], [0.25, 1.5], [Fraction(1, 3), 2], [10**30, 10**30 + 1]],
    ids=["ones", "some free", "floats", "fractions", "huge"],
)


def problems(costs):
    """Random directed graphs from 0, with goals and each state's true distance to one."""
    rng = random.Random(0)
    return [(rng, *problem) for problem in _problems(*costs)]


@cache
def _problems(*costs):
    rng, found = random.Random(0), []
    for seed in range(150):
        graph = nx.gnm_random_graph(SIZE, rng.randint(10, 45), seed, directed=True)
        nx.set_edge_attributes(graph, {edge: rng.choice(costs) for edge in graph.edges}, "weight")
        goals = set(rng.sample(range(SIZE), rng.randint(1, 2)))
        found.append((graph, goals, nx.multi_source_dijkstra_path_length(graph.reverse(), goals)))
    return found


@cache
def moves_in(graph):
    return {u: [(v, edge["weight"]) for v, edge in graph[u].items()] for u in graph}.get


def never(state):
    return False


def weighted(successors):
    return lambda state: ((child, 1) for child in successors(state))


SEARCHES = {
    "shortest_path": lambda s, b: clew.shortest_path(0, s, never, budget=b),
    "with a heuristic": lambda s, b: clew.shortest_path(0, s, never, heuristic=never, budget=b),
    "cheapest_path": lambda s, b: clew.cheapest_path(0, weighted(s), never, budget=b),
    "shortest_path_between": lambda s, b: clew.shortest_path_between(0, -1, s, s, budget=b),
    "all_shortest_paths": lambda s, b: clew.all_shortest_paths(0, s, never, budget=b),
    "all_cheapest_paths": lambda s, b: clew.all_cheapest_paths(0, weighted(s), never, budget=b),
    "distances": lambda s, b: list(clew.distances(0, s, budget=b)),
    "costs": lambda s, b: list(clew.costs(0, weighted(s), budget=b)),
    "check_heuristic": lambda s, b: clew.check_heuristic(0, weighted(s), never, never, budget=b),
}
